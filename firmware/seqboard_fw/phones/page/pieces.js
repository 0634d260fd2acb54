// The engine's numbers (see sequence/moves.py and board.py), and their pictures.

const [PLACE, LIFT, SWAP, PASS, DRAW, PENALTY] = [0, 1, 2, 3, 4, 5];
const OPEN = 3, LOCKED = 8, DRAWN = 3, NO_CARD = 63;

const bytesOf = hex => (hex.match(/../g) || []).map(pair => parseInt(pair, 16));
const kindOf = move => move & 7;
const cardOf = move => (move >> 3) & 63;
const cellOf = move => kindOf(move) <= LIFT ? (move >> 9) & 127 : null;
const cellsOf = five => [0, 1, 2, 3, 4].map(n => (five >> 2) + n * [1, 10, 11, 9][five & 3]);
const suitOf = card => Math.floor(card / 13);
const rankOf = card => card % 13 < 9 ? String(card % 13 + 2) : "JQKA"[card % 13 - 9];
const eyesOf = card => card % 13 != 9 ? 0 : suitOf(card) < 2 ? 1 : 2;
const cardName = card => rankOf(card) + "♠♥♦♣"[suitOf(card)] + "\ufe0e";
const withSuits = text => text.replace(/\b([2-9TJQKA])([SHDC])\b/g,
  (_, rank, letter) => cardName(13 * "SHDC".indexOf(letter) + "23456789TJQKA".indexOf(rank)));
const cellName = cell => "abcdefghij"[cell % 10] + (Math.floor(cell / 10) + 1);
const $ = id => document.getElementById(id);

// Strings among the children become text, and never markup.
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children.filter(Boolean));
  return element;
}

function drawn(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  return element;
}

function icon(name, classes = "") {
  const picture = drawn("svg", { class: classes, viewBox: "0 0 24 24", "aria-hidden": true });
  picture.append(drawn("use", { href: "#" + name }));
  return picture;
}

function button(classes, act, ...children) {
  return Object.assign(make("button", classes, ...children), { onclick: act });
}

// Each side has a shape as well as a colour.
const chip = side => icon("chip" + side, "chip side" + side);
const suit = (card, classes) => icon("suit" + suitOf(card), classes);
const index = card => make("span", "index ink" + suitOf(card), rankOf(card), suit(card));

function cardFace(card, mark, act) {
  const art = ["", "jack1", "jack2"][eyesOf(card)] || { Q: "queen", K: "king" }[rankOf(card)];
  const label = mark && say("mark_" + mark);
  const face = button(`card ink${suitOf(card)} ${mark}`, act, index(card),
    art ? icon(art, "art") : suit(card, "art"), label && make("span", "mark", label));
  face.setAttribute("aria-label", `${cardName(card)} ${label}`.trim());
  face.dataset.card = card;
  return face;
}

function lineThrough(five, classes) {
  const [first, , , , last] = cellsOf(five), row = cell => Math.floor(cell / 10) + 0.5;
  return drawn("line",
    { class: classes, x1: first % 10 + 0.5, y1: row(first), x2: last % 10 + 0.5, y2: row(last) });
}

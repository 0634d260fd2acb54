// Draws the whole page from the state and the pick.

const sideName = side =>
  say("side_" + ["blue", state.look[1] == "standard" ? "green" : "gold", "red"][side]);
const seatName = seat => say("seat_and_side", { seat: seat + 1, side: sideName(sideOf(seat)) });
const range = count => [...Array(count).keys()];
const has = (seats, seat) => Boolean((seats >> seat) & 1);
const action = (classes, key, act, values) => button(classes, act, say(key, values));

// Leaves alone what has not changed, so that a finger that is down keeps its button.
function fill(id, ...children) {
  const old = [...$(id).children];
  children = children.filter(Boolean);
  if (old.length != children.length) return $(id).replaceChildren(...children);
  children.forEach((child, n) => {
    if (old[n].isEqualNode(child)) old[n].onclick = child.onclick;
    else old[n].replaceWith(child);
  });
}

function show() {
  if (!state) return;
  const view = !state.table ? "waiting" : state.seat < 0 ? "seats" : "game";
  Object.assign(document.body.dataset,
    { view, palette: state.look[1], at: state.at, ready: !isBusy && legalAt == positionOf(state) });
  $("trouble").textContent = say(trouble);
  ({ waiting: showWaiting, seats: showSeats, game: showGame })[view]();
  showSheet(view == "game" ? sheet : "");
}

function showWaiting() {
  const key = state.away ? "last_will" : "no_game";
  fill("waiting", fan(), make("h1", "", say(key)), make("p", "", say(key + "_advice")));
  document.title = "Sequence";
}

const fan = () => make("div", "fan", ...range(4).map(n => suit(13 * n, "ink" + n)));

function showSeats() {
  fill("welcome", fan(), make("h1", "", say("choose_seat")),
    make("p", notice ? "notice" : "", notice ? notice() : say("seats_go_round")));
  fill("choices", ...range(state.players).map(seat => {
    const isTaken = has(state.phones, seat), kept = isTaken && recall(seat);
    const use = has(state.computers, seat) ? "computer" : kept ? "yours" : isTaken ? "taken" : "free";
    const choice = button("seat " + use, () => kept ? returnTo(kept) : claim(seat),
      chip(sideOf(seat)), make("b", "", say("seat_number", { seat: seat + 1 })),
      make("small", "", say("seat_" + use)));
    choice.setAttribute("aria-label", `${seatName(seat)}: ${say("seat_" + use)}`);
    choice.disabled = use == "computer" || use == "taken";
    return choice;
  }));
  document.title = "Sequence";
}

// The last moves but the draws, latest first, each with its seat.
function latestMoves() {
  let seat = state.turn;
  return state.latest.filter(move => kindOf(move) != DRAW).reverse().map(move => {
    if (kindOf(move) != SWAP && kindOf(move) != PENALTY) seat = (seat || state.players) - 1;
    return { move, seat };
  });
}

function moveWords({ move, seat }) {
  const kind = kindOf(move), cell = cellOf(move), card = cardOf(move);
  if (kind == PENALTY) return say("moved_penalty", { side: sideName(card) });
  return say("moved_" + ["place", "lift", "swap", "pass"][kind], {
    player: seatName(seat), card: cardName(card == NO_CARD ? faces[cell] : card), cell: cellName(cell),
  });
}

function headline() {
  if (state.giver >= 0) return [sideOf(state.giver), say("penalty_title")];
  if (state.result == DRAWN) return [null, say("game_drawn")];
  if (state.result >= 0) {
    const isMine = state.result == sideOf(state.seat);
    return [state.result, say(isMine ? "your_side_wins" : "side_wins", { side: sideName(state.result) })];
  }
  return [sideOf(state.turn), say(isMyTurn() ? "your_turn" : "whose_turn", { player: seatName(state.turn) })];
}

function showGame() {
  const [side, words] = headline(), [last] = latestMoves();
  const isLit = isMyTurn() || isGiving() || state.result >= 0;
  $("top").className = (isLit ? "lit side" + side : "") + (isMyTurn() ? " mine" : "");
  fill("headline", side != null && chip(side), make("span", "", words));
  document.title = isLit ? words : "Sequence";
  $("more").setAttribute("aria-label", say("open_menu"));
  fill("score", ...range(state.sides).map(sideScore),
    make("span", "deck", !state.isReal && say("cards_left", { count: state.deck })));
  $("last").textContent = last ? moveWords(last) : say("no_moves_yet");
  showBoard(last && cellOf(last.move));
  showHand();
  const [prompt, ...buttons] = guidance();
  $("prompt").textContent = notice ? notice() : prompt;
  $("prompt").className = notice ? "notice" : "";
  fill("actions", ...buttons);
}

function sideScore(side) {
  const count = state.fives[side].length;
  const score = make("span", "tally side" + side, chip(side),
    ...range(state.goal).map(n => make("i", n < count ? "made" : "")));
  score.setAttribute("role", "img");
  score.setAttribute("aria-label", say("sequences", { side: sideName(side), count, number: state.goal }));
  return score;
}

function showBoard(lastCell) {
  const open = offered().map(cellOf), isChoosing = Boolean(pick.fives);
  $("cells").setAttribute("aria-label", say("the_board"));
  faces.forEach((card, cell) => {
    const holder = state.cells[cell] % LOCKED, isPicked = cell === pick.cell;
    const marks = {
      cell: true, corner: card == NO_CARD, last: cell === lastCell, picked: isPicked,
      playable: open.includes(cell) && !isChoosing && !state.isReal,
      its: !isMyTurn() && !isGiving() && card == pickedCard(),
    };
    const square = $("cells").children[cell] || $("cells").appendChild(
      button("", () => tapCell(cell), marks.corner ? icon("star") : index(card)));
    square.className = Object.keys(marks).filter(name => marks[name]).join(" ");
    const side = holder < OPEN ? holder : isPicked ? sideOf(state.seat) : null;
    if (square.side !== side) {
      square.replaceChildren(square.firstChild, ...side == null ? [] : [chip(side)]);
      square.side = side;
    }
    const name = marks.corner ? say("free_corner") : cardName(card);
    square.setAttribute("aria-label", `${cellName(cell)} ${name} ${holder < OPEN ? sideName(holder) : ""}`);
  });
  fill("lines", ...state.fives.flat().map(five => lineThrough(five, "locked")),
    ...(pick.fives?.[pick.choice] || []).map(five => lineThrough(five, "offer")));
  const isAnywhere = eyesOf(pickedCard()) == 2;
  $("board").className = isAnywhere ? "anywhere" : pick.place != null && open.length ? "aiming" : "";
}

function showHand() {
  $("hand").setAttribute("aria-label", say("your_hand"));
  $("hand").style.setProperty("--count", Math.max(state.hand.length, 2));
  fill("hand", ...state.hand.map((card, place) => {
    if (isHidden) {
      const back = button("card back", toggleHidden, icon("star"));
      back.setAttribute("aria-label", say("show_hand"));
      return back;
    }
    const isNew = card == newCard && place == state.hand.lastIndexOf(card);
    const mark = state.dead.includes(card) ? "dead" : ["", "lift", "wild"][eyesOf(card)];
    const face = cardFace(card, mark || (isNew ? "new" : ""), () => tapCard(place));
    face.setAttribute("aria-pressed", place == pick.place);
    return face;
  }));
  fill("me", chip(sideOf(state.seat)), make("span", "", seatName(state.seat)));
  fill("hide", icon(isHidden ? "eye" : "shut"), make("span", "", say(isHidden ? "show_hand" : "hide_hand")));
  $("hide").hidden = state.isReal;
}

// What the board is waiting for: a sentence, and then the buttons.
function guidance() {
  const card = pickedCard(), values = { card: card != null && cardName(card) };
  if (state.result >= 0) {
    const won = state.won.slice(0, state.sides).join(" – ");
    return [say("games_won", { count: won }) + "\n" + say("play_again")];
  }
  if (isGiving()) {
    return [say("penalty_pick"), action("", "do_cancel", () => act("give")),
      card != null && action("go", "do_give", () => act("give", card), values)];
  }
  if (state.giver >= 0) return [say("penalty_wait", { player: seatName(state.giver) })];
  if (legal.includes(DRAW)) return [say("must_draw"), action("go", "do_draw", () => play(DRAW))];
  if (isHidden) return [""];
  const about = state.dead.includes(card) ? "dead_card" : ["", "one_eyed", "two_eyed"][eyesOf(card)];
  if (!isMyTurn()) return [say(about || (state.isReal ? "real_cards" : "while_waiting"))];
  const move = pickedMove();
  if (pick.fives) {
    const next = () => { pick.choice = (pick.choice + 1) % pick.fives.length; show() };
    return [say("which_five"), action("", "do_cancel", () => tapCard(pick.place)),
      action("", "other_five", next), action("go", "do_lock", () => play(move, pick.choice))];
  }
  if (move != null) {
    const key = kindOf(move) == LIFT ? "do_lift" : "do_place";
    const name = values.card || cardName(faces[pick.cell]);
    return [say(about), action("go", key, () => play(move), { card: name, cell: cellName(pick.cell) })];
  }
  const swap = legal.find(each => kindOf(each) == SWAP && cardOf(each) == (card ?? cardOf(each)));
  const swapping = swap && action(card == null ? "" : "go", "do_swap", () => play(swap),
    { card: cardName(cardOf(swap)) });
  const passing = legal.includes(PASS) && action(state.isReal ? "" : "go", "do_pass", () => play(PASS));
  if (state.isReal) return [say("pick_real"), passing];
  if (passing) return [say("must_pass"), swapping, passing];
  if (card == null) return [say("pick_card"), swapping];
  if (offered().length) return [say(eyesOf(card) == 1 ? "pick_chip" : "pick_cell")];
  return [say(about == "dead_card" || legalAt == null ? about : "no_play"), swapping];
}

function showSheet(name) {
  const close = key => action("", key, () => openSheet(""));
  if (name == "penalty") {
    fill("pane", make("h2", "", say("penalty_title")), make("p", "", say("penalty_question")),
      action("go", "do_penalty", () => act("penalty")), close("do_cancel"));
  } else if (name) {
    const row = (side, words, more) => make("li", "", chip(side), make("span", "", words), more);
    const moves = latestMoves().map(each =>
      row(kindOf(each.move) == PENALTY ? cardOf(each.move) : sideOf(each.seat), moveWords(each)));
    const won = side => make("b", "", say("games_won", { count: state.won[side] }));
    fill("pane", make("ul", "", ...range(state.sides).map(side => row(side, sideName(side), won(side)))),
      moves.length && make("h2", "", say("last_moves")), moves.length && make("ul", "", ...moves),
      isPlaying() && state.giver < 0 && action("", "table_talk", () => openSheet("penalty")),
      action("", "leave_seat", leave), action("go", "close_menu", () => openSheet("")));
  }
  if (!name) $("sheet").close();
  else if (!$("sheet").open) $("sheet").showModal();
}

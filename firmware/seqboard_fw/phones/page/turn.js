// What the player has picked, and what each tap does. The board alone says what is legal.

let state, faces;
let token = /^#[0-9a-f]{16}$/.test(location.hash) ? location.hash.slice(1) : "";
let legal = [], legalAt = null; // the moves, and the position for which all of them have come
let pick = {}; // a `place` in the hand, a `cell`, and with over five in a row `fives` and `choice`
let newCard = null, notice = null, trouble = "", sheet = "", isBusy = false;
let isHidden = Boolean(recall("hidden"));

const positionOf = each => each.at.split(".")[0];
const sideOf = seat => seat % state.sides;
const isPlaying = () => state.seat >= 0 && state.result < 0;
const isMyTurn = () => isPlaying() && state.turn == state.seat && state.giver < 0;
const isGiving = () => state.seat >= 0 && state.giver == state.seat;
const pickedCard = () => state.hand[pick.place];

// The legal plays of the picked card, or else of every card but the jacks.
function offered() {
  if (!isMyTurn() || isHidden) return [];
  const plays = legal.filter(move => cellOf(move) != null), card = pickedCard();
  return plays.filter(move => card == null ? !eyesOf(cardOf(move)) : cardOf(move) == card);
}

const pickedMove = () => offered().find(move => cellOf(move) === pick.cell);

function tapCard(place) {
  if (isHidden) return toggleHidden();
  pick = place == pick.place ? {} : { place };
  if (offered().length == 1 && pick.place != null) pick.cell = cellOf(offered()[0]);
  tell(null);
}

function tapCell(cell) {
  if (pick.fives) {
    const has = choice => choice.flatMap(cellsOf).includes(cell);
    if (!has(pick.fives[pick.choice]) && pick.fives.some(has)) pick.choice = pick.fives.findIndex(has);
    return show();
  }
  if (!isMyTurn() || isHidden) return;
  if (cell === pick.cell && pick.wasTapped && pickedMove() != null) return play(pickedMove());
  // The picked card if it can go there. A jack comes last, and never in place of a picked card.
  const there = legal.filter(move => cellOf(move) === cell);
  const card = pick.isByCell ? null : pickedCard();
  const move = there.find(each => cardOf(each) === card)
    ?? there.find(each => !eyesOf(cardOf(each))) ?? (card == null ? there[0] : null);
  if (move == null) return askWhyNot(cell);
  const isByCell = cardOf(move) !== card;
  const place = isByCell ? state.hand.indexOf(cardOf(move)) : pick.place;
  pick = { cell, wasTapped: true, isByCell, place: place < 0 ? undefined : place };
  tell(null);
}

// The card that a tap on the cell alone would have spent, if the hand has one.
function cardFor(cell) {
  if (faces[cell] == NO_CARD) return state.hand.find(card => eyesOf(card) != 1) ?? state.hand[0];
  const hasChip = state.cells[cell] % LOCKED < OPEN;
  return state.hand.find(card => hasChip ? eyesOf(card) == 1 : card == faces[cell]);
}

async function askWhyNot(cell) {
  pick = pick.isByCell ? {} : { place: pick.place };
  const card = state.isReal ? NO_CARD : pickedCard() ?? cardFor(cell);
  if (card == null) {
    const key = state.cells[cell] == OPEN ? "card_lacking" : "jack_lacking";
    return tell(faces[cell] == NO_CARD ? null : () => say(key, { card: cardName(faces[cell]) }));
  }
  const reply = await ask("why", token, state.at, card, cell);
  tell(reply.status == 422 ? () => withSuits(reply.text) : null);
}

function toggleHidden() {
  isHidden = !isHidden;
  remember("hidden", isHidden);
  pick = {};
  tell(null);
}

// A notice is a function, so that it follows a change of language.
function tell(words) {
  notice = words;
  show();
}

function openSheet(name) {
  sheet = name;
  show();
}

// Makes one request that changes something, and shows what came of it.
async function send(words, follow) {
  if (isBusy) return;
  isBusy = true;
  sheet = "";
  tell(null);
  const reply = await insist(...words);
  follow?.(reply);
  await refresh();
  if (reply.status == 422) notice = () => withSuits(reply.text);
  else if (reply.status == 429) notice = () => say("too_many_claims");
  else if (reply.status == 409 && words[0] == "claim") notice = () => say("seat_gone");
  else if (reply.status == 409 && !reply.isRepeated) notice = () => say("too_late");
  isBusy = false;
  show();
}

const act = (verb, ...numbers) => send([verb, token, state.at, ...numbers]);

function play(move, ...choice) {
  send(["play", token, state.at, move, ...choice], reply => {
    if (reply.status == 300) pick = { ...pick, fives: JSON.parse(reply.text), choice: 0 };
  });
}

function useToken(next) {
  token = next;
  history.replaceState(null, "", token ? "#" + token : location.pathname);
  pick = {};
}

const ticket = [...crypto.getRandomValues(new Uint32Array(2))].map(n => n.toString(36)).join("");

function claim(seat) {
  send(["claim", seat, ticket], reply => {
    if (reply.status == 200) useToken(reply.text);
  });
}

function leave() {
  const seat = state.seat;
  send(["leave", token], reply => {
    if (!reply.status) return;
    remember(seat, "");
    useToken("");
  });
}

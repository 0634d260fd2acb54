// Follows the board by asking about once a second.

const CELLS_AT_ONCE = 10;
let stateToken, refreshing = Promise.resolve(), timer;

function unpack(sent) {
  if (!sent.table) return sent;
  const [players, sides, goal, computers, isReal] = sent.table, hand = bytesOf(sent.hand);
  // `games` has those before this one. A final "!" says that this one is not to be counted.
  const won = range(4).map(side => parseInt(sent.games.split(",")[side]) || 0);
  if (sent.result >= 0 && !sent.games.endsWith("!")) won[sent.result]++;
  return {
    ...sent, players, sides, goal, computers, isReal: Boolean(isReal), won, cells: bytesOf(sent.cells),
    newest: hand[hand.length - 1], hand: hand.sort((one, other) => one - other),
  };
}

function take(next) {
  const before = state?.table && state.seat == next.seat ? state : null;
  const wasMyTurn = before && isMyTurn();
  state = next;
  if (!before || positionOf(before) != positionOf(state) || before.giver != state.giver) {
    legal = [];
    legalAt = null;
    if (state.seat >= 0) notice = null;
    delete pick.fives;
  }
  if (!state.table) return;
  if (state.isReal) isHidden = false;
  if (String(before?.hand) != String(state.hand)) {
    const count = (hand, card) => hand.filter(each => each == card).length;
    const gained = state.hand.filter(card => count(state.hand, card) > count(before?.hand || [], card));
    const hasDrawn = before && gained.length && gained.every(card => card == state.newest);
    newCard = hasDrawn && state.latest.length ? state.newest : null;
    pick = {};
  }
  if (!isMyTurn()) delete pick.cell;
  else if (!wasMyTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  if (state.seat >= 0) return remember(state.seat, token);
  for (const seat of range(12)) if (recall(seat) == token) remember(seat, "");
  if (token) notice = () => say("seat_lost");
  useToken(stateToken = "");
}

// A jack's plays come a few cells at a time, so that the board is never busy for long.
async function fetchLegalMoves() {
  const found = [], add = async (...numbers) =>
    found.push(...JSON.parse(await need("moves", token, state.at, ...numbers)));
  if (state.table && isPlaying() && (isMyTurn() || state.draws == state.seat)) {
    await add();
    legal = found;
    show();
    const wild = !isMyTurn() ? [] : state.isReal ? [NO_CARD] : state.hand.filter(eyesOf);
    for (const card of new Set(wild)) {
      for (let first = 0; first < faces.length; first += CELLS_AT_ONCE) await add(card, first);
    }
  }
  legalAt = positionOf(state);
}

async function catchUp() {
  try {
    faces ||= bytesOf(await need("faces"));
    const asking = token;
    const reply = await poll("state", asking || 0, asking === stateToken ? state.at : 0);
    if (reply.status != 200 && reply.status != 204) throw reply;
    if (asking != token || (reply.status == 204 && !trouble && legalAt != null)) return;
    trouble = "";
    if (reply.status == 200) {
      const next = unpack(JSON.parse(reply.text));
      await useLanguage(next.look[0]);
      stateToken = asking;
      take(next);
      show();
    }
    if (legalAt == null) await fetchLegalMoves();
  } catch (reply) {
    if (reply instanceof Error) console.error(reply);
    // 409 and 403 say that the table has changed meanwhile, as the next poll will show.
    trouble = reply.status == 404 ? "link_ended" : reply.status ? "" : "link_lost";
  }
  show();
}

function refresh() {
  return refreshing = refreshing.then(catchUp).catch(console.error).then(() => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 700 + 300 * Math.random()); // so that phones fall out of step
  });
}

function returnTo(kept) {
  useToken(kept);
  refresh();
}

$("hide").onclick = toggleHidden;
$("more").onclick = () => openSheet("menu");
$("sheet").oncancel = () => openSheet("");
$("sheet").onclick = event => { if (event.target == $("sheet")) openSheet("") };
addEventListener("hashchange", () => location.reload());
addEventListener("online", refresh);
document.addEventListener("visibilitychange", refresh);
refresh();

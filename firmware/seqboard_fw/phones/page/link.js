// Requests to the board, and the sentences that it has for the page.

const PATIENCE_MS = 6000;
// A busy Pico W drops a new connection, and a phone would take a second or more to try again.
const FIRST_TRY_MS = 400;
let queue = Promise.resolve();

// One at a time. The status is 0 if no whole reply came.
function askWithin(milliseconds, words) {
  return queue = queue.then(async () => {
    const stop = new AbortController(), timer = setTimeout(() => stop.abort(), milliseconds);
    try {
      const reply = await fetch(base + words.join("/"), { signal: stop.signal });
      const bytes = await reply.blob();
      return { status: reply.status < 500 ? reply.status : 0, bytes, text: await bytes.text() };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(timer);
    }
  });
}

const ask = (...words) => askWithin(PATIENCE_MS, words);

async function poll(...words) {
  const reply = await askWithin(FIRST_TRY_MS, words);
  return reply.status ? reply : ask(...words);
}

async function need(...words) {
  const reply = await ask(...words);
  if (reply.status != 200) throw reply;
  return reply.text;
}

// The board does nothing twice, so a request that may have been lost is simply made again.
async function insist(...words) {
  for (let tries = 1; ; tries++) {
    const reply = await ask(...words);
    if (reply.status || tries == 3) return { ...reply, isRepeated: tries > 1 };
    await new Promise(go => setTimeout(go, 300));
  }
}

let language, sentences = {};

async function useLanguage(code) {
  if (code == language) return;
  const parts = []; // bytes, since a part may end in the middle of a letter
  do {
    const reply = await ask("file", start, code + ".json", parts.length);
    if (reply.status != 200) throw reply;
    parts.push(reply.bytes);
  } while (parts[parts.length - 1].size);
  sentences = JSON.parse(await new Blob(parts).text());
  document.documentElement.lang = language = code;
}

function say(key, values = {}) {
  return (sentences[key] || "").replace(/{(\w+)}/g, (whole, name) => values[name] ?? whole);
}

// A browser may refuse to keep anything.
function recall(key) {
  try { return localStorage.getItem(base + key) } catch { return null }
}

function remember(key, value) {
  try {
    if (value) localStorage.setItem(base + key, value);
    else localStorage.removeItem(base + key);
  } catch { /* the link itself still has the token */ }
}

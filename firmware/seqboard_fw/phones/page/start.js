// Fetches the rest of the page, one request at a time: a Pico W has five connections in all.
(async () => {
  const names = ["page.css", "page.html", "link.js", "pieces.js", "turn.js", "show.js", "main.js"];
  const texts = [], bar = document.querySelector("progress");
  document.documentElement.style.colorScheme = "light dark"; // or a dark phone waits in white
  bar.style = "position:fixed;inset:45% 20%;width:60%";
  for (const name of names) bar.value = texts.push(await load(name)) / names.length;
  document.head.appendChild(document.createElement("style")).textContent = texts[0];
  document.body.innerHTML = texts[1];
  Function('"use strict";' + texts.slice(2).join(""))();
})();

// The page that stands in for any that cannot be loaded.

import { PAD } from "./shared/copies.js";

const RETRY_MS = 10000;

// If it stands in for a form, this sends that again.
const tryAgain = () => location.reload();
const tryIfBack = () => document.hidden || fetch("/healthz").then(({ ok }) => ok && tryAgain(), () => {});
addEventListener("online", tryIfBack);
setInterval(tryIfBack, RETRY_MS);
document.getElementById("try-again").addEventListener("click", (event) => {
  event.preventDefault();
  tryAgain();
});

globalThis.caches?.open(PAD).then(async (cache) => {
  const pad = (await cache.keys()).find(({ url }) => url.endsWith("/"));
  if (pad) Object.assign(document.getElementById("kept-pad"), { href: pad.url, hidden: false });
});

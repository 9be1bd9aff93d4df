// Keeps a waiting room or an invitation up to date, until the cards are dealt.

import { follow } from "./changes.js";

const RETRY_MS = 3000;
const room = document.getElementById("room");
let latest, retry;

async function renew() {
  clearTimeout(retry);
  latest?.abort();
  latest = new AbortController();
  try {
    const options = { headers: { "HX-Request": "true" }, signal: latest.signal };
    // `seen` tells the server's front that this request may write, as a table's own updates do.
    const response = await fetch(`${location.pathname}?seen=`, options);
    if (response.status === 404) return location.assign(room.dataset.withoutSeat);
    if (!response.ok) throw new Error(response.statusText);
    const next = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("room");
    if (next?.dataset.stage === room.dataset.stage) Idiomorph.morph(room, next);
    else location.replace(location.pathname);
  } catch (fault) {
    if (fault.name !== "AbortError") retry = setTimeout(renew, RETRY_MS);
  }
}

follow(room.dataset.changes, renew);

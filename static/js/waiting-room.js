// Keeps a waiting room or an invitation up to date, until the cards are dealt.

import { follow } from "./changes.js";

const RETRY_MS = 3000;
const room = document.getElementById("room");
let latest;

async function renew() {
  latest?.abort();
  latest = new AbortController();
  try {
    const response = await fetch(location.pathname, { headers: { "HX-Request": "true" }, signal: latest.signal });
    if (response.status === 404) return location.assign(room.dataset.withoutSeat);
    if (!response.ok) throw new Error(response.statusText);
    const next = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("room");
    if (next?.dataset.stage === room.dataset.stage) Idiomorph.morph(room, next);
    else location.replace(location.pathname);
  } catch (fault) {
    if (fault.name !== "AbortError") setTimeout(renew, RETRY_MS);
  }
}

follow(room.dataset.changes, renew);

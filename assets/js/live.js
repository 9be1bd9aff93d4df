// Keeps the part of a page that has data-changes up to date: a waiting room, an invitation, a group or standings.
// The whole page is loaded again when that part's data-stage changes.

import { Idiomorph } from "idiomorph";
import { follow } from "./shared/changes.js";
import { parsePage } from "./shared/dom.js";

const RETRY_MS = 3000;
const SLOWEST_FETCH_MS = 10000;
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000; // a much longer timer would fire at once
const part = document.querySelector("[data-changes]");
const wait = (ms) => new Promise((done) => setTimeout(done, ms));
let request, retry, deadline, pacing, changed;

async function renew() {
  clearTimeout(retry);
  request?.abort();
  request = new AbortController();
  try {
    const address = new URL(part.dataset.from, location);
    if (document.hidden) address.searchParams.set("tab", "hidden"); // so that a push is still sent
    const response = await fetch(address, { headers: { "HX-Request": "true" }, signal: request.signal });
    if (response.status === 404) return location.assign(part.dataset.whenGone);
    if (!response.ok) throw new Error(response.statusText);
    const next = parsePage(await response.text()).getElementById(part.id);
    if (next?.dataset.stage !== part.dataset.stage) return reload();
    Idiomorph.morph(part, next);
    dispatchEvent(new Event("renewed"));
    awaitDeadline();
  } catch (fault) {
    if (fault.name !== "AbortError") retry = setTimeout(renew, RETRY_MS);
  }
}

/** A table that opens unseen is no sign that its player has come back. */
const reload = () => location.replace(location.pathname + (document.hidden ? "?tab=hidden" : ""));

/** Where changes come thick and fast, data-pause is the least time between fetches. */
async function renewAtPace() {
  changed = true;
  if (pacing) return;
  pacing = true;
  while (changed && !document.hidden) {
    changed = false;
    await Promise.all([Promise.race([renew(), wait(SLOWEST_FETCH_MS)]), wait(part.dataset.pause)]);
  }
  pacing = false;
}

/** The stream says nothing when a closing time passes, so the page sets its own timer. */
function awaitDeadline() {
  clearTimeout(deadline);
  const seconds = part.dataset.secondsLeft;
  if (seconds) deadline = setTimeout(renew, Math.min(seconds * 1000, LONGEST_WAIT_MS));
}

follow(part.dataset.changes, part.dataset.pause ? renewAtPace : renew);

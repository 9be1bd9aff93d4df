// Catches up with what has happened elsewhere: in another tab, on another device or at another seat.

import { amongFriends, felt, isEnabled, parseFelt, revision, showConnection, words } from "./felt.js";
import { showReply } from "./replies.js";

const RETRY_MS = 2000;
// After the player's choices change by themselves, presses are ignored for this long: they were meant for the old ones.
const NOTICE_MS = 350;

let changedAt = -NOTICE_MS;
let pressesSent = 0;
let pressing = false;
let catchingUp = false;
let newestRevision = 0; // that is known to exist
let mayHaveChanged = false; // without a new revision, or with one that is not known
let retry, cameBack;

addEventListener("visibilitychange", () => (cameBack = true));

export const noteChange = (longer = 0) => (changedAt = performance.now() + longer);
export const justChanged = () => performance.now() - changedAt < NOTICE_MS;

/** A press's own answer brings the table, so nothing else may until that has been shown. */
export function pressSent() {
  pressing = true;
  pressesSent++;
}

export function pressShown() {
  pressing = false;
  catchUpIfBehind();
}

/** `latest` is the revision that the table has reached, if that is known. */
export function catchUp(latest) {
  if (latest > 0) newestRevision = Math.max(newestRevision, latest);
  else mayHaveChanged = true;
  catchUpIfBehind();
}

async function catchUpIfBehind() {
  if (catchingUp) return;
  catchingUp = true;
  while (!pressing && (mayHaveChanged || newestRevision > Number(revision()))) {
    [mayHaveChanged, newestRevision] = [false, 0];
    const pressesBefore = pressesSent;
    const next = await fetchTable();
    if (pressesSent !== pressesBefore) mayHaveChanged ||= amongFriends;
    else if (next) await show(next).catch(() => location.reload());
  }
  catchingUp = false;
}

const choices = (table) => [...table.querySelectorAll("[name=move]")].filter(isEnabled).map((button) => button.value).join();

function show(next) {
  if (!amongFriends || (choices(felt) && choices(felt) !== choices(next))) noteChange();
  return showReply(next);
}

/** The table as it stands, unless it is the one on screen or the server cannot say. */
async function fetchTable() {
  // A reminder goes out unless the player comes back to the table.
  const tab = document.hidden ? "hidden" : cameBack ? "back" : "shown";
  cameBack = false;
  const since = amongFriends ? `seen=${felt.elements.seen.value}&tab=${tab}` : `revision=${revision()}`;
  try {
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(htmx.config.timeout) };
    const response = await fetch(`${felt.action}?${since}`, options);
    if (response.ok) showConnection("");
    if (response.status === 204) return null;
    const next = response.ok && parseFelt(await response.text());
    if (next && next.dataset.sitting === felt.dataset.sitting) return next;
    const { withoutSeat } = felt.closest("main").dataset;
    if (response.status === 404 && withoutSeat) return location.replace(withoutSeat);
    // Signed out or deleted elsewhere; or the watched table has gone on to another match.
    if (response.ok || response.status === 404) return location.reload();
  } catch {
    showConnection(words.connectionLost);
  }
  clearTimeout(retry);
  if (amongFriends) retry = setTimeout(catchUp, RETRY_MS);
  return null;
}

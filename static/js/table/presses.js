// One press at a time goes to the server, and is sent again until it is answered.
// That is safe, since a press names its revision and so applies at most once.

import { felt, isLit, isOwn, revision, showConnection } from "./felt.js";
import { nudge, skip } from "./motion.js";
import { showReply } from "./replies.js";

const LOST = "Connection lost. Trying again…";
const RETRY_MS = [500, 1000, 2000, 4000];
const CHECK_EVERY_MS = 8000;
// After the table changes by itself, presses are ignored for this long: they were meant for the old one.
const NOTICE_MS = 350;

const otherTabs = new BroadcastChannel(felt.action);
let sent = null; // the press that awaits its answer
let waiting = []; // presses made meanwhile that did not depend on that answer
let lastPressed = null;
let skippedByPointer = false;
let changedAt = -NOTICE_MS;

export const isMoving = () => "moving" in felt.dataset;

/** `find` gives the button, since a press that has to wait may mean another one by then. */
export function press(find) {
  const button = find();
  if (isMoving()) {
    skip();
  } else if (sent) {
    const latest = waiting.at(-1)?.() ?? sent.button;
    if (button === latest) return;
    if (sent.predictable && !sent.failures) waiting.push(find);
    else if (button) nudge(button);
  } else if (!isLit(button) || performance.now() - changedAt < NOTICE_MS) {
    if (button) nudge(button);
  } else if (button.form !== felt) {
    button.form.requestSubmit(button); // Play again leaves the page
  } else {
    sent = { button, move: button.value, predictable: "predictable" in button.dataset, failures: 0 };
    button.classList.add("pressed");
    felt.ariaBusy = "true";
    send();
  }
}

const send = () => felt.requestSubmit(sent.button);

function sendAgain(reason) {
  showConnection(reason);
  waiting = [];
  setTimeout(send, RETRY_MS[sent.failures++] ?? RETRY_MS.at(-1));
}

async function answered(next, status) {
  const { button, move, predictable } = sent;
  button.classList.remove("pressed");
  if (status === 409) changedAt = performance.now();
  const rest = waiting;
  await showReply(next, status === 200 && move);
  sent = null;
  waiting = [];
  otherTabs.postMessage("moved");
  const asPredicted = status === 200 && predictable && JSON.parse(felt.dataset.steps).every(isOwn);
  if (asPredicted) rest.forEach(press);
}

const parse = (html) => new DOMParser().parseFromString(html, "text/html").getElementById("felt");

/** The table as it stands, unless it is the one on screen or the server cannot say. */
async function fetchTable() {
  try {
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(htmx.config.timeout) };
    const response = await fetch(`${felt.action}?revision=${revision()}`, options);
    if (response.status === 404) location.reload(); // signed out or deleted elsewhere
    if (response.ok) showConnection("");
    return response.status === 200 ? parse(await response.text()) : null;
  } catch {
    showConnection(LOST);
    return null;
  }
}

/** Catch up with moves made in another tab or on another device. */
async function catchUp() {
  if (sent || document.hidden) return;
  const asked = revision();
  const next = await fetchTable();
  if (!next || sent || revision() !== asked) return;
  changedAt = performance.now();
  showReply(next);
}

felt.addEventListener("pointerdown", () => {
  skippedByPointer = isMoving();
  if (skippedByPointer) skip();
});

felt.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  const doubled = event.detail > 1 && (button === lastPressed || lastPressed?.isConnected === false);
  const onlySkipped = event.detail > 0 && skippedByPointer;
  lastPressed = button;
  if (!doubled && !onlySkipped) press(() => button);
});

felt.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (target !== felt) return;
  detail.path = sent.button.getAttribute("formaction") ?? detail.path;
  detail.parameters.move = sent.move;
});

// The new table is held back until the motion has led up to it.
felt.addEventListener("htmx:beforeOnLoad", (event) => {
  if (event.target !== felt) return;
  event.preventDefault();
  const { status, responseText } = event.detail.xhr;
  const next = parse(responseText);
  if (next) {
    showConnection("");
    answered(next, status).catch(() => location.reload());
  } else if (status > 500 || status === 408) {
    sendAgain("The site is busy or down. Trying again…");
  } else {
    location.reload(); // the page will show how things stand
  }
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  felt.addEventListener(failure, ({ target }) => target === felt && sendAgain(LOST));
}

otherTabs.addEventListener("message", catchUp);
for (const moment of ["visibilitychange", "online", "offline"]) addEventListener(moment, catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
setInterval(catchUp, CHECK_EVERY_MS);

// One press at a time goes to the server, and is sent again until it is answered.
// That is safe, since a press names its revision and so applies at most once.

import { begin } from "./at-once.js";
import { amongFriends, felt, isEnabled, isOwn, parseFelt, playerAt, showConnection, words } from "./felt.js";
import { nudge, skip } from "./motion.js";
import { showReply } from "./replies.js";
import { catchUp, justChanged, noteChange, pressSent, pressShown } from "./updates.js";

const RETRY_MS = [500, 1000, 2000, 4000];
const STALLED_MS = 1000;
const CHECK_EVERY_MS = 8000;

const otherTabs = new BroadcastChannel(felt.action);
let sent = null; // the press that awaits its answer
let waiting = []; // presses made meanwhile that did not depend on that answer
let lastPressed = null;
let skippedByPointer = false;

export const isMoving = () => "moving" in felt.dataset;

/** `find` returns the button. A press that has to wait looks it up again, since the table will have changed. */
export function press(find) {
  const button = find();
  if (isMoving()) {
    skip();
  } else if (sent) {
    const latest = waiting.at(-1)?.() ?? sent.button;
    if (button === latest) return;
    if (sent.predictable && !sent.failures) queue(find);
    else if (button) nudge(button);
  } else if (!isEnabled(button) || justChanged()) {
    if (button) nudge(button);
  } else if (button.closest("details:not([open])")) {
    button.closest("details").open = true; // it has a question to ask first, which a double press must not answer
    noteChange(350);
  } else if (button.form !== felt) {
    button.form.requestSubmit(button); // Play again leaves the page
  } else {
    sent = { button, move: button.value, predictable: "predictable" in button.dataset, failures: 0 };
    sent.begun = begin(sent.move);
    sent.timer = setTimeout(showStalled, STALLED_MS);
    button.classList.add("pressed");
    button.dataset.waiting = words.waiting;
    felt.ariaBusy = "true";
    pressSent();
    send();
  }
}

const send = () => felt.requestSubmit(sent.button);
const showStalled = () => felt.classList.add("stalled");

function queue(find) {
  waiting.push(find);
  find()?.classList.add("queued");
}

/** The cards of a press that was not played go back, so that the table claims nothing untrue. */
const putCardsBack = () => (sent.begun = sent.begun.then((putBack) => putBack?.()));

function sendAgain(reason) {
  showStalled();
  showConnection(reason);
  putCardsBack();
  felt.querySelectorAll(".queued").forEach((button) => button.classList.remove("queued"));
  waiting = [];
  setTimeout(send, RETRY_MS[sent.failures++] ?? RETRY_MS.at(-1));
}

async function answered(next, status) {
  const { button, move, predictable, timer } = sent;
  clearTimeout(timer);
  felt.classList.remove("stalled");
  button.classList.remove("pressed");
  if (status === 409) noteChange();
  const [rest, pressedBy] = [waiting, playerAt(felt)];
  await showReply(next, status === 200 && move, status === 200 ? sent.begun : putCardsBack());
  sent = null;
  waiting = [];
  otherTabs.postMessage("moved");
  const passedOn = playerAt(felt) !== pressedBy; // so a late tap must not play the next person's cards
  if (passedOn || move === "ready") noteChange();
  const stillChoosing = !passedOn && (felt.dataset.phase === "setup" || JSON.parse(felt.dataset.steps).every(isOwn));
  pressShown();
  if (status === 200 && predictable && stillChoosing) rest.forEach(press);
}

felt.addEventListener("pointerdown", () => {
  skippedByPointer = isMoving();
  if (skippedByPointer) skip();
});

felt.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  const doubled = event.detail > 1 && (button === lastPressed || lastPressed?.isConnected === false || button.closest(".actions"));
  const onlySkipped = event.detail > 0 && skippedByPointer;
  lastPressed = button;
  if (!doubled && !onlySkipped) press(() => button);
});

felt.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (target !== felt) return;
  detail.path = sent.button.getAttribute("formaction") ?? detail.path;
  if (sent.button.name === "move") detail.parameters.move = sent.move;
});

// The new table is held back until the motion has led up to it.
felt.addEventListener("htmx:beforeOnLoad", (event) => {
  if (event.target !== felt) return;
  event.preventDefault();
  const { status, responseText } = event.detail.xhr;
  const next = parseFelt(responseText);
  if (next) {
    showConnection("");
    answered(next, status).catch(() => location.reload());
  } else if (status > 500 || status === 408) {
    sendAgain(words.busy);
  } else {
    location.reload(); // the page will show how things stand
  }
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  felt.addEventListener(failure, ({ target }) => target === felt && sendAgain(words.connectionLost));
}

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// Among friends, the table's stream does this.
if (!amongFriends) {
  const check = () => sent || document.hidden || catchUp();
  otherTabs.addEventListener("message", check);
  for (const moment of ["visibilitychange", "online", "offline"]) addEventListener(moment, check);
  setInterval(check, CHECK_EVERY_MS);
}

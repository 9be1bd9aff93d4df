// Brings the server's new table onto the screen.

import { CARD_PATHS, hasBegun } from "./at-once.js";
import { amongFriends, announce, byId, felt, isOwn, playerAt, seats, showTable } from "./felt.js";
import { moveFocusOn } from "./focus.js";
import { appear, arrive, pause, resume, unfold } from "./motion.js";
import { sound } from "./sound.js";
import { actOut, places } from "./steps.js";

const LAST_LOOK_MS = 1500; // at the cards, before the result takes their place
const BEFORE_PASSING_MS = 700; // to see one's own move, before the table turns to the next person

/**
 * `move` is what the player pressed: false if it was refused, and undefined if this table answers no press.
 * `landing` ends when the cards that the press set moving have come to rest.
 */
export async function showReply(next, move, landing) {
  const steps = JSON.parse(next.dataset.steps);
  const focused = document.activeElement;
  const [prompt, holding, begun] = [promptText(), felt.dataset.source, hasBegun()];
  next.dataset.received = performance.now();
  const passesOn = steps.length && playerAt(next) !== playerAt(felt);
  if (passesOn || !steps.every((step) => step.act === "flip" && (amongFriends || isOwn(step)))) {
    felt.dataset.moving = "";
    await landing;
    await actOut(steps);
    if (passesOn && !next.matches(".ended") && steps[0].act !== "deal") await pause(BEFORE_PASSING_MS);
    if (steps.length && next.matches(".ended")) await pause(LAST_LOOK_MS);
    resume();
    showTable(next);
    if (felt.querySelector(".scores-so-far")) appear(felt.querySelector(".scores-so-far"));
    if (felt.querySelector(".celebration")) sound("won");
    if (felt.querySelector(".prompt:is(.birdie, .eagle)")) sound("birdie");
  } else {
    // No turn has ended, so the new table shows first, and its motion does not hold it up.
    // Friends flip at the same time, and must not hold each other up either.
    if (!(move in CARD_PATHS)) await landing;
    showTable(next);
    steps.forEach(showFlip);
    const pickedUp = !holding && { stock: "draw", discard: "take" }[felt.dataset.source];
    if (!steps.length && !begun) showCardMove(CARD_PATHS[move || pickedUp]);
    else if (move === "draw") showFace(byId("hand"));
  }
  if (amongFriends && move === undefined && promptText() === prompt) return; // nothing new for this player
  announce(promptText());
  if (focused === document.body || !focused.isConnected || felt.contains(focused)) moveFocusOn(focused, move);
}

const promptText = () => byId("prompt").textContent.trim();

function showFlip(step) {
  announce(step.text);
  showFace(places(seats()[step.seat])[step.slot]);
}

function showFace(place) {
  sound("flip");
  if (place.querySelector(".card")) unfold(place.querySelector(".card"), 180);
}

function showCardMove(path) {
  const card = path && byId(path[1]).querySelector(".card");
  if (!card) return;
  sound("slide");
  arrive(card, byId(path[0]), 180);
}

// Brings the server's new table onto the screen.

import { announce, byId, felt, isOwn, showTable, slots } from "./felt.js";
import { moveFocusOn } from "./focus.js";
import { appear, arrive, resume, unfold } from "./motion.js";
import { sound } from "./sounds.js";
import { actOut } from "./steps.js";

// Presses that only move the player's card between a pile and their hand.
const CARD_PATHS = {
  draw: ["stock", "hand"],
  take: ["pile", "hand"],
  keep: ["pile", "hand"],
  discard: ["hand", "pile"],
  throw: ["hand", "pile"],
  "put back": ["hand", "pile"],
};

/** `move` is what the player pressed, if this table is its outcome. */
export async function showReply(next, move) {
  const steps = JSON.parse(next.dataset.steps);
  const focused = document.activeElement;
  if (!steps.every((step) => step.act === "flip" && isOwn(step))) {
    felt.dataset.moving = "";
    await actOut(steps);
    resume();
    showTable(next);
    if (felt.querySelector(".scores-so-far")) appear(felt.querySelector(".scores-so-far"));
    if (felt.querySelector(".won")) sound("won");
  } else {
    // No turn has ended and nobody else has moved, so the new table shows at once,
    // and the motion does not hold it up.
    showTable(next);
    steps.forEach((step) => announce(step.text));
    showOwnMove(steps[0], CARD_PATHS[move]);
  }
  announce(byId("prompt").textContent.trim());
  if (focused === document.body || !focused.isConnected || felt.contains(focused)) moveFocusOn(focused, move);
}

function showOwnMove(flip, path) {
  if (flip) {
    sound("flip");
    unfold(slots()[flip.slot].querySelector(".card"), 180);
  } else if (path) {
    sound("card");
    arrive(byId(path[1]).querySelector(".card"), byId(path[0]), 180);
  }
}

// Brings the server's new table onto the screen.

import { announce, byId, felt, showTable, slots } from "./felt.js";
import { landFocus } from "./focus.js";
import { appear, arrive, resume, unfold } from "./motion.js";
import { sound } from "./sounds.js";
import { actOut } from "./steps.js";

// Presses that only move the player's card between a pile and their hand.
const PASSES = {
  draw: ["stock", "hand"],
  take: ["pile", "hand"],
  keep: ["pile", "hand"],
  discard: ["hand", "pile"],
  "put back": ["hand", "pile"],
};

/** `move` is what the player pressed, if this table is its outcome. */
export async function showReply(next, move) {
  const steps = JSON.parse(next.dataset.steps);
  const focused = document.activeElement;
  if (steps.some((step) => step.seat !== 0)) {
    felt.dataset.moving = "";
    await actOut(steps);
    resume();
    showTable(next);
    if (felt.querySelector(".slip")) appear(felt.querySelector(".slip"));
    if (felt.querySelector(".won")) sound("won");
  } else {
    // Nobody else moved, so the table is ready at once and the motion is only a flourish.
    showTable(next);
    steps.forEach((step) => announce(step.text));
    flourish(steps[0], PASSES[move]);
  }
  announce(byId("prompt").textContent);
  if (focused === document.body || !focused.isConnected || felt.contains(focused)) landFocus(focused, move);
}

function flourish(flip, pass) {
  if (flip) {
    sound("flip");
    unfold(slots()[flip.slot].querySelector(".card"), 180);
  } else if (pass) {
    sound("card");
    arrive(byId(pass[1]).querySelector(".card"), byId(pass[0]), 180);
  }
}

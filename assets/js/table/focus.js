// Where the focus goes after a press, without letting a doubled Enter press what it lands on.

import { byId, felt, isEnabled, slots } from "./felt.js";

const DOUBLE_PRESS_MS = 700; // slow enough for older hands
let lastKey = null; // the last Enter or Space, unless another key has come since
let focusTimer;

/** Call for every key. True for an Enter or Space that quickly follows another, on the same button. */
export function repeatsPress({ target, timeStamp }, isEnterOrSpace) {
  if (isEnterOrSpace && lastKey?.target === target && timeStamp - lastKey.timeStamp < DOUBLE_PRESS_MS) return true;
  lastKey = isEnterOrSpace ? { target, timeStamp } : null;
  clearTimeout(focusTimer); // the player has moved on
  return false;
}

/** After an Enter or Space the focus waits, so that an accidental second one cannot press the next button. */
export function moveFocusOn(focused, move) {
  clearTimeout(focusTimer);
  const wait = lastKey ? lastKey.timeStamp + DOUBLE_PRESS_MS - performance.now() : 0;
  if (wait <= 0) return focusNext(focused, move);
  const left = document.activeElement;
  focusTimer = setTimeout(() => document.activeElement === left && focusNext(focused, move), wait);
}

/** The hint if there is one, and otherwise what the player is likeliest to press next. */
function focusNext(focused, move) {
  const hinted = [...felt.querySelectorAll("[data-hinted]")].find(isEnabled);
  if (!move && !hinted && isEnabled(focused)) return;
  const faceDown = slots().filter((slot) => slot.querySelector(".back"));
  const choices = [hinted, byId("ready"), byId("play-again"), byId("results"), byId("stock"), ...faceDown, ...slots(), byId("left-action")];
  choices.find(isEnabled)?.focus({ preventScroll: true });
}

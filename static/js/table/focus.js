// Where the focus goes after a press, without letting a doubled Enter press what it lands on.

import { byId, felt, isLit, slots } from "./felt.js";

const DOUBLE_PRESS_MS = 700; // slow enough for older hands
let struck = null; // the last Enter or Space, unless another key has come since
let landing;

/** Call for every key. True for an Enter or Space that comes hard on the last one, on the same button. */
export function repeatsPress({ target, timeStamp }, presses) {
  if (presses && struck?.target === target && timeStamp - struck.timeStamp < DOUBLE_PRESS_MS) return true;
  struck = presses ? { target, timeStamp } : null;
  clearTimeout(landing); // the player has moved on
  return false;
}

/** After an Enter or Space it waits until a second would no longer be a double, unless the player moves on. */
export function landFocus(focused, move) {
  clearTimeout(landing);
  const wait = struck ? struck.timeStamp + DOUBLE_PRESS_MS - performance.now() : 0;
  if (wait <= 0) return focusNext(focused, move);
  const left = document.activeElement;
  landing = setTimeout(() => document.activeElement === left && focusNext(focused, move), wait);
}

/** The hint if there is one, and otherwise what the player is likeliest to press next. */
function focusNext(focused, move) {
  const hinted = [...felt.querySelectorAll("[data-hinted]")].filter(isLit).at(-1);
  if (!move && !hinted && isLit(focused)) return;
  const faceDown = slots().filter((slot) => slot.querySelector(".back"));
  const choices = [hinted, byId("play-again"), byId("results"), byId("stock"), ...faceDown, ...slots(), byId("main-action")];
  choices.find(isLit)?.focus({ preventScroll: true });
}

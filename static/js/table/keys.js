// The keyboard. Tab, Enter and Space are the browser's own.

import { byId, felt, slots } from "./felt.js";
import { repeatsPress } from "./focus.js";
import { skip } from "./motion.js";
import { isMoving, press } from "./presses.js";
import { openSettings, settings } from "./settings.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const sending = (...moves) => () => [...felt.elements].findLast((button) => moves.includes(button.value));
const SHORTCUTS = {
  d: sending("draw"),
  t: sending("take"),
  x: sending("discard"),
  f: sending("throw"),
  n: sending("next"),
  h: () => byId("hint"),
};

function shortcut({ key, code, shiftKey }) {
  if (key === "Escape") return sending("put back", "keep");
  if (!settings.shortcuts) return null;
  // A French keyboard, among others, has symbols on its digit keys.
  const digit = /^[1-9]$/.test(key) ? key : !shiftKey && code.match(/^Digit([1-9])$/)?.[1];
  if (digit) return () => slots()[digit - 1];
  // On a keyboard for another script, go by where the key lies.
  const letter = /^\P{ASCII}$/u.test(key) ? code.replace("Key", "") : key;
  return SHORTCUTS[letter.toLowerCase()];
}

/** Anywhere else the arrows scroll, as they always do. */
const arrowsAreFree = (target) =>
  target.matches("button.place") || (!target.matches(".log") && document.documentElement.scrollHeight <= innerHeight);

function moveFocus([down, across]) {
  const from = slots().indexOf(document.activeElement);
  if (from < 0) return slots()[0]?.focus();
  const columns = felt.querySelectorAll(".player .sum").length;
  const column = (from % columns) + across;
  if (column >= 0 && column < columns) slots()[from + down * columns + across]?.focus();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open]") || target.closest("input, textarea, select")) return;
  const find = shortcut(event);
  const presses = key === "Enter" || key === " ";
  const doubled = felt.contains(target) && repeatsPress(event, presses);
  if (doubled || (event.repeat && (find || presses))) {
    event.preventDefault(); // a key held down, or struck twice, is one press
  } else if (presses && isMoving() && !target.closest("a, .bar")) {
    event.preventDefault();
    skip();
  } else if (find) {
    event.preventDefault();
    press(find);
  } else if (key === "?" && settings.shortcuts) {
    event.preventDefault();
    openSettings();
  } else if (key in ARROWS && arrowsAreFree(target)) {
    event.preventDefault();
    moveFocus(ARROWS[key]);
  }
});

// The keyboard. Tab, Enter and Space are the browser's own.

import { byId, felt, slots } from "./felt.js";
import { repeatsPress } from "./focus.js";
import { skip } from "./motion.js";
import { preferences } from "../shared/preferences.js";
import { isMoving, press } from "./presses.js";
import { openSettings } from "./settings.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const buttonFor = (...moves) => () => [...felt.elements].findLast((button) => moves.includes(button.value));
const SHORTCUTS = {
  d: buttonFor("draw"),
  t: buttonFor("take"),
  x: buttonFor("discard"),
  f: buttonFor("throw"),
  n: buttonFor("next"),
  k: buttonFor("knock"),
  h: () => byId("hint"),
};

/** A function that finds the button for this key, if the key is a shortcut. */
function shortcut({ key, code, shiftKey }) {
  if (key === "Escape") return buttonFor("put back", "keep");
  if (!preferences.shortcuts) return null;
  // A French keyboard, among others, has symbols on its digit keys.
  const digit = /^[1-9]$/.test(key) ? key : !shiftKey && code.match(/^Digit([1-9])$/)?.[1];
  if (digit) return () => slots()[digit - 1];
  // On a keyboard with another alphabet, go by where the key lies.
  const letter = /^\P{ASCII}$/u.test(key) ? code.replace("Key", "") : key;
  return SHORTCUTS[letter.toLowerCase()];
}

/** The arrows move among the cards from a card, or where there is nothing for them to scroll. */
const arrowsMoveFocus = (target) =>
  target.matches("button.place") || (!target.matches(".log") && document.documentElement.scrollHeight <= innerHeight);

function moveFocus([down, across]) {
  const from = slots().indexOf(document.activeElement);
  if (from < 0) return slots()[0]?.focus();
  const columns = Number(felt.className.match(/columns-(\d)/)[1]);
  const column = (from % columns) + across;
  if (column >= 0 && column < columns) slots()[from + down * columns + across]?.focus();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open]") || target.closest("input, textarea, select")) return;
  const find = shortcut(event);
  const isEnterOrSpace = key === "Enter" || key === " ";
  const doubled = felt.contains(target) && repeatsPress(event, isEnterOrSpace);
  if (doubled || (event.repeat && (find || isEnterOrSpace))) {
    event.preventDefault(); // a key held down, or struck twice, is one press
  } else if (isEnterOrSpace && isMoving() && !target.closest("a, .bar")) {
    event.preventDefault();
    skip();
  } else if (find) {
    event.preventDefault();
    press(find);
  } else if (key === "?" && preferences.shortcuts) {
    event.preventDefault();
    openSettings();
  } else if (key in ARROWS && arrowsMoveFocus(target)) {
    event.preventDefault();
    moveFocus(ARROWS[key]);
  }
});

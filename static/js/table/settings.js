// The dialog in which the player sets their preferences.

import { open } from "./dialogs.js";
import { KEY, settings } from "./preferences.js";

const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const form = document.getElementById("preferences");
const dialog = document.getElementById("settings");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export { settings };

/** What to multiply durations by. */
export const pace = () => (reducedMotion.matches ? 0 : (PACES[settings.speed] ?? 1));

export const openSettings = () => open(dialog);

form.elements.speed.value = settings.speed;
const switches = form.querySelectorAll("[type=checkbox]");
for (const box of switches) box.checked = settings[box.name];

form.addEventListener("change", () => {
  settings.speed = form.elements.speed.value;
  for (const box of switches) settings[box.name] = box.checked;
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // They still hold until the page is left.
  }
});
form.addEventListener("submit", (event) => event.preventDefault());

const opener = document.getElementById("open-settings");
opener.hidden = false;
opener.addEventListener("click", openSettings);

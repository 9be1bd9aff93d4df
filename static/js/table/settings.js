// The player's preferences, kept in this browser.

import { open } from "./dialogs.js";

const KEY = "golf-settings";
const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const form = document.getElementById("preferences");
const dialog = document.getElementById("settings");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = { speed: "normal", sound: false, shortcuts: true, chime: false, notify: false };

/** What to multiply durations by. */
export const pace = () => (reducedMotion.matches ? 0 : (PACES[settings.speed] ?? 1));

export const openSettings = () => open(dialog);

try {
  Object.assign(settings, JSON.parse(localStorage.getItem(KEY)));
} catch {
  // Storage may be blocked; the defaults serve.
}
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

// The dialog in which the player sets their preferences.

import { open } from "./dialogs.js";
import { preferences, savePreferences } from "../shared/preferences.js";

const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const form = document.getElementById("preferences");
const dialog = document.getElementById("settings");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What to multiply durations by. */
export const pace = () => (reducedMotion.matches ? 0 : (PACES[preferences.speed] ?? 1));

export const openSettings = () => open(dialog);

form.elements.speed.value = preferences.speed;
const switches = form.querySelectorAll("[type=checkbox]");
for (const box of switches) box.checked = preferences[box.name];

form.addEventListener("change", () => {
  const checked = [...switches].map((box) => [box.name, box.checked]);
  savePreferences({ speed: form.elements.speed.value, ...Object.fromEntries(checked) });
});
form.addEventListener("submit", (event) => event.preventDefault());

// A phone's Settings says nothing of keys, unless one is pressed.
addEventListener("keydown", () => dialog.classList.add("with-keyboard"), { capture: true });

const opener = document.getElementById("open-settings");
opener.hidden = false;
opener.addEventListener("click", openSettings);

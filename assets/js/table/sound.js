// The table's sound button, and the light vibration that goes with sound.

import { preferences, savePreferences } from "../shared/preferences.js";

// In milliseconds, on and off by turns.
const VIBRATIONS = { press: 8, knock: [25, 145, 25], birdie: [12, 90, 12], won: [15, 95, 15, 95, 30] };
const button = document.getElementById("sound");
let sounds;

/** If the download fails, the next sound tries again. */
const load = async () => (sounds ??= await import(button.dataset.sounds).catch(() => undefined));
// A browser complains of sound or vibration before the first press.
const isAllowed = () => navigator.userActivation?.hasBeenActive !== false;

/** Whether or not the table's sound is on. */
export function play(name) {
  if (!isAllowed()) return;
  if (sounds) sounds.play(name); // at once, since an iPhone starts its sound only during a press
  else load().then(() => sounds?.play(name));
}

export function vibrate(name) {
  if (preferences.sound && isAllowed() && name in VIBRATIONS) navigator.vibrate?.(VIBRATIONS[name]);
}

export function sound(name) {
  if (preferences.sound && !document.hidden) play(name);
  vibrate(name);
}

const show = () => button.setAttribute("aria-pressed", preferences.sound);
button.hidden = false;
show();
button.addEventListener("click", () => {
  savePreferences({ sound: !preferences.sound });
  show();
  sound("flip");
  vibrate("press");
});
if (preferences.sound || preferences.chime) load();

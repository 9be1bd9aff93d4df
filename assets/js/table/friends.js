// A friends' table, as a player or a watcher has it: its stream, its clock, and what people say.

import { follow } from "../shared/changes.js";
import { byId, felt, words } from "./felt.js";
import "./sheets.js";
import { catchUp } from "./updates.js";
import "./push-offer.js";
import "./your-turn.js";

const SLOW_CHECK_MS = 10000;

follow(`${felt.action}changes/`, catchUp);
addEventListener("offline", () => catchUp());

// The server holds the deadline, and says how long is left. This device's date is never asked.
setInterval(() => {
  const clock = byId("clock");
  if (!clock) return;
  const passed = (performance.now() - (felt.dataset.received ?? 0)) / 1000;
  const seconds = Math.max(0, Math.ceil(clock.dataset.seconds - passed));
  clock.textContent = timeLeft(seconds);
  clock.classList.toggle("short", seconds <= 10);
  // Asking has the computer play for whoever keeps this player waiting.
  if (seconds === 0 && !("yourTurn" in felt.dataset) && "seated" in felt.dataset) catchUp();
}, 500);

function timeLeft(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (!seconds) return "yourTurn" in felt.dataset ? words.playNow : words.timeIsUp;
  if (hours) return words.hours.replace("{hours}", hours);
  return minutes ? words.minutes.replace("{minutes}", minutes) : words.seconds.replace("{seconds}", seconds);
}

// With no clock, a long wait lets this player call the stand-in. The stream does not say when that time comes.
setInterval(() => "soonSlow" in felt.dataset && catchUp(), SLOW_CHECK_MS);

const putOff = new Set(); // questions, which Players still has
const hidePutOff = () => putOff.forEach((id) => byId(id)?.toggleAttribute("hidden", true));
addEventListener("click", ({ target }) => {
  if (target.matches("[data-later]")) putOff.add(target.closest(".question").id);
  hidePutOff();
});
felt.addEventListener("shown", hidePutOff);

// Cards that travel and turn. Durations are in milliseconds at normal speed.

import { felt, lay, makeCard } from "./felt.js";
import { pace } from "./settings.js";
import { sound } from "./sound.js";

const running = new Set();
let skipping = false;

/** End all motion now. Whatever was waiting on it runs straight through, until `resume`. */
export function skip() {
  skipping = true;
  running.forEach((animation) => animation.finish());
}

export function resume() {
  skipping = false;
}

export const isAnimating = () => pace() > 0 && !skipping && !document.hidden;

export async function animate(element, frames, duration, delay = 0) {
  if (!isAnimating()) return;
  const timing = { duration: duration * pace(), delay: delay * pace(), easing: "ease-in-out", fill: "backwards" };
  const animation = element.animate(frames, timing);
  running.add(animation);
  await animation.finished.catch(() => {});
  running.delete(animation);
}

addEventListener("visibilitychange", () => running.forEach((animation) => animation.finish()));

export const pause = (duration) => animate(felt, [], duration);
export const pulse = (element) => animate(element, { scale: [1, 1.3, 1] }, 260);
export const appear = (element) => animate(element, { opacity: [0, 1], translate: ["0 0.5rem", "0 0"] }, 220);
export const nudge = (element) => animate(element, { translate: ["0", "-3px", "3px", "0"] }, 160);
export const unfold = (card, duration) => animate(card, { scale: ["0 1", "1 1"] }, duration);

/** Slide a card that is already where it belongs in from another place. */
export async function arrive(card, from, duration, delay = 0) {
  const [start, end] = [from, card].map((element) => element.getBoundingClientRect());
  const x = start.x + start.width / 2 - end.x - end.width / 2;
  const y = start.y + start.height / 2 - end.y - end.height / 2;
  const frames = { translate: [`${x}px ${y}px`, "0 0"], scale: [start.width / end.width, 1] };
  card.classList.add("lifted");
  await animate(card, frames, duration, delay);
  card.classList.remove("lifted");
}

/** Carry a card between places. What lay at the far end stays in sight until it is covered. */
export async function carry(code, from, to, duration) {
  if (isAnimating()) {
    const card = makeCard(code);
    const { x, y, width, height } = to.getBoundingClientRect();
    Object.assign(card.style, { left: `${x}px`, top: `${y}px`, fontSize: `${width}px`, height: `${height}px` });
    card.classList.add("flying");
    document.body.append(card);
    await arrive(card, from, duration);
    card.remove();
  }
  if (!skipping) sound(to.id === "hand" ? "slide" : "place");
  lay(to, code);
}

export async function turnUp(place, code, duration) {
  if (isAnimating()) sound("flip");
  await animate(place.querySelector(".card"), { scale: ["1 1", "0 1"] }, duration / 2);
  await unfold(lay(place, code), duration / 2);
}

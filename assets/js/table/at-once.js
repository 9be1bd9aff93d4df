// A press moves its cards at once, without waiting for the reply. A card that is not known travels face down.

import { byId, clear, codeAt, felt, slots } from "./felt.js";
import { carry, isAnimating } from "./motion.js";

const PICK_UP_MS = 180;
const SWAP_MS = 260;

/** Presses that only move the player's card between a pile and their hand. */
export const CARD_PATHS = {
  draw: ["stock", "hand"],
  take: ["pile", "hand"],
  keep: ["pile", "hand"],
  discard: ["hand", "pile"],
  throw: ["hand", "pile"],
  "put back": ["hand", "pile"],
};

/** Whether the table on screen shows a press that the server's next one has yet to confirm. */
export const hasBegun = () => "begun" in felt.dataset;

/** Once the cards have landed, it gives a function that puts them back. */
export async function begin(move) {
  const [verb, slot] = move.split(" ");
  const [hand, pile, place] = [byId("hand"), byId("pile"), slots()[slot]];
  if ("puzzle" in felt.dataset || !(place || move in CARD_PATHS)) return null;
  const touched = [hand, pile, place].filter(Boolean);
  const before = touched.map((each) => each.innerHTML);
  felt.dataset.begun = "";
  if (!place) {
    const [from, to] = CARD_PATHS[move].map(byId);
    if (from.querySelector(".card")) await send(from, to, PICK_UP_MS);
  } else if (verb === "swap") {
    await Promise.all([send(place, pile, SWAP_MS), send(hand, place, SWAP_MS)]);
  } else if (isAnimating()) {
    place.querySelector(".card").classList.add("turning");
  }
  return () => {
    delete felt.dataset.begun;
    touched.forEach((each, index) => (each.innerHTML = before[index]));
  };
}

function send(from, to, duration) {
  const code = codeAt(from);
  if (from.id !== "stock") clear(from);
  return carry(code, from, to, duration);
}

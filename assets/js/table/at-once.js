// A press moves its cards at once, without waiting for the reply. A card that is not known travels face down.

import { byId, clear, codeAt, felt, lay, makeCard, slots } from "./felt.js";
import { arrive, carry, isAnimating } from "./motion.js";
import { sound, vibrate } from "./sound.js";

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
  vibrate("press");
  if (!place) {
    await slide(...CARD_PATHS[move].map(byId));
  } else if (verb === "swap") {
    place.classList.add("swapped");
    await Promise.all([send(place, pile), send(hand, place)]);
  } else if (isAnimating()) {
    place.querySelector(".card").classList.add("turning");
  }
  return () => {
    delete felt.dataset.begun;
    place?.classList.remove("swapped");
    touched.forEach((each, index) => (each.innerHTML = before[index]));
  };
}

/** The card is put in its place first, so that a quick reply can be shown while it is still sliding there. */
function slide(from, to) {
  if (!from.querySelector(".card")) return;
  const card = lay(to, codeAt(from));
  if (from.id !== "stock") clear(from);
  if (from.id === "pile" && felt.dataset.beneath) from.append(makeCard(felt.dataset.beneath));
  sound(to.id === "pile" ? "place" : "slide");
  return arrive(card, from, PICK_UP_MS);
}

function send(from, to) {
  const code = codeAt(from);
  clear(from);
  return carry(code, from, to, SWAP_MS);
}

// The parts of the table, and how to change what they show.

import { Idiomorph } from "idiomorph";
import { byId, parsePage } from "../shared/dom.js";

export const felt = document.getElementById("felt");
export { byId };
export const words = byId("table-words").dataset;
export const amongFriends = "sitting" in felt.dataset;
export const parseFelt = (html) => parsePage(html).getElementById("felt");
export const revision = () => felt.elements.revision.value;
export const isEnabled = (button) => button?.isConnected && !button.hasAttribute("aria-disabled");
export const slots = () => [...felt.querySelectorAll(".player button.place")];

export const playerAt = (table) => table.querySelector(".player")?.dataset.seat;

const numberOf = (seat) => Number(seat.dataset.seat);

/** By number, as the server's steps name them. */
export const seats = () => [...felt.querySelectorAll(".seat")].sort((a, b) => numberOf(a) - numberOf(b));

/** Whether a step was made by the player at this screen. */
export const isOwn = (step) => !step.standIn && Boolean(felt.querySelector(`.player[data-seat="${step.seat}"]`));

/** A card from its code, such as "KS"; face down without one. */
export function makeCard(code) {
  const card = document.createElement("span");
  card.ariaHidden = "true";
  card.translate = false;
  card.className = code ? `card rank-${code[0]} suit-${code[1]}` : "card back";
  if (code) card.appendChild(document.createElement("b")).textContent = words[`rank${code[0]}`] ?? code[0];
  return card;
}

export const codeAt = (place) => place.querySelector(".card")?.dataset.card ?? null;

export function lay(place, code) {
  const card = makeCard(code);
  if (code) card.dataset.card = code;
  place.replaceChildren(card);
  return card;
}

export const clear = (place) => place.replaceChildren();

/** Write one column's sum under it, as the server worked it out. */
export function showSum(seat, grid, column) {
  const sum = seat.querySelectorAll(".sum")[column];
  const cancelled = grid.cancelled[column];
  const newlyCancelled = cancelled && !sum.classList.contains("cancelled");
  sum.textContent = grid.sums[column];
  sum.classList.toggle("cancelled", cancelled);
  seat.querySelectorAll(".place").forEach((place, slot) => {
    if (slot % grid.sums.length !== column) return;
    place.classList.toggle("ticked", grid.ticked.includes(slot));
    place.classList.toggle("cancelled", cancelled || grid.ticked.includes(slot));
  });
  return { sum, newlyCancelled };
}

export function showPrompt(text) {
  byId("prompt").textContent = text;
  byId("prompt").parentElement.className = "prompt";
}

/** An alert is read out whenever it is written, so the same words are not written twice. */
export function showConnection(text) {
  if (byId("connection").textContent !== text) byId("connection").textContent = text;
}

/** Morphing keeps the same buttons in place, and with them the focus and a finger's press. */
export function showTable(next) {
  const announcements = next.querySelector("#announcements");
  if (announcements) {
    announcements.remove();
    Idiomorph.morph(byId("announcements"), announcements);
  }
  Idiomorph.morph(felt, next);
  htmx.process(felt);
  felt.dispatchEvent(new Event("shown"));
}

const KEPT_LINES = 40;

export function announce(text) {
  const announcer = byId("announcer");
  announcer.appendChild(document.createElement("p")).textContent = text;
  if (announcer.children.length > KEPT_LINES) announcer.firstElementChild.remove();
}

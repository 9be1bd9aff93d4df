// Acts out the server's steps on the old table, so that nothing shows before its moment.

import { hasBegun } from "./at-once.js";
import { announce, byId, clear, codeAt, felt, isOwn, lay, seats, showPrompt, showSum, words } from "./felt.js";
import { arrive, carry, isAnimating, pause, pulse, turnUp } from "./motion.js";
import { pace } from "./settings.js";
import { sound } from "./sound.js";

// In milliseconds. The opponents take no longer than this in all, unless that would make their turns too quick to follow.
const LONGEST_WAIT = 1800;
const SHORTEST_TURN = 500;
const LONGEST_TURN = 1000;
// How long these take, as a share of an opponent's turn.
const FLIP = 0.2;
const OWN_TURN = 0.3;

/** How each kind of step is acted out. A game with steps of its own adds them. */
export const acts = { deal, flip, turn, say, reveal };

export const places = (seat) => [...seat.querySelectorAll(".place")];

export async function actOut(steps) {
  const shares = steps.map((step) => ({ flip: FLIP, turn: isOwn(step) ? OWN_TURN : 1 })[step.act] ?? 0);
  const wait = Math.max(LONGEST_WAIT, SHORTEST_TURN * shares.filter((share) => share === 1).length);
  const started = performance.now();
  for (const [index, step] of steps.entries()) {
    // Worked out afresh for each step, so that a slow phone makes up the time it loses.
    const timeLeft = Math.max(0, wait - (performance.now() - started) / (pace() || 1));
    const sharesLeft = shares.slice(index).reduce((sum, share) => sum + share) || 1;
    await acts[step.act](step, Math.min(LONGEST_TURN, timeLeft / sharesLeft));
    if (step.text) announce(step.text);
  }
}

export function dealCards() {
  const cards = [...felt.querySelectorAll(".seat .card, #pile .card")];
  return Promise.all(cards.map((card, index) => arrive(card, byId("stock"), 260, (index * 340) / cards.length)));
}

async function deal(step) {
  felt.dataset.phase = "deal";
  felt.querySelector(".scores-so-far")?.remove();
  felt.querySelectorAll(".out, .marked").forEach((element) => element.classList.remove("out", "marked"));
  felt.querySelectorAll(".caption").forEach(clear);
  byId("hole-number").textContent = step.number;
  byId("stock-count").textContent = step.stock;
  showPrompt(words.dealing);
  seats().forEach((seat, index) => {
    places(seat).forEach((place, slot) => lay(place, step.grids[index].cards[slot]));
    showSums(seat, step.grids[index]);
  });
  lay(byId("pile"), step.discard);
  sound("deal");
  await dealCards();
}

async function flip(step, turnTime) {
  const seat = seats()[step.seat];
  showPrompt(words.firstCards);
  await turnUp(places(seat)[step.slot], step.grid.cards[step.slot], FLIP * turnTime);
  showSums(seat, step.grid);
}

async function turn(step, turnTime) {
  const seat = seats()[step.seat];
  const [hand, pile, place] = [byId("hand"), byId("pile"), places(seat)[step.slot]];
  seat.querySelector(".marked")?.classList.remove("marked");
  seat.classList.add("playing");
  const seenInHand = felt.dataset.source === step.source && hand.querySelector(".card");
  delete felt.dataset.source;
  if (!isOwn(step)) await (seenInHand ? showHeld(step, turnTime) : pickUp(step, turnTime));

  const duration = OWN_TURN * turnTime;
  const stillHeld = hand.firstElementChild;
  clear(hand);
  if (step.swaps && isOwn(step) && hasBegun()) {
    lay(place, step.grid.cards[step.slot]);
    if (!codeAt(pile)) await turnUp(pile, step.thrown, duration);
  } else if (step.swaps) {
    clear(place);
    await Promise.all([carry(step.grid.cards[step.slot], hand, place, duration), carry(step.thrown, place, pile, duration)]);
  } else {
    const thrown = stillHeld && carry(step.thrown, hand, pile, duration);
    await Promise.all([thrown, place && turnUp(place, step.grid.cards[step.slot], duration)]);
  }
  showSums(seat, step.grid);
  if (step.out) {
    seat.classList.add("out");
    sound("out");
  }
  if (!isOwn(step)) {
    place?.classList.add("marked");
    seat.querySelector(".caption")?.replaceChildren(step.caption);
    await pause(0.1 * turnTime);
  }
  seat.classList.remove("playing");
  byId("holder").textContent = words.inHand;
}

/** A friend's drawn card has lain face down in their hand while they thought. */
async function showHeld(step, turnTime) {
  if (codeAt(byId("hand")) || !step.held) return;
  await turnUp(byId("hand"), step.held, 0.2 * turnTime);
  await pause(0.25 * turnTime);
}

async function pickUp(step, turnTime) {
  const [stock, pile] = [byId("stock"), byId("pile")];
  showPrompt((step.source === "stock" ? words.draws : words.takes).replace("{name}", () => step.name));
  byId("holder").textContent = step.name;
  byId("stock-count").textContent = step.stock;
  if (step.beneath) lay(pile, step.beneath);
  else clear(pile);
  await carry(step.held, step.source === "stock" ? stock : pile, byId("hand"), 0.28 * turnTime);
  await pause(0.32 * turnTime);
}

/** The line stays until the new table takes its place. */
function say({ html }) {
  felt.querySelector(".said")?.remove();
  felt.insertAdjacentHTML("beforeend", html);
  announce(felt.querySelector(".said").textContent.trim());
}

async function reveal({ grids }) {
  showPrompt(words.turnedUp);
  await pause(250);
  for (const column of grids[0].sums.keys()) {
    await Promise.all(seats().map((seat, index) => addUp(seat, grids[index], column)));
  }
  seats().forEach((seat, index) => showSums(seat, grids[index]));
}

async function addUp(seat, grid, column) {
  const turning = places(seat).map(
    (place, slot) => slot % grid.sums.length === column && !codeAt(place) && turnUp(place, grid.cards[slot], 220),
  );
  await Promise.all(turning);
  await pulse(showColumn(seat, grid, column));
}

export function showSums(seat, grid) {
  grid.sums.forEach((_, column) => showColumn(seat, grid, column));
  seat.querySelector(".showing").textContent = grid.points;
  seat.querySelector(".extras")?.replaceChildren(grid.extras);
  seat.dispatchEvent(new CustomEvent("summed", { bubbles: true, detail: grid }));
}

function showColumn(seat, grid, column) {
  const { sum, newlyCancelled } = showSum(seat, grid, column);
  if (newlyCancelled && isAnimating()) {
    sound("cancel");
    pulse(sum);
  }
  return sum;
}

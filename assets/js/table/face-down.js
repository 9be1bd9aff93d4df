// What a table needs only where the cards stay face down: the knock, the showdown and the hand-over.

import { byId, clear, codeAt, felt, isOwn, lay, playerAt, seats, showPrompt, words } from "./felt.js";
import { animate, isAnimating, pause, pulse, turnUp } from "./motion.js";
import { sound } from "./sound.js";
import { acts, places, showSums } from "./steps.js";

// In milliseconds.
const SHOWDOWN = 7000; // at most, for all the seats
const SHOWING = 2200; // for one of them
const KNOCK_SHOWS = 1300;
const TO_READ = 900; // what a turn did, before the showdown or the hand-over
const GATHERING = 120000; // at most, for people round one phone to look up
const SAID_ONCE = 5000; // from memory, for a screen reader to pick up what was said

// Who has seen each card, as a step leaves its grid.
felt.addEventListener("summed", ({ target: seat, detail: grid }) => {
  places(seat).forEach((place, slot) => {
    if (codeAt(place) !== grid.cards[slot]) lay(place, grid.cards[slot]);
    for (const [name, value] of [["seenBy", grid.seenBy[slot]], ["tag", grid.tags[slot]]]) {
      if (value) place.dataset[name] = value;
      else delete place.dataset[name];
    }
    place.classList.toggle("ticked", grid.ticked.includes(slot));
    place.classList.toggle("cancelled", grid.ticked.includes(slot));
  });
});

acts.knock = async (step) => {
  const seat = seats()[step.seat];
  byId("knocking")?.removeAttribute("open");
  showPrompt(step.text);
  showSums(seat, step.grid);
  seat.classList.add("out");
  seat.querySelector(".marked")?.classList.remove("marked");
  seat.querySelector(".caption")?.replaceChildren();
  felt.classList.add("last-round");
  sound("knock");
  if (!isAnimating()) return;
  const banner = Object.assign(document.createElement("p"), { className: "knocked", ariaHidden: "true" });
  banner.textContent = step.caption;
  document.body.append(banner);
  await animate(banner, { scale: [1.5, 0.95, 1.25, 0.95, 1] }, 420);
  await pause(KNOCK_SHOWS - 420);
  banner.remove();
};

const actOutTurn = acts.turn;
acts.turn = async (step, time) => {
  await actOutTurn(step, time);
  if (!felt.matches(".last-round") && !(isOwn(step) && felt.matches(".passed-round"))) return;
  showPrompt(step.text);
  await pause(TO_READ);
};

/** Round one phone, the others have been looking away. */
async function gather() {
  const call = Object.assign(document.createElement("button"), { className: "all-look", textContent: words.allLook });
  call.addEventListener("click", () => felt.getAnimations().forEach((waiting) => waiting.finish()));
  call.addEventListener("keydown", (event) => event.stopPropagation()); // or Enter would skip the showdown
  document.body.append(call);
  call.focus();
  await pause(GATHERING);
  call.remove();
}

acts.show = async (step) => {
  if (felt.matches(".passed-round:not(.showdown)") && isAnimating()) await gather();
  const [seat, time] = [seats()[step.seat], Math.min(SHOWING, SHOWDOWN / seats().length)];
  const count = seat.querySelector(".showing");
  felt.classList.add("showdown");
  felt.classList.remove("last-round");
  for (const place of felt.querySelectorAll(".seat .place")) {
    place.classList.remove("marked");
    delete place.dataset.tag;
  }
  seat.classList.add("counting");
  showPrompt(step.caption);
  count.textContent = "";
  await pause(0.12 * time);
  for (const [slot, place] of places(seat).entries()) {
    delete place.dataset.seenBy;
    await (codeAt(place) ? pulse(place) : turnUp(place, step.grid.cards[slot], 0.15 * time));
    count.textContent = step.counts[slot];
  }
  showSums(seat, step.grid);
  showPrompt(step.text);
  await Promise.all([pulse(count), pause(0.3 * time)]);
  seat.classList.replace("counting", "counted");
};

// The question stays open while friends come and go, and closes with the player's next press or turn.
let askedAt = null;
const turnNow = () => felt.dataset.yourTurn && `${playerAt(felt)} ${felt.dataset.yourTurn}`;
felt.addEventListener("submit", () => (askedAt = null));
felt.addEventListener("toggle", ({ target }) => {
  if (!target.open) return;
  askedAt = turnNow();
  byId("play-on").focus({ preventScroll: true });
}, true);

function playOn() {
  askedAt = null;
  byId("knocking").open = false;
  byId("knocking").firstElementChild.focus({ preventScroll: true });
}

felt.addEventListener("click", (event) => {
  const question = byId("knocking");
  if (!question?.open || event.target.closest("#knock")) return;
  // Any other press only puts the question away, so that a slip never plays a card.
  event.preventDefault();
  event.stopPropagation();
  if (event.target.closest("#play-on") || !event.target.closest("#knocking div")) playOn();
}, true);

addEventListener("keydown", ({ key }) => key === "Escape" && byId("knocking")?.open && playOn());

felt.addEventListener("shown", () => {
  if (askedAt && askedAt === turnNow() && byId("knocking")) byId("knocking").open = true;
  // What was said to the last person would name the card that they drew.
  if (felt.matches(".handing-over")) {
    clear(byId("announcer"));
    clear(byId("sheet-body"));
  }
});

// From memory, what has been said cannot be read again.
if (felt.matches(".from-memory")) {
  const forget = ({ addedNodes }) => addedNodes.forEach((line) => setTimeout(() => line.remove(), SAID_ONCE));
  new MutationObserver((changes) => changes.forEach(forget)).observe(byId("announcer"), { childList: true });
}

// The page is loaded afresh after Back, and must show nobody's cards meanwhile.
addEventListener("pagehide", () => felt.matches(".passed-round") && clear(felt));

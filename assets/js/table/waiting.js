// While a player waits for the others: telling one of them, and the offer of pushes.

import { byId, felt } from "./felt.js";

const LONG_WAIT_MS = 20000;

// With no share sheet, the form opens a line to copy.
addEventListener("submit", (event) => {
  if (event.target !== byId("telling") || !navigator.share) return;
  event.preventDefault();
  event.stopPropagation();
  const { line, link } = event.submitter.dataset;
  navigator.share({ text: line, url: link }).catch(() => {}); // they may cancel
}, true);

// It is made once on a page, after the player has moved, and only for a wait that is long.
const offer = document.querySelector(".push-offer");
let [moved, offered, timer] = [false, false, null];

function makeOffer() {
  offer.classList.add("made");
  offered = true;
}

felt.addEventListener("submit", () => (moved = true));
felt.addEventListener("shown", () => {
  if (!offer) return;
  if (!moved || "yourTurn" in felt.dataset || !("seated" in felt.dataset)) {
    timer = clearTimeout(timer);
    offer.classList.remove("made");
  } else if (!offered) {
    if ("longWait" in felt.dataset) makeOffer();
    else timer ??= setTimeout(makeOffer, LONG_WAIT_MS);
  }
});

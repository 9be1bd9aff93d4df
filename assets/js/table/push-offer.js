// The moment for the offer of pushes.

import { preferences, savePreferences } from "../shared/preferences.js";
import { felt } from "./felt.js";

const LONG_WAIT_MS = 20000;
const BETWEEN_OFFERS_MS = 12 * 60 * 60 * 1000;

// It is made after the player has moved, and only for a wait that is long.
const offer = document.querySelector(".push-offer");
let [moved, timer] = [false, null];

function makeOffer() {
  offer.classList.add("made");
  savePreferences({ pushOfferedAt: Date.now() });
}

felt.addEventListener("submit", () => (moved = true));
felt.addEventListener("shown", () => {
  if (!offer || offer.hidden) return;
  if (!moved || "yourTurn" in felt.dataset || !("seated" in felt.dataset)) {
    timer = clearTimeout(timer);
    offer.classList.remove("made");
  } else if (Date.now() - (preferences.pushOfferedAt ?? 0) > BETWEEN_OFFERS_MS) {
    if ("longWait" in felt.dataset) makeOffer();
    else timer ??= setTimeout(makeOffer, LONG_WAIT_MS);
  }
});

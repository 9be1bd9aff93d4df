// Once the game has ended a keeper's page has no form, but a correction may still wait to be sent.

import { sendAll, sendOpenly, showPad, unsent } from "./outbox.js";

if (unsent().length) {
  const outcome = await sendAll();
  if (outcome === "sent") showPad();
  else if (outcome !== "no signal") sendOpenly(outcome);
}

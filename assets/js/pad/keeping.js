// Keeps a copy of a pad in play, so that its keeper can open it again with no signal.

import { fetchCopy, kept, PAD, replaceCache } from "../shared/copies.js";
import { parsePage } from "../shared/dom.js";
import { renewPad, unsent } from "./outbox.js";

const { pad } = document.getElementById("pad").dataset;

async function keep() {
  const copy = await fetchCopy(pad);
  const page = parsePage(await copy.clone().text());
  const files = [...page.querySelectorAll("[rel=stylesheet], script[src]")].map((each) => each.href ?? each.src);
  if (page.querySelector("#entry")) await replaceCache(PAD, [copy], files);
  else if (await kept(pad)) await caches.delete(PAD); // it has ended
}

// Without a signal, or room to store it, any earlier copy stays.
const tryToKeep = () => globalThis.caches && keep().catch(() => {});

addEventListener("renewed", tryToKeep);
addEventListener("visibilitychange", async () => document.hidden || (await kept(pad)) || tryToKeep());
if (document.getElementById("copied")) addEventListener("online", () => unsent().length || renewPad());
else tryToKeep();

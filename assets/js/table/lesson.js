// The lesson is stored nowhere, so its address keeps the place.

import { felt } from "./felt.js";

felt.addEventListener("shown", () => {
  history.replaceState(history.state, "", felt.action);
  // Large print and Sign in lead back here.
  for (const link of document.querySelectorAll("[href*='?next=']")) link.search = `?next=${location.pathname}`;
});

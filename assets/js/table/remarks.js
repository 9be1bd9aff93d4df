// What is said at the table is read out once to a screen reader.

import { announce, felt } from "./felt.js";

const said = new Set();

felt.addEventListener("shown", () => {
  for (const remark of document.querySelectorAll(".remark")) {
    if (!said.has(remark.id)) announce(remark.textContent.trim());
    said.add(remark.id);
  }
});

// The keys of Score a hand. The last card sends the form.

import { addRank, deleteRank, form, isWholeHand } from "./pad/hands.js";

const [field, keys] = [form.elements.cards, document.getElementById("ranks")];
keys.hidden = false;
keys.addEventListener("click", ({ target: { dataset: key } }) => {
  if (key.key) deleteRank(field);
  if (!key.rank) return;
  addRank(field, key.rank);
  if (isWholeHand(field)) form.requestSubmit();
});

// The rules, the log, the discard pile and New Match open over the table.

import { felt, showConnection } from "./felt.js";

const sheet = document.getElementById("sheet");

sheet.addEventListener("htmx:afterSwap", () => {
  sheet.ariaLabel = sheet.querySelector("h1").textContent;
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  addEventListener(failure, ({ target }) => target !== felt && showConnection("That did not load. Try again soon."));
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", (event) => {
    const onBackdrop = event.target === dialog;
    if (!onBackdrop && !event.target.matches("[data-closes]")) return;
    event.preventDefault();
    dialog.close();
  });
}

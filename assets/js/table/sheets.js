// The rules, the log, the discard pile and New Match open over the table.

import { open } from "./dialogs.js";
import { felt, showConnection, words } from "./felt.js";

const sheet = document.getElementById("sheet");

sheet.addEventListener("htmx:afterSwap", () => {
  sheet.ariaLabel = sheet.querySelector("h1").textContent;
  open(sheet);
  sheet.scrollTop = 0;
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  addEventListener(failure, ({ target, detail }) => {
    if (target === felt) return;
    const matchIsLost = target.matches("a") && [404, 422].includes(detail.xhr.status);
    if (matchIsLost) location.reload(); // the page will say why
    else showConnection(words.notLoaded);
  });
}

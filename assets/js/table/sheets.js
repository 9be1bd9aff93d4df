// The rules, the log, the discard pile and New Match open over the table.

import { kept } from "../shared/copies.js";
import { parsePage } from "../shared/dom.js";
import { open } from "./dialogs.js";
import { byId, felt, showConnection, words } from "./felt.js";

const sheet = document.getElementById("sheet");

function showSheet() {
  sheet.ariaLabel = sheet.querySelector("h1").textContent;
  open(sheet);
  sheet.scrollTop = 0;
}
sheet.addEventListener("htmx:afterSwap", showSheet);

/** With no signal, a link's data-copy names a kept page that says the same. */
async function showCopy({ dataset }) {
  const copy = dataset.copy && (await kept(dataset.copy));
  if (!copy) return showConnection(words.notLoaded);
  const page = parsePage(await copy.text());
  byId("sheet-body").replaceChildren(page.querySelector(".sheet"));
  showSheet();
}

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  addEventListener(failure, ({ target, detail }) => {
    if (target === felt) return;
    const matchIsLost = target.matches("a") && [404, 422].includes(detail.xhr.status);
    if (matchIsLost) location.reload(); // the page will say why
    else showCopy(target);
  });
}

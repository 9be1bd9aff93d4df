// As the choices change, the server draws the start screen again, and the parts that follow them are renewed.

import { parsePage } from "./shared/dom.js";

const form = document.getElementById("start");
const link = document.getElementById("link");
const copy = form.querySelector("[data-copies]");
const copyLabel = copy.textContent;
const RULE_FIELDS = "#house-rules :is(select, input[name]):not(#set-name)";
let request;
let drawn = asDrawn(document);

/** The link that the server wrote on a page, and the choices that it wrote it for. */
function asDrawn(page) {
  const original = page.getElementById("start").cloneNode(true);
  original.reset(); // a browser may have put back what was typed before
  const choices = new FormData(original);
  // A number that the server refused is still in its field, but not in the link.
  const doubted = original.querySelector("#chosen .error") ? original.querySelectorAll("[type=number]") : [];
  for (const field of doubted) if (field.value) choices.delete(field.name);
  return { link: page.getElementById("link").defaultValue, choices };
}

const chosen = (selector) => [...form.querySelectorAll(selector)].filter((field) => field.type !== "radio" || field.checked);
const isNew = (field) => field.value !== drawn.choices.get(field.name);
const badRule = () => chosen(RULE_FIELDS).find((field) => !field.validity.valid);

/** The server reads a field in an address as it does in a form, and after `rules`. So no link need wait for it. */
function withFields(address, fields) {
  const url = new URL(address);
  for (const field of fields) url.searchParams.delete(field.name);
  for (const field of fields) url.searchParams.append(field.name, field.value);
  if (fields.length) url.searchParams.delete("set_name"); // which named other rules
  return url.href;
}

function showLink() {
  const address = badRule() ? "" : withFields(drawn.link, chosen(RULE_FIELDS).filter(isNew));
  if (link.value !== address) link.value = address;
}

link.placeholder = document.getElementById("words").dataset.checkNumber;
addEventListener("pageshow", showLink);
form.addEventListener("input", () => {
  showLink();
  copy.textContent = copyLabel;
});

// This runs before site.js copies the link.
copy.addEventListener("click", (event) => {
  showLink();
  if (badRule()?.reportValidity() === false) event.stopPropagation();
});

form.addEventListener("change", async ({ target }) => {
  if (target.matches("#set-name, [data-carried]")) return;
  const choices = new URLSearchParams(new FormData(form));
  for (const field of ["csrfmiddlewaretoken", "resend_token", "set_name"]) choices.delete(field);
  request?.abort();
  request = new AbortController();
  try {
    const response = await fetch(`${form.action}?${choices}`, { signal: request.signal });
    renew(parsePage(await response.text()));
    // Back and Reload then bring up the same rules, with their pictures and link.
    if (document.getElementById("house-rules").open) history.replaceState(null, "", response.url);
  } catch {
    // Deal sends the form itself, so it is right even if the picture is out of date.
  }
});

function renew(page) {
  keepingInPlace(document.activeElement, () => {
    for (const part of page.querySelectorAll("[data-follows]")) {
      const shown = document.getElementById(part.id);
      if (shown.innerHTML !== part.innerHTML) shown.replaceChildren(...part.childNodes);
    }
  });
  drawn = asDrawn(page);
  showLink();
}

/** A part above may grow, which must not move what is under the player's finger. */
function keepingInPlace(element, change) {
  const anchor = form.contains(element) && element.closest("details") ? element : document.getElementById("house-rules");
  const before = anchor.getBoundingClientRect().top;
  change();
  if (anchor.isConnected && scrollY > 0) scrollBy(0, anchor.getBoundingClientRect().top - before);
}

// A link to another game or set, or to play with friends, must keep what has only just been chosen.
form.addEventListener("click", ({ target }) => {
  const followed = target.closest("[data-follows] a");
  if (!followed) return;
  const options = chosen(":is(select, [type=radio]):not(#house-rules *)");
  followed.href = withFields(followed.href, [
    ...chosen("[data-carried]"),
    ...(options.some(isNew) ? options : []),
    ...(followed.closest("#with-friends") ? chosen(RULE_FIELDS).filter(isNew) : []),
  ]);
});

// Enter would otherwise press the form's first button, which deals.
document.getElementById("set-name").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  document.getElementById("keep").click();
});

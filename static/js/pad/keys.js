// The large keys of a score pad, which move from player to player by themselves.

import { addRank, deleteRank, form, isWholeHand } from "./hands.js";

const byId = (id) => document.getElementById(id);
const [digits, ranks, hundreds, go] = ["digits", "ranks", "hundreds", "go"].map(byId);

export const words = byId("pad-words").dataset;
export const fields = [...form.querySelectorAll(".score-field input")];

let current;
let fresh; // the next key replaces what the field holds

const isBlank = (field) => field.required && !/[^\s−-]/.test(field.value);
const isHand = (field) => /[a-z]|\S[\s/]+\S/i.test(field.value);
const isUnfinished = (field) => isBlank(field) || (isHand(field) && !isWholeHand(field));
export const isComplete = () => !fields.some(isUnfinished);

export function choose(field) {
  [current, fresh] = [field, true];
  hundreds.setAttribute("aria-pressed", "false");
  show();
  field.scrollIntoView({ block: "nearest" });
}

/** To the next player who has no score. Nobody is passed over. */
export function moveOn() {
  const from = fields.indexOf(current);
  const next = [...fields.slice(from), ...fields.slice(0, from)].find(isUnfinished);
  if (next !== current) choose(next ?? current);
  if (document.activeElement.matches(".score-field input")) current.focus();
}

function show() {
  for (const field of fields) {
    field.parentElement.classList.toggle("current", field === current);
    field.parentElement.classList.toggle("has-hand", isHand(field) || (field === current && !ranks.hidden));
  }
  go.textContent = isComplete() ? words.save : words.next;
}

function typeDigit(digit) {
  const most = hundreds.getAttribute("aria-pressed") === "true" ? 3 : 2;
  current.value = (fresh || isHand(current) ? "" : current.value) + digit;
  fresh = false;
  if (current.value.replace(/\D/g, "").length >= most) moveOn();
}

function typeRank(rank) {
  if (fresh && !isHand(current)) current.value = "";
  addRank(current, rank);
  fresh = false;
  if (!isWholeHand(current)) return;
  explain(current);
  moveOn();
}

/** With no signal it is explained later, on the card. */
async function explain(field) {
  const address = `${form.dataset.explain}&cards=${encodeURIComponent(field.value)}`;
  const reply = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
  const drawn = new DOMParser().parseFromString(reply?.ok ? await reply.text() : "", "text/html");
  byId("explained").replaceChildren(...drawn.body.children);
}

const KEYS = {
  sign() {
    const number = isHand(current) ? "" : current.value.trim();
    current.value = /^[−-]/.test(number) ? number.slice(1) : `−${number}`;
    fresh = false;
  },
  delete() {
    if (!current.value) choose(fields[Math.max(0, fields.indexOf(current) - 1)]);
    if (isHand(current)) deleteRank(current);
    else current.value = current.value.slice(0, -1);
    fresh = false;
  },
  hundreds: () => hundreds.setAttribute("aria-pressed", hundreds.getAttribute("aria-pressed") !== "true"),
  switch() {
    [digits.hidden, ranks.hidden, hundreds.hidden] = [ranks.hidden, digits.hidden, ranks.hidden];
    byId("switch").textContent = ranks.hidden ? words.cards : words.numbers;
    fresh = true;
  },
};

form.addEventListener("click", ({ target: { dataset: key } }) => {
  if (key.digit) typeDigit(key.digit);
  else if (key.rank) typeRank(key.rank);
  else if (key.key) KEYS[key.key]();
  else return;
  form.dispatchEvent(new Event("input"));
});
form.addEventListener("input", show);

for (const field of fields) {
  field.inputMode = "none"; // a phone's own keyboard would cover these keys
  field.addEventListener("focus", () => {
    choose(field);
    field.select();
  });
}
for (const part of [digits, hundreds, byId("switch")]) part.hidden = false;

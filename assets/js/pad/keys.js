// The large keys of a score pad, which move from player to player by themselves.

import { byId, parsePage } from "../shared/dom.js";
import { addRank, deleteRank, form, isWholeHand } from "./hands.js";

const [digits, ranks, hundreds, go, out] = ["digits", "ranks", "hundreds", "go", "out"].map(byId);

export const words = byId("pad-words").dataset;
export const fields = [...form.querySelectorAll(".score-field input")];

let current;
let replaceWith; // until a digit is typed, what it follows in place of all that the field holds
let full; // the last score is in, so one more digit is a slip

const isBlank = (field) => field.required && !/[^\s−-]/.test(field.value);
const isHand = (field) => /[a-z]|\S[\s/]+\S/i.test(field.value);
export const isComplete = () => !fields.some(isBlank);

export function choose(field) {
  [current, replaceWith, full] = [field, "", false];
  hundreds.setAttribute("aria-pressed", "false");
  show();
  field.scrollIntoView({ block: "nearest" });
}

/** For a reload in the middle of a score. */
export const keysAt = () => ({ index: fields.indexOf(current), replaceWith, full });
export function resume(keys) {
  choose(fields[keys.index] ?? fields[0]);
  ({ replaceWith, full } = keys);
}

/** To the next player who has no score. Nobody is passed over. */
export function moveOn() {
  const from = fields.indexOf(current);
  const next = [...fields.slice(from), ...fields.slice(0, from)].find(isBlank);
  if (next && next !== current) choose(next);
  if (next && fields.includes(document.activeElement)) next.focus();
}

function show() {
  for (const field of fields) {
    field.parentElement.classList.toggle("current", field === current);
    field.parentElement.classList.toggle("has-hand", isHand(field) || (field === current && !ranks.hidden));
  }
  if (out) out.parentElement.hidden = !(out.required = fields.some(isHand)); // a number has any penalty in it
  go.textContent = isComplete() ? words.save : words.next;
}

function typeDigit(digit) {
  if (full) return;
  const most = hundreds.getAttribute("aria-pressed") === "true" ? 3 : 2;
  current.value = (replaceWith ?? (isHand(current) ? "" : current.value)) + digit;
  replaceWith = null;
  if (current.value.replace(/\D/g, "").length >= most) finishScore();
}

function finishScore() {
  full = isComplete();
  moveOn();
}

function typeRank(rank) {
  if (full) return;
  if (replaceWith !== null && !isHand(current)) current.value = "";
  addRank(current, rank);
  replaceWith = null;
  if (!isWholeHand(current)) return;
  explain(current);
  finishScore();
}

/** With no signal it is explained later, on the card. */
async function explain(field) {
  const address = `${form.dataset.explain}&cards=${encodeURIComponent(field.value)}`;
  const reply = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
  const drawn = parsePage(reply?.ok ? await reply.text() : "");
  field.parentElement.querySelector(".so-far").textContent = drawn.querySelector(".verdict")?.textContent ?? "";
  byId("explained").replaceChildren(...drawn.body.children);
}

const KEYS = {
  sign() {
    const number = isHand(current) ? "" : current.value.trim();
    current.value = /^[−-]/.test(number) ? number.slice(1) : `−${number}`;
    if (replaceWith !== null) replaceWith = replaceWith ? "" : "−";
  },
  delete() {
    if (!current.value) choose(fields[Math.max(0, fields.indexOf(current) - 1)]);
    if (isHand(current)) deleteRank(current);
    else current.value = current.value.slice(0, -1);
    [replaceWith, full] = [null, false];
  },
  hundreds: () => hundreds.setAttribute("aria-pressed", hundreds.getAttribute("aria-pressed") !== "true"),
  switch() {
    [digits.hidden, ranks.hidden, hundreds.hidden] = [ranks.hidden, digits.hidden, ranks.hidden];
    byId("switch").textContent = ranks.hidden ? words.cards : words.numbers;
    replaceWith = "";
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
  field.addEventListener("click", () => choose(field));
}
for (const part of [digits, hundreds, byId("switch")]) part.hidden = false;

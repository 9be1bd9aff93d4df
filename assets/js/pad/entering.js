// Saving a hole. With no signal the keeper goes on to the next, and all are sent when it returns.

import { byId } from "../shared/dom.js";
import { form } from "./hands.js";
import { choose, fields, isComplete, keysAt, moveOn, resume, words } from "./keys.js";
import { draft, fetchPad, keep, sendAll, showPad, takeBack, unsent } from "./outbox.js";

const [correcting, refused] = ["correcting", "refused"].map((state) => state in form.dataset);
const answers = [...fields, ...form.querySelectorAll("#out")];
const typed = () => Object.fromEntries(answers.map((field) => [field.name, field.value]));

let hole = Number(form.dataset.hole);

function fill(values) {
  for (const field of answers) field.value = values[field.name] ?? "";
  choose(fields[0]);
  moveOn();
}

/** The form moves past the holes that wait to be sent. */
function skipUnsent() {
  while (unsent().some((each) => each.hole === hole)) hole++;
  const ended = hole > (form.dataset.last || Infinity);
  form.classList.toggle("all-typed", ended);
  byId("entry-title").textContent = words.hole.replace("{number}", ended ? hole - 1 : hole);
  if (byId("now")) byId("now").hidden = hole !== Number(form.dataset.hole);
  fields.forEach(addUp);
}

/** A total takes in the holes that wait. It is hidden if one is a hand or a correction, which the server must score. */
function addUp({ name }, index) {
  const shown = form.querySelectorAll(".so-far")[index];
  const waiting = unsent().map((each) => (each.hole < form.dataset.hole ? "" : (each.fields[name] ?? "")));
  const scores = waiting.map((typed) => (/^\s*[-−+]?\d+\s*$/.test(typed) ? Number(typed.replace("−", "-")) : NaN));
  const total = scores.reduce((sum, score) => sum + score, Number(shown.dataset.total));
  shown.hidden = Number.isNaN(total);
  if (waiting.length || shown.textContent) shown.textContent = words.total.replace("{total}", String(total).replace("-", "−"));
}

function line() {
  const scores = fields.map((field) => `${field.labels[0].textContent} ${field.value}`);
  return words.line.replace("{number}", hole).replace("{scores}", () => scores.join(words.comma));
}

form.addEventListener("input", () => correcting || draft.write({ hole, fields: typed(), keys: keysAt() }));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isComplete()) return moveOn();
  const byKeyboard = fields.includes(document.activeElement);
  if (byId("out")?.reportValidity() === false) return;
  keep({ hole, fields: typed(), line: line() });
  if (!correcting) {
    draft.write(null);
    skipUnsent();
    fill({});
    byId("explained").replaceChildren();
    if (byKeyboard) fields[0].focus({ preventScroll: true });
  }
  sendAll();
});

// The card is renewed in place, since loading the page again would lose the next hole's first taps.
addEventListener("sent", async (event) => {
  if (correcting || refused) return;
  event.preventDefault();
  const page = await fetchPad().catch(() => null);
  if (!page) return;
  const next = page.getElementById("entry");
  if (!next || next.querySelectorAll(".score-field").length !== fields.length) return showPad();
  form.dataset.hole = next.dataset.hole;
  for (const part of page.querySelectorAll("#live, #now, .so-far")) byId(part.id).replaceWith(part);
  for (const message of document.querySelectorAll(".page > p.notice")) message.remove();
  dispatchEvent(new Event("renewed"));
  hole = Number(form.dataset.hole);
  skipUnsent();
});

byId("take-back").hidden = correcting || refused;
byId("take-back").addEventListener("click", () => {
  const last = takeBack();
  if (last?.hole >= form.dataset.hole) {
    hole = last.hole;
    skipUnsent();
    fill(last.fields);
    form.dispatchEvent(new Event("input"));
  } else if (last) {
    showPad(); // it was a correction
  }
});

if (!correcting && !refused) skipUnsent();
const begun = draft.read()?.hole === hole ? draft.read() : null;
if (correcting || refused) {
  choose(form.querySelector("[aria-invalid]") ?? fields.find((field) => `#at-${field.id}` === location.hash) ?? fields[0]);
} else {
  fill(begun?.fields ?? {});
}
form.querySelector(".current input").focus({ preventScroll: true });
if (begun && !correcting && !refused) resume(begun.keys);

// Saving a hole. With no signal the keeper goes on to the next, and all are sent when it returns.

import { form } from "./hands.js";
import { choose, fields, isComplete, moveOn, words } from "./keys.js";
import { draft, keep, sendAll, sendOpenly, showPad, unsent } from "./outbox.js";

const RETRY_MS = 4000;
const byId = (id) => document.getElementById(id);
const [correcting, refused] = ["correcting", "refused"].map((state) => state in form.dataset);
const answers = [...fields, ...form.querySelectorAll("#out")];
const typed = () => Object.fromEntries(answers.map((field) => [field.name, field.value]));

let hole = Number(form.dataset.hole);
let sending, retry;

function fill(values) {
  for (const field of answers) field.value = values[field.name] ?? "";
  choose(fields[0]);
  moveOn();
}

/** The form moves past the holes that wait to be sent. */
function skipUnsent() {
  if (correcting) return;
  while (unsent().some((each) => each.hole === hole)) hole++;
  const ended = hole > (form.dataset.last || Infinity);
  form.classList.toggle("all-typed", ended);
  byId("entry-title").textContent = words.hole.replace("{number}", ended ? hole - 1 : hole);
  for (const stale of form.querySelectorAll("#now, .so-far")) stale.hidden = hole !== Number(form.dataset.hole);
}

function showUnsent() {
  const lines = unsent().map((each) => {
    const scores = fields.map((field) => `${field.labels[0].textContent} ${each.fields[field.name] ?? ""}`);
    const line = document.createElement("li");
    line.textContent = words.line.replace("{number}", each.hole).replace("{scores}", () => scores.join(words.comma));
    return line;
  });
  byId("unsent").querySelector("ul").replaceChildren(...lines);
  byId("unsent").hidden = !lines.length;
}

async function send() {
  if (sending || !unsent().length) return;
  clearTimeout(retry);
  sending = true;
  const outcome = await sendAll();
  sending = false;
  if (outcome === "sent") return showPad();
  if (outcome !== "no signal") return sendOpenly(outcome);
  showUnsent();
  retry = setTimeout(send, RETRY_MS);
}

form.addEventListener("input", () => correcting || draft.write({ hole, fields: typed() }));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isComplete()) return moveOn();
  keep(hole, typed());
  if (!correcting) {
    draft.write(null);
    skipUnsent();
    fill({});
  }
  send();
});

if (correcting || refused) {
  choose(form.querySelector("[aria-invalid]") ?? byId(location.hash.slice(1)) ?? fields[0]);
} else {
  skipUnsent();
  fill(draft.read()?.hole === hole ? draft.read().fields : {});
}
// Later holes wait while one is being mended.
if (!refused) send();
addEventListener("online", () => refused || send());
if (matchMedia("(pointer: fine)").matches) form.querySelector(".current input").focus({ preventScroll: true });

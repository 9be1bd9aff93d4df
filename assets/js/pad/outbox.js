// Holes wait here, through reloads, until the server has taken them. Each has a resend token, so it counts once.

import { csrfToken } from "../shared/csrf.js";
import { parsePage } from "../shared/dom.js";

const PATIENCE_MS = 6000;
const RETRY_MS = 4000;
const { pad, next } = document.getElementById("pad").dataset;
const notice = document.getElementById("unsent");
const isRefused = Boolean(document.querySelector("[data-refused]"));
let nextHole = Number(next); // that the server would take
let sending, retry;

function store(name) {
  const key = `${name} ${pad}`;
  return {
    read: () => JSON.parse(localStorage.getItem(key)),
    write: (value) => (value ? localStorage.setItem(key, JSON.stringify(value)) : localStorage.removeItem(key)),
  };
}

const kept = store("unsent");
export const draft = store("typed"); // a hole that has not been saved yet

/** In the order of the holes. */
export const unsent = () => kept.read() ?? [];

/** `line` is how it reads while it waits. */
export function keep({ hole, fields, line }) {
  const token = [...crypto.getRandomValues(new Uint32Array(4))].join("");
  const others = unsent().filter((each) => each.hole !== hole);
  kept.write([...others, { hole, fields, line, token }].sort((one, other) => one.hole - other.hole));
}

function forget({ token }) {
  const rest = unsent().filter((each) => each.token !== token);
  kept.write(rest.length && rest);
}

export async function sendAll() {
  if (sending) return;
  clearTimeout(retry);
  sending = true;
  let taken = false;
  for (let entry; (entry = unsent()[0]) && entry.hole <= nextHole; ) {
    const reply = await send(entry).catch(() => null);
    if (reply?.type === "opaqueredirect") {
      forget(entry);
      [taken, nextHole] = [true, Math.max(nextHole, entry.hole + 1)];
    } else if (reply?.status >= 400 && reply.status <= 404) {
      return sendOpenly(entry);
    } else {
      // A 409 does not know its fate. The same scores twice change nothing, so it goes again as new.
      if (reply?.status === 409) keep(entry);
      [taken, retry] = [false, setTimeout(sendAll, RETRY_MS)];
      break;
    }
  }
  sending = false;
  showUnsent();
  if (taken) renewPad();
}

/** In place, if the page can do that. */
export const renewPad = () => dispatchEvent(new Event("sent", { cancelable: true })) && showPad();
export const showPad = () => location.replace(pad);
export const fetchPad = async () => parsePage(await (await fetch(pad)).text());

/** The latest hole that waits, which then no longer does. */
export function takeBack() {
  const last = unsent().at(-1);
  if (last) forget(last);
  showUnsent();
  return last;
}

const addressOf = (hole) => `${pad}hole/${hole}/`;

function send({ hole, fields, token }) {
  const body = new URLSearchParams({ ...fields, resend_token: token, csrfmiddlewaretoken: csrfToken() });
  return fetch(addressOf(hole), { method: "POST", body, redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** As a plain form, so that the page which comes back says what is wrong, with the scores still in it. */
function sendOpenly({ hole, fields }) {
  const form = document.body.appendChild(document.createElement("form"));
  Object.assign(form, { method: "post", action: addressOf(hole), hidden: true });
  for (const [name, value] of Object.entries({ ...fields, csrfmiddlewaretoken: "" })) {
    Object.assign(form.appendChild(document.createElement("input")), { name, value });
  }
  form.requestSubmit();
}

function showUnsent() {
  const waiting = unsent().slice(isRefused ? 1 : 0); // the first is in the form again
  const lines = waiting.map(({ line }) => Object.assign(document.createElement("li"), { textContent: line }));
  notice.querySelector("ul").replaceChildren(...lines);
  notice.hidden = !lines.length;
}

notice.querySelector("[data-sure]").addEventListener("click", ({ target }) => {
  if (!confirm(target.dataset.sure)) return;
  kept.write(null);
  showPad();
});

// Later holes wait while one that was refused is being mended.
if (isRefused) {
  showUnsent();
} else {
  sendAll();
  addEventListener("online", sendAll);
}

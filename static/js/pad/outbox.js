// Holes wait here, through reloads, until the server has them. Each has a resend token, so it counts once.

const PATIENCE_MS = 6000;
const pad = document.getElementById("pad").dataset.pad;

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

export function keep(hole, fields) {
  const token = [...crypto.getRandomValues(new Uint32Array(4))].join("");
  const others = unsent().filter((each) => each.hole !== hole);
  kept.write([...others, { hole, fields, token }].sort((one, other) => one.hole - other.hole));
}

function forget({ token }) {
  const rest = unsent().filter((each) => each.token !== token);
  kept.write(rest.length && rest);
}

/** Returns "sent", "no signal", or the first hole that the server refuses, which it then lets go of. */
export async function sendAll() {
  for (let next; (next = unsent()[0]); ) {
    const reply = await send(next).catch(() => null);
    if (!reply || reply.status >= 500 || [408, 429].includes(reply.status)) return "no signal";
    forget(next);
    if (reply.status === 409) keep(next.hole, next.fields); // its fate is not known, and the same scores twice change nothing
    else if (reply.type !== "opaqueredirect") return next;
  }
  return "sent";
}

function send({ hole, fields, token }) {
  const csrf = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  const body = new URLSearchParams({ ...fields, resend_token: token, csrfmiddlewaretoken: csrf });
  return fetch(addressOf(hole), { method: "POST", body, redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
}

export const addressOf = (hole) => `${pad}hole/${hole}/`;

/** As a plain form, so that the page which comes back says what is wrong, with the scores still in it. */
export function sendOpenly({ hole, fields }) {
  const form = document.body.appendChild(document.createElement("form"));
  Object.assign(form, { method: "post", action: addressOf(hole), hidden: true });
  for (const [name, value] of Object.entries({ ...fields, csrfmiddlewaretoken: "" })) {
    Object.assign(form.appendChild(document.createElement("input")), { name, value });
  }
  form.requestSubmit();
}

export const showPad = () => location.replace(pad);

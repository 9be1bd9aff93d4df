// Conveniences for every page. Each page works without them.

import { csrfToken } from "./shared/csrf.js";
import "./site/installed.js";
import "./site/pushes.js";

const words = document.getElementById("words").dataset;

// A button that has sent its form shows that it is busy. Sending again is safe, so it soon allows that.
const BUSY_MS = 10000;
const DOWNLOAD_MS = 3000; // a download leaves the page where it is
const busy = new Map(); // each form's button

addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented || form.method !== "post") return;
  if (busy.has(form)) return event.preventDefault();
  busy.set(form, button);
  button?.setAttribute("aria-busy", "true");
  setTimeout(() => release(form), button?.matches("[data-downloads]") ? DOWNLOAD_MS : BUSY_MS);
});
addEventListener("pageshow", ({ persisted }) => persisted && [...busy.keys()].forEach(release));

function release(form) {
  busy.get(form)?.removeAttribute("aria-busy");
  busy.delete(form);
}

// The server writes dates in UTC.
function showDates() {
  for (const date of document.querySelectorAll("[datetime]")) {
    const moment = new Date(date.getAttribute("datetime"));
    date.textContent = "withTime" in date.dataset ? timeAndDay(moment) : day(moment);
  }
}
showDates();
addEventListener("renewed", showDates);
addEventListener("htmx:afterSwap", showDates);

/** The page's language as the browser's own region writes it, if it has one: 21:30, or 9:30 PM. */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((each) => each.startsWith(`${lang}-`)) ?? lang;
}

function day(moment) {
  const { lang } = document.documentElement;
  const dayFirst = lang === "en" ? "en-GB" : lang; // as the server writes it
  return moment.toLocaleDateString(dayFirst, { day: "numeric", month: "short", year: "numeric" });
}

function timeAndDay(moment) {
  if (!moment.getHours() && !moment.getMinutes()) return words.midnight.replace("{date}", day(new Date(moment - 60000)));
  return words.timeOnDate.replace("{time}", moment.toLocaleTimeString(locale(), { timeStyle: "short" })).replace("{date}", day(moment));
}

addEventListener("submit", renewTokens, { capture: true });
function renewTokens() {
  for (const field of document.getElementsByName("csrfmiddlewaretoken")) field.value = csrfToken() ?? field.value;
}

// The lesson, the start screen and the analysis board change their address as they go.
addEventListener("submit", ({ target: form }) => {
  for (const field of form.querySelectorAll("[data-this-page]")) field.value = location.pathname + location.search;
});

// <button data-copies="ID"> copies the field with that id, and data-shares hands it to the phone's share sheet.
// They may arrive later, in a sheet.
function offerSharing() {
  for (const button of document.querySelectorAll("[data-copies]")) button.hidden = false;
  for (const button of document.querySelectorAll("[data-shares]")) button.hidden = !navigator.share;
}
offerSharing();
addEventListener("htmx:afterSwap", offerSharing);

addEventListener("click", async ({ target: button }) => {
  const field = document.getElementById(button.dataset?.copies ?? button.dataset?.shares);
  if (!field) return;
  const shared = field.matches("textarea") ? { text: field.value } : { url: field.value };
  if (button.dataset.shares) return navigator.share(shared).catch(() => {}); // they may cancel
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = words.copied;
  } catch {
    button.textContent = document.execCommand("copy") ? words.copied : words.notCopied; // plain HTTP has no clipboard object
  }
});

for (const link of document.querySelectorAll(".sections a")) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}

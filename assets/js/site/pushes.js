// The part of a page that offers pushes. Each thing in it has data-states, which lists the states that it shows in.

import { csrfToken } from "../shared/csrf.js";
import { preferences, savePreferences } from "../shared/preferences.js";

const ASK_AGAIN_AFTER_MS = 30 * 24 * 60 * 60 * 1000;
const part = document.querySelector("[data-push]");
const isOffer = part?.matches(".push-offer");
const zone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";

function show(state) {
  for (const each of part.querySelectorAll("[data-states]")) each.hidden = !each.dataset.states.split(",").includes(state);
  part.hidden = !part.querySelector("[data-states]:not([hidden])");
}

function firstState() {
  const { userAgent, maxTouchPoints, standalone, serviceWorker } = navigator;
  const isOn = part.dataset.push === "on";
  const isIPhone = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  // Safari can share its cookies with the installed site, which is then what has subscribed.
  if (isIPhone && !standalone && !matchMedia("(display-mode: standalone)").matches) return isOn ? "on" : "install";
  if (!(serviceWorker && globalThis.PushManager && globalThis.Notification)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return isOn && Notification.permission === "granted" ? "on" : "off";
}

/** `afresh` drops any subscription that the browser has, since the site may have found it dead. */
async function subscribe(afresh) {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  if (afresh) await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: part.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  const [subscribed, before] = [{ endpoint, time_zone: zone() }, preferences.subscribed];
  if (!afresh && JSON.stringify(subscribed) === JSON.stringify(before)) return;
  const body = new URLSearchParams({ ...subscribed, ...keys, csrfmiddlewaretoken: csrfToken() });
  if (before && before.endpoint !== endpoint) body.set("replaces", before.endpoint);
  const reply = await fetch(part.dataset.to, { method: "POST", body, redirect: "manual" });
  if (reply.type !== "opaqueredirect") throw new Error(reply.statusText);
  savePreferences({ subscribed });
}

async function turnOn(button) {
  if (firstState() === "install") return location.assign(`${part.dataset.to}?next=${location.pathname}`);
  button.ariaBusy = "true";
  try {
    const answer = await Notification.requestPermission();
    if (answer !== "granted") return show(answer === "denied" ? "refused" : "off");
    await subscribe(true);
    if (isOffer) show("added");
    else location.assign(part.dataset.to + location.search);
  } catch {
    show("failed");
  } finally {
    button.ariaBusy = null;
  }
}

if (part) {
  const state = firstState();
  show(isOffer && Date.now() - preferences.pushDeclinedAt < ASK_AGAIN_AFTER_MS ? "declined" : state);
  // A browser may change its subscription by itself, and a phone its time zone.
  if (state === "on" && globalThis.Notification?.permission === "granted") subscribe(false).catch(() => {});
  addEventListener("click", ({ target }) => {
    if (target.matches("[data-subscribes]:not([aria-busy])")) turnOn(target);
    if (target.matches("[data-declines]")) savePreferences({ pushDeclinedAt: Date.now() });
    if (target.matches("[data-declines]") && isOffer) show("declined");
  });
}

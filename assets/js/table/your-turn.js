// Tells a player who is looking elsewhere that it is their turn: by the title, a chime and a notification.

import { byId, felt, words } from "./felt.js";
import { preferences } from "./preferences.js";
import { play } from "./sounds.js";

const PREFIX = `${words.yourTurn} · `;
const TAG = felt.action; // so that a table's notification replaces its last
const plainTitle = document.title.replace(PREFIX, "");
let announcedTurn = document.hidden ? null : felt.dataset.yourTurn;
let closeNotification;

function tell() {
  const turn = felt.dataset.yourTurn;
  document.title = (turn ? PREFIX : "") + plainTitle;
  if (turn && turn !== announcedTurn) {
    if (preferences.chime) play("turn");
    if (preferences.notify && !document.hasFocus() && globalThis.Notification?.permission === "granted") notify();
  }
  if (!turn) closeNotification?.();
  announcedTurn = turn;
}

async function notify() {
  const options = { body: plainTitle, tag: TAG, renotify: true, data: location.href };
  try {
    const notification = new Notification(words.yourTurn, options);
    notification.onclick = () => focus();
    closeNotification = () => notification.close();
  } catch {
    // A phone shows one only through a service worker.
    const worker = await notifier;
    worker.showNotification(words.yourTurn, options);
    closeNotification = async () => (await worker.getNotifications({ tag: TAG })).forEach((each) => each.close());
  }
}

const notifyOption = byId("notify");
const register = () => navigator.serviceWorker?.register(notifyOption.dataset.worker);
let notifier = notifyOption && preferences.notify && register();

if (notifyOption && globalThis.Notification && isSecureContext) {
  notifyOption.hidden = false;
  const box = notifyOption.querySelector("input");
  box.addEventListener("change", async () => {
    if (!box.checked) return;
    const refused = (await Notification.requestPermission()) !== "granted";
    byId("notify-refused").hidden = !refused;
    if (refused) box.click();
    else notifier = register();
  });
}

felt.addEventListener("shown", tell);
tell();

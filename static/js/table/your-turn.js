// Tells a player who is looking elsewhere that it is their turn: by the title, a chime and a notification.

import { byId, felt } from "./felt.js";
import { settings } from "./settings.js";
import { play } from "./sounds.js";

const PREFIX = "Your turn · ";
const TAG = felt.action; // so that a table's notification replaces its last
const plainTitle = document.title.replace(PREFIX, "");
let toldOf = document.hidden ? null : felt.dataset.yourTurn;
let closeNotification;

function tell() {
  const turn = felt.dataset.yourTurn;
  document.title = (turn ? PREFIX : "") + plainTitle;
  if (turn && turn !== toldOf) {
    if (settings.chime) play("turn");
    if (settings.notify && !document.hasFocus() && globalThis.Notification?.permission === "granted") notify();
  }
  if (!turn) closeNotification?.();
  toldOf = turn;
}

async function notify() {
  const options = { body: plainTitle, tag: TAG, renotify: true, data: location.href };
  try {
    const notification = new Notification("Your turn", options);
    notification.onclick = () => focus();
    closeNotification = () => notification.close();
  } catch {
    // A phone shows one only through a service worker.
    const worker = await notifier;
    worker.showNotification("Your turn", options);
    closeNotification = async () => (await worker.getNotifications({ tag: TAG })).forEach((each) => each.close());
  }
}

const choice = byId("notify");
const register = () => navigator.serviceWorker?.register(choice.dataset.worker);
let notifier = choice && settings.notify && register();

if (choice && globalThis.Notification && isSecureContext) {
  choice.hidden = false;
  const box = choice.querySelector("input");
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

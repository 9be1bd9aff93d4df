// The server decides whether to send a push. Each that arrives is shown, or an iPhone would end the subscription.

import { showBadge } from "../shared/badge.js";

addEventListener("push", (event) => {
  const { title = SITE.name, body, url = "/", tag, turns } = read(event.data);
  const options = { body, tag, renotify: Boolean(tag), data: { url }, icon: SITE.icon, badge: SITE.badge };
  event.waitUntil(Promise.all([registration.showNotification(title, options), turns >= 0 && showBadge(turns)]));
});

function read(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data.url));
});

async function showPage(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === path);
  await (open ? open.focus() : clients.openWindow(path));
}

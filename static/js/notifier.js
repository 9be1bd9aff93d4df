// The service worker behind a phone's notifications. It handles no requests.

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});

async function showTable(url) {
  const open = (await clients.matchAll({ type: "window", includeUncontrolled: true })).find((tab) => tab.url === url);
  await (open ? open.focus() : clients.openWindow(url));
}

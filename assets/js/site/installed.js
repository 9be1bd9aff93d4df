// The service worker, and what the site needs when it is an app with no browser around it.

import { showBadge } from "../shared/badge.js";

const STALE_AFTER_MS = 60000;

// Afterwards, so that what it fetches never holds up a page. A private window may refuse.
addEventListener("load", () => navigator.serviceWorker?.register("/sw.js").catch(() => {}));

/** Whatever they said is on this page. */
async function closeNotifications() {
  const worker = !document.hidden && (await navigator.serviceWorker?.getRegistration().catch(() => null));
  const shown = worker?.getNotifications ? await worker.getNotifications() : [];
  for (const each of shown) if (each.data?.url === location.pathname) each.close();
}
closeNotifications();
addEventListener("visibilitychange", closeNotifications);

document.querySelector(".go-back a")?.addEventListener("click", (event) => {
  if (!(globalThis.navigation?.canGoBack ?? history.length > 1)) return; // so the link leads home
  event.preventDefault();
  history.back();
});

const home = document.querySelector("[data-turns]");
if (home) {
  showBadge(Number(home.dataset.turns));
  // An app is put away for days, and has no button to reload it.
  let hiddenAt = Date.now();
  addEventListener("visibilitychange", () => {
    const typing = [...document.querySelectorAll("input:not([type=hidden])")].some((field) => field.value);
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > STALE_AFTER_MS && navigator.onLine && !typing) location.reload();
  });
}

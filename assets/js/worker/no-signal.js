// Every page comes from the site, so none is ever stale. Only if that fails is a copy shown.
// A table's presses, updates and streams are never touched.

import { fetchCopy, kept, PAD, replaceCache } from "../shared/copies.js";

const PAGES = "pages";
// After these forms the browser may be somebody else's, or the pad may have changed or gone.
const OUTDATING = /^\/(accounts|admin|key|score)\//;
let showingCopy = false; // only a copy's files come from here, since the browser's own cache is quicker

addEventListener("install", (event) => event.waitUntil(keepPages().then(() => skipWaiting())));
addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([registration.navigationPreload?.enable(), clients.claim()]));
});

async function keepPages() {
  const pages = [SITE.noSignal, ...SITE.rules];
  await replaceCache(PAGES, await Promise.all(pages.map(fetchCopy)), SITE.files);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(open(event).catch(() => withoutSignal(request)));
  else if (showingCopy && ["image", "script", "style"].includes(request.destination)) {
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  }
});

async function open({ request, preloadResponse }) {
  const page = (await preloadResponse) ?? (await fetch(request));
  if (page.type === "error") throw new Error("No reply"); // as some releases of Firefox report it
  showingCopy = false;
  if (request.method === "POST" && OUTDATING.test(new URL(request.url).pathname)) await caches.delete(PAD);
  return page;
}

async function withoutSignal(request) {
  showingCopy = true;
  return (await kept(request)) ?? (await kept(SITE.noSignal)) ?? Response.error();
}

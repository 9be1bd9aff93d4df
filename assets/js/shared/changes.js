// Follows a table's stream, which says only that something has changed.
// A browser allows six connections to a site, so only the three latest tabs keep one. The others poll.

const MOST_STREAMS = 3;
const POLL_MS = 3000;
const SILENCE_MS = 50000; // after this a stream is taken for dead, since the server sends a beat every 20 seconds

/** `changed` is given the new revision, or NaN for any other news. */
export function follow(url, changed) {
  const tabs = new BroadcastChannel("streams");
  const thisTab = Math.random();
  const laterTabs = new Set();
  let stream, timer;

  function close() {
    stream?.close();
    stream = null;
    clearTimeout(timer);
  }

  function reopenAfter(wait) {
    clearTimeout(timer);
    timer = setTimeout(open, wait);
  }

  function open() {
    close();
    if (laterTabs.size >= MOST_STREAMS) {
      changed(NaN);
      return reopenAfter(POLL_MS);
    }
    stream = new EventSource(url);
    reopenAfter(SILENCE_MS);
    stream.addEventListener("beat", () => reopenAfter(SILENCE_MS));
    stream.addEventListener("message", ({ data }) => {
      reopenAfter(SILENCE_MS);
      changed(Number(data));
      tabs.postMessage({ url, data });
    });
    // The browser opens an ended stream again by itself, but not one that was refused.
    stream.addEventListener("error", () => {
      if (stream.readyState !== EventSource.CLOSED) return;
      changed(NaN);
      reopenAfter(POLL_MS);
    });
  }

  function claim() {
    laterTabs.clear();
    tabs.postMessage({ claims: thisTab });
    open();
  }

  tabs.addEventListener("message", ({ data: said }) => {
    if (said.claims) laterTabs.add(said.claims);
    if (said.releases) laterTabs.delete(said.releases);
    if (stream && laterTabs.size >= MOST_STREAMS) open();
    if (!stream && said.url === url) changed(Number(said.data));
  });
  addEventListener("visibilitychange", () => document.hidden || claim());
  addEventListener("online", open);
  addEventListener("pagehide", () => {
    close();
    tabs.postMessage({ releases: thisTab });
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  claim();
}

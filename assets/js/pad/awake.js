// Keeps the screen on. A browser lets go of that when the page is hidden, and may want a tap first.

let lock;

async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

stayAwake();
addEventListener("visibilitychange", stayAwake);
addEventListener("click", stayAwake);

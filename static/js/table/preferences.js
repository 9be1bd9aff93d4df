// The player's preferences, kept in this browser.

export const KEY = "golf-settings";
export const settings = { speed: "normal", sound: false, shortcuts: true, chime: false, notify: false };

try {
  Object.assign(settings, JSON.parse(localStorage.getItem(KEY)));
} catch {
  // Storage may be blocked; the defaults serve.
}

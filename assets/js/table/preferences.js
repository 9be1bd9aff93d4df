// The player's preferences, kept in this browser.

const KEY = "golf-settings";
export const preferences = { speed: "normal", sound: false, shortcuts: true, chime: false, notify: false };

try {
  Object.assign(preferences, JSON.parse(localStorage.getItem(KEY)));
} catch {
  // Storage may be blocked; the defaults serve.
}

export function savePreferences() {
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // They still hold until the page is left.
  }
}

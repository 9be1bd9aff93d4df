// The player's preferences, kept in this browser.

const KEY = "golf-settings";
export const preferences = { speed: "normal", sound: false, shortcuts: true, chime: false, ...stored() };

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null; // storage may be blocked, and the defaults serve
  }
}

/** Only the changes are written, since another script or tab may have made others. */
export function savePreferences(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // They still hold until the page is left.
  }
}

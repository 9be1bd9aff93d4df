// A new group's rounds open at its founder's midnight.

const field = document.getElementById("id_time_zone");
const named = document.getElementById("zone-name");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (!("chosen" in named.dataset) && [...field.options].some((option) => option.value === own)) field.value = own;

// The list has only the zones' standard names, which are English.
function nameZone() {
  named.textContent = ""; // it stays so if the zone is newer than the browser
  const format = Intl.DateTimeFormat(document.documentElement.lang, { timeZone: field.value, timeZoneName: "longGeneric" });
  named.textContent = format.formatToParts().find(({ type }) => type === "timeZoneName").value;
}
field.addEventListener("change", nameZone);
addEventListener("pageshow", nameZone); // by then, Back has put the last choice in the list again

// A closing time is typed by the organiser's clock. The server is told how that will then differ from UTC.

const field = document.getElementById("closes");
const MINUTE = 60000;
document.getElementById("zone").textContent = document.getElementById("words").dataset.ownClock;

const onClock = (moment) => new Date(moment - moment.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
const before = field.dataset.closes && new Date(field.dataset.closes);
if (before && "inUtc" in field.dataset) field.value = onClock(before);

/** When the clocks go back an hour comes twice, and when they go forward a skipped 02:30 is 03:30. */
function minutesAhead(typed) {
  if (before && typed === onClock(before)) return -before.getTimezoneOffset();
  return Math.round((new Date(`${typed}Z`) - new Date(typed)) / MINUTE);
}

field.form.addEventListener("formdata", ({ formData }) => {
  if (field.value) formData.set("minutes_ahead", minutesAhead(field.value));
});

// A date with no time would be sent as no closing time at all.
field.form.addEventListener("submit", (event) => {
  if (!field.reportValidity()) event.preventDefault();
});

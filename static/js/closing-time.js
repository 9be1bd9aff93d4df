// A closing time is typed by the organiser's clock. The server is told how that will then differ from UTC.

const field = document.getElementById("closes");
const minutesAhead = (moment) => -moment.getTimezoneOffset();
document.getElementById("zone").textContent = "By your own clock.";

if ("inUtc" in field.dataset && field.value) {
  const moment = new Date(`${field.defaultValue}Z`);
  field.value = new Date(moment.getTime() + minutesAhead(moment) * 60000).toISOString().slice(0, 16);
}

field.form.addEventListener("formdata", ({ formData }) => {
  if (field.value) formData.set("minutes_ahead", minutesAhead(new Date(field.value)));
});

// A date with no time would be sent as no closing time at all.
field.form.addEventListener("submit", (event) => {
  if (!field.reportValidity()) event.preventDefault();
});

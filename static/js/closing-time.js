// A closing time is typed by the organiser's clock. The server is told how that will then differ from UTC.

const form = document.getElementById("start");
document.getElementById("zone").textContent = "By your own clock.";

form.addEventListener("formdata", ({ formData }) => {
  const closes = formData.get("closes");
  if (closes) formData.set("minutes_ahead", -new Date(closes).getTimezoneOffset());
});

// A date with no time would be sent as no closing time at all.
form.addEventListener("submit", (event) => {
  if (!form.elements.closes.reportValidity()) event.preventDefault();
});

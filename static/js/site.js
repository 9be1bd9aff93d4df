// Small comforts for every page. Each page works without them.

// A double click on Play would start two matches.
const DOUBLE_PRESS_MS = 1500;
const lastSent = new WeakMap();
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - lastSent.get(event.target) < DOUBLE_PRESS_MS) event.preventDefault();
  else lastSent.set(event.target, event.timeStamp);
});

// Signing in, even in another tab, changes the token that this page's forms were given.
addEventListener("submit", renewTokens, { capture: true });
function renewTokens() {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  for (const field of document.getElementsByName("csrfmiddlewaretoken")) field.value = token ?? field.value;
}

// <button data-copies="ID" hidden> copies the field with that id.
for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const field = document.getElementById(button.dataset.copies);
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      document.execCommand("copy"); // plain HTTP has no clipboard object
    }
    button.textContent = "Copied";
  });
}

for (const link of document.querySelectorAll(".sections a")) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}

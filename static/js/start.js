// As the choices change, the server draws the start screen again, and the parts that follow them are renewed.

const form = document.getElementById("start");
let request;

form.addEventListener("change", async ({ target }) => {
  if (target.matches("#set-name, [data-carried]")) return;
  const choices = new URLSearchParams(new FormData(form));
  for (const field of ["csrfmiddlewaretoken", "resend_token", "set_name"]) choices.delete(field);
  request?.abort();
  request = new AbortController();
  try {
    const response = await fetch(`${form.action}?${choices}`, { signal: request.signal });
    renew(new DOMParser().parseFromString(await response.text(), "text/html"));
    // Back and Reload then bring up the same rules, with their pictures and link.
    if (document.getElementById("house-rules").open) history.replaceState(null, "", response.url);
  } catch {
    // Deal sends the form itself, so it is right even if the picture is out of date.
  }
});

function renew(page) {
  keepingInPlace(document.activeElement, () => {
    for (const part of page.querySelectorAll("[data-follows]")) {
      const shown = document.getElementById(part.id);
      if (shown.innerHTML !== part.innerHTML) shown.replaceChildren(...part.childNodes);
    }
  });
  document.getElementById("link").value = page.getElementById("link").value;
  form.querySelector("[data-copies]").textContent = "Copy";
}

/** A part above may grow, which must not move what is under the player's finger. */
function keepingInPlace(element, change) {
  const anchor = form.contains(element) && element.closest("details") ? element : document.getElementById("house-rules");
  const before = anchor.getBoundingClientRect().top;
  change();
  if (anchor.isConnected && scrollY > 0) scrollBy(0, anchor.getBoundingClientRect().top - before);
}

// A link to another game or set must keep what has only just been typed.
form.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-follows] a");
  for (const field of link ? form.querySelectorAll("[data-carried]") : []) {
    const address = new URL(link.href);
    address.searchParams.set(field.name, field.value);
    link.href = address;
  }
});

// Enter would otherwise press the form's first button, which deals.
document.getElementById("set-name").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  document.getElementById("keep").click();
});

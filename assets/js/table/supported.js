// A browser that is too old for the table's scripts gets the plain forms, as if it had no JavaScript.

const needs = ["container-type: size", "height: 1dvh", "selector(:has(a))"];

if (!needs.every((feature) => CSS.supports(feature))) {
  document.body.setAttribute("hx-disable", "");
  document.querySelectorAll("noscript").forEach((part) => (part.outerHTML = part.textContent));
  throw new Error("This browser gets the plain forms."); // which stops the rest of the table's script
}

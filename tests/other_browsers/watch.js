// Runs before the site's own scripts on every page, and notes what WebKit's driver cannot report.
// The notes are kept in sessionStorage, so that they outlast the page.

function note(kind, what) {
  sessionStorage[kind] = JSON.stringify([...JSON.parse(sessionStorage[kind] ?? "[]"), what]);
}

const fault = (what) => note("faults", `${location.pathname}: ${what}`);

note("loads", location.pathname);

addEventListener(
  "error",
  ({ message, filename, lineno, target }) =>
    fault(message ? `${message} at ${filename}:${lineno}` : `${target.src ?? target.href} did not load`),
  { capture: true },
);
addEventListener("unhandledrejection", ({ reason }) => fault(reason));
addEventListener("securitypolicyviolation", (event) => fault(`${event.violatedDirective} refused ${event.blockedURI}`));

// htmx catches errors, and logs them.
const logError = console.error;
console.error = (...parts) => {
  fault(parts.join(" "));
  logError(...parts);
};

window.EventSource = class extends EventSource {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => note("streamed", data));
  }
};

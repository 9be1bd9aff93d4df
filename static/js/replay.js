// Steps through a past table with the arrow keys. Without this, each step is a plain link.

const LINKS = { ArrowLeft: "back", ArrowRight: "forward" };
const waiting = []; // presses made while a step was on its way
let loading = 0;

function follow(id) {
  document.getElementById(id).click();
}

addEventListener("keydown", (event) => {
  const id = LINKS[event.key];
  if (!id || !document.getElementById(id)) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!loading) follow(id);
  else if (!event.repeat) waiting.push(id);
});

addEventListener("htmx:beforeRequest", ({ detail }) => {
  loading += 1;
  detail.xhr.addEventListener("loadend", () => {
    loading -= 1;
    if (!loading && waiting.length) follow(waiting.shift());
  });
});

addEventListener("htmx:afterSettle", () => {
  // The button that was pressed may be gone, and on a phone the list of moves is far below the table.
  if (document.activeElement === document.body) document.getElementById("told").focus({ preventScroll: true });
  document.getElementById("board").scrollIntoView({ block: "nearest" });
});

// A whole page can say what went wrong, where a swap would fail silently.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  addEventListener(failure, ({ detail }) => location.assign(detail.pathInfo.finalRequestPath));
}

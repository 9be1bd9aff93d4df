// Keys for the analysis board, and presses on its chart. Without this, each step is a plain link.

import { byId } from "./shared/dom.js";
import { preferences } from "./shared/preferences.js";

const ARROWS = { ArrowLeft: "back", ArrowRight: "forward" };
const LETTERS = { KeyN: "next-mistake", KeyA: "give-in" };
const ROOM_FOR_WORDS = 140; // px under the buttons, for what is said about the move
const waiting = []; // presses made while a step was on its way
let loading = 0;

/** The id of the link for a key. On a keyboard with another alphabet, it goes by where the key lies. */
const linkFor = ({ key, code }) =>
  ARROWS[key] ?? (preferences.shortcuts && LETTERS[/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code]);

addEventListener("keydown", (event) => {
  const id = linkFor(event);
  if (!id || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!loading) byId(id)?.click();
  else if (!event.repeat) waiting.push(id);
});

// A press on the chart leads to the nearest mistake.
addEventListener("click", ({ target, clientX }) => {
  const plot = target.closest("#swing .chart > svg")?.getBoundingClientRect();
  if (!plot) return;
  const distance = ([x]) => Math.abs(plot.left + (plot.width * x) / 100 - clientX);
  const [nearest] = JSON.parse(byId("swing").dataset.links).sort((a, b) => distance(a) - distance(b));
  if (nearest) htmx.ajax("GET", nearest[1], { source: byId("board") });
});

addEventListener("htmx:beforeRequest", ({ detail }) => {
  loading += 1;
  detail.xhr.addEventListener("loadend", () => {
    loading -= 1;
    while (!loading && waiting.length) byId(waiting.shift())?.click();
  });
});

function centreTheMove() {
  const [list, move] = [byId("steps"), byId("steps").querySelector("[aria-current]")];
  list.scrollLeft = move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2;
  list.scrollTop = move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
}
centreTheMove();

addEventListener("htmx:afterSettle", () => {
  centreTheMove();
  // The button that was pressed may be gone.
  if (document.activeElement === document.body) byId("told").focus({ preventScroll: true });
  scrollToBoard();
});

/** Always to the same place, so that the buttons stay under the finger. On a short screen the chart is cut off. */
function scrollToBoard() {
  const box = (id) => byId(id).getBoundingClientRect();
  const distance = Math.max(box("board").top - 4, box("stepper").bottom + ROOM_FOR_WORDS - innerHeight);
  if (distance > 0 ? box("told").bottom > innerHeight : box("board").top < 0) scrollBy(0, distance);
}

// A whole page can say what went wrong, where a swap would fail silently.
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  addEventListener(failure, ({ detail }) => location.assign(detail.pathInfo.finalRequestPath));
}

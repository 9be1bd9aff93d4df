// Standings that are longer than the screen scroll by themselves, a screenful at a time.

const READING_MS = 8000;
const OVERLAP = 0.2; // of the screen, so that no row is skipped under the heading
const button = document.getElementById("turning");
const stopLabel = button.textContent;
const startLabel = document.getElementById("words").dataset.startScrolling;
const page = document.documentElement;
let stopped = false;

const overflows = () => page.scrollHeight > innerHeight + 1;
new ResizeObserver(() => (button.hidden = !overflows())).observe(document.body);

setInterval(() => {
  if (stopped || !overflows()) return;
  const atEnd = scrollY + innerHeight >= page.scrollHeight - 1;
  scrollTo(0, atEnd ? 0 : scrollY + innerHeight * (1 - OVERLAP));
}, READING_MS);

button.addEventListener("click", () => {
  stopped = !stopped;
  button.textContent = stopped ? startLabel : stopLabel;
});

"""Server CPU for a press, over whole matches played through HTTP. Linux only.

python -m tests.benchmarks.press_cost [--presses 2000] [--against COMMIT]

With --languages, it compares each language with English instead.
"""

import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean

from tests.benchmarks.sites import THIS, comparing_parser, installed, new_site
from tests.hosting.visitors import Visitor

TABLES = {
    "Nine-card against Club": {"variant": "nine", "level": "club"},
    "Six-card against three Pros": {"variant": "six", "level": "pro", "opponents": 3},
}
SETTINGS = {
    "PYTHONPATH": Path(__file__).parent,
    "DJANGO_SETTINGS_MODULE": "yardstick.settings",
    "GOLF_WORKERS": 1,
}
LANGUAGES = ("en", "es", "fr", "de", "zh-hans")
BATCH = 100


def cpu_ms(worker):
    """Of every thread, granian's own included."""
    return time.clock_gettime((~worker << 3) | 2) * 1000  # Linux's id for a process's CPU clock


def cost(worker, action, *arguments):
    before = cpu_ms(worker)
    action(*arguments)
    return cpu_ms(worker) - before


class Meter:
    """One player at one server, and a stranger who asks it for the constant view."""

    def __init__(self, server, options, signed_in=False, language="en"):
        (self.worker,), self.options = server.workers(), options
        self.player, self.stranger = Visitor(server, headers={"Accept-Language": language}), Visitor(server)
        self.presses, self.constants, self.by_hole = [], [], defaultdict(list)
        if signed_in:
            self.player.sign_up(options["variant"])
        self.player.start(**options).finish()  # fills the caches, as a minute of real play would

    def measure_batch(self):
        for _ in range(BATCH):
            if not self.player.felt.moves:
                self.player.start(**self.options)
            hole = self.player.felt.hole
            self.presses.append(cost(self.worker, self.player.press))
            self.by_hole[hole].append(self.presses[-1])
        self.constants += [cost(self.worker, self.stranger.request, "/constant") for _ in range(BATCH)]

    def __str__(self):
        press, constant = fmean(self.presses), fmean(self.constants)
        return f"{press:5.2f} ms, {press / constant:4.1f}× the constant view's {constant:.2f} ms"


def measure(meters, presses):
    """They take turns, so that all meet the same machine."""
    for _ in range(presses // BATCH):
        for meter in meters:
            meter.measure_batch()


def compare_languages(presses):
    with new_site(**SETTINGS) as server:
        for table, options in TABLES.items():
            meters = {language: Meter(server, options, language=language) for language in LANGUAGES}
            measure(meters.values(), presses)
            english = fmean(meters["en"].presses)
            print(table, *(f"{name} {fmean(each.presses) / english:.2f}×" for name, each in meters.items()))


def main():
    parser = comparing_parser(__doc__)
    parser.add_argument("--presses", type=int, default=2000)
    parser.add_argument("--languages", action="store_true")
    asked = parser.parse_args()
    if asked.languages:
        compare_languages(asked.presses)
        return
    with installed(asked.against) as programs, ExitStack() as running:
        servers = {name: running.enter_context(new_site(golf, **SETTINGS)) for name, golf in programs.items()}
        for table, options in TABLES.items():
            for who in ("guest", "signed in"):
                meters = {name: Meter(each, options, who == "signed in") for name, each in servers.items()}
                measure(meters.values(), asked.presses)
                print(f"{table}, {who}", *(f"  {name:14} {each}" for name, each in meters.items()), sep="\n")
        meter = Meter(servers[THIS], {"variant": "six", "holes": 18})
        measure([meter], asked.presses * 2)
        first, last = fmean(meter.by_hole[1]), fmean(meter.by_hole[18])
        print(f"Hole 1: {first:.2f} ms. Hole 18: {last:.2f} ms, {last / first:.2f}×")


if __name__ == "__main__":
    main()

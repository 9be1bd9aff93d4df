"""Server CPU for a press, over whole matches played through HTTP. Linux only.

python -m tests.benchmarks.press_cost [--matches 10] [--against ANOTHER/bin/golf]
"""

import argparse
import tempfile
import time
from collections import defaultdict
from statistics import fmean

from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor

TABLES = {
    "Nine-card against Club": {"variant": "nine", "level": "club"},
    "Six-card against three Pros": {"variant": "six", "level": "pro", "opponents": 3},
}
SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.yardstick.settings", "GOLF_WORKERS": 1}


def cpu_ms(worker):
    """Of every thread, granian's own included."""
    return time.clock_gettime((~worker << 3) | 2) * 1000  # Linux's id for a process's CPU clock


def cost(worker, action, *arguments):
    before = cpu_ms(worker)
    action(*arguments)
    return cpu_ms(worker) - before


def against_constant(server, options, matches, signed_in):
    """The constant view is asked between presses, so that both meet the same machine."""
    (worker,), player, stranger = server.workers(), Visitor(server), Visitor(server)
    if signed_in:
        player.sign_up(options["variant"])
    player.start(**options).finish()  # fills the caches, as a minute of real play would
    presses, constants = [], []
    for _ in range(matches):
        player.start(**options)
        while player.felt.moves:
            presses.append(cost(worker, player.press))
            if len(presses) % 100 == 0:
                constants += [cost(worker, stranger.request, "/constant") for _ in range(100)]
    return len(presses), fmean(presses), fmean(constants)


def by_hole(server, matches):
    (worker,), player, costs = server.workers(), Visitor(server), defaultdict(list)
    for _ in range(matches):
        player.start("six", holes=18)
        while player.felt.moves:
            hole = player.felt.hole
            costs[hole].append(cost(worker, player.press))
    return fmean(costs[1]), fmean(costs[18])


def against_other(servers, options, matches):
    """Each server's mean. They are pressed in turn, so that both meet the same machine."""
    players = [(server.workers()[0], Visitor(server).start(**options).finish(), []) for server in servers]
    for _ in range(matches * 100):
        for worker, player, costs in players:
            if not player.felt.moves:
                player.start(**options)
            costs.append(cost(worker, player.press))
    return [fmean(costs) for *_, costs in players]


def compare(other, matches):
    with (
        tempfile.TemporaryDirectory() as data,
        Server(f"{data}/this", GOLF_WORKERS=1) as this,
        Server(f"{data}/other", program=[other], GOLF_WORKERS=1) as that,
    ):
        for name, options in TABLES.items():
            ours, theirs = against_other([this, that], options, matches)
            print(f"{name}: {ours:.2f} ms, {ours / theirs:.2f}× the other's {theirs:.2f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--against", metavar="GOLF", help="another installation's command, to compare with")
    arguments = parser.parse_args()
    matches = arguments.matches
    if arguments.against:
        compare(arguments.against, matches)
        return
    with tempfile.TemporaryDirectory() as data, Server(data, **SETTINGS) as server:
        for name, options in TABLES.items():
            for who in ("guest", "signed in"):
                count, press, constant = against_constant(server, options, matches, who == "signed in")
                print(
                    f"{name}, {who}: {press:.2f} ms over {count} presses, "
                    f"{press / constant:.1f}× the constant view's {constant:.3f} ms"
                )
        first, last = by_hole(server, matches * 2)
        print(f"Hole 1: {first:.2f} ms. Hole 18: {last:.2f} ms, {last / first:.2f}×")


if __name__ == "__main__":
    main()

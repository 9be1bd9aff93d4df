"""How much longer a page takes on a large site than on a small one."""

import os
import time
from operator import truediv
from statistics import median


def keep_to_one_core():
    """With any server that is started later. A virtual machine's cores can differ in speed for a while."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def milliseconds(visitor, path):
    began = time.perf_counter()
    reply = visitor.request(path)
    assert reply.status == 200, (path, reply.status)
    return (time.perf_counter() - began) * 1000


def compare_pages(titles, pairs, rounds):
    """Prints a row for each title, with the median times of each of the `pairs`, and the median ratio.

    A pair is a visitor to the small site and one to the large, each with the `pages` that it has, by title.
    """
    print(" " * 28, *(f"{name:>29}" for name in pairs))
    for title in titles:
        visitors = [each for pair in pairs.values() for each in pair if title in each.pages]
        for visitor in visitors:
            visitor.connection.close()  # the server drops one that has been idle for long
        # They take turns, so that all meet the same machine.
        times = [[milliseconds(each, each.pages[title]) for each in visitors] for _ in range(rounds)]
        by_visitor = list(zip(*times, strict=True))
        print(f"{title:28}", *map(_compared, by_visitor[::2], by_visitor[1::2]))


def _compared(small, large):
    """The machine's speed drifts, so each round has a ratio of its own."""
    return f"{median(small):7.1f} ms {median(large):7.1f} ms {median(map(truediv, large, small)):6.2f}×"


def found(visitor, pages):
    """Those that this site has."""
    return {title: path for title, path in pages.items() if visitor.request(path).status == 200}

"""CPU for the two longest jobs, each at two sizes. Their cost should keep in step with the size.

python -m tests.benchmarks.long_work
"""

import json
import resource
import tempfile
from pathlib import Path

from games.engine.cards import shuffled
from games.engine.hole import deal, legal_moves, play
from games.engine.moves import SWAPS, TAKE, Phase
from games.engine.record import MOST_MOVES, Record, write_record
from games.engine.variants import SIX
from tests.benchmarks.copying import multiply_matches
from tests.benchmarks.press_cost import cost
from tests.hosting.servers import Server, golf
from tests.hosting.visitors import Visitor


def downloads(data):
    with Server(data, GOLF_WORKERS=1) as server:
        (worker,), player = server.workers(), Visitor(server)
        player.sign_up("Ada")
        player.start("nine").finish()
        for matches, times in ((300, 300), (3000, 10)):
            multiply_matches(data, times)
            spent = cost(worker, player.request, "/accounts/download/", player.tokens("/accounts/"))
            print(f"Downloading {matches:,} matches: {spent / 1000:.2f} s")


def longest_hole(number):
    hole = deal(SIX, 2, number, shuffled(SIX.deck))
    while not hole.over:
        move = TAKE if hole.phase is Phase.DRAW else legal_moves(hole)[0]
        if hole.phase is Phase.PLACE and len(hole.moves) > MOST_MOVES - 30:
            move = SWAPS[hole.face_down[hole.seat][0]]
        hole = play(hole, move)
    return hole


def reviews(data):
    path = Path(data, "record.json")
    for holes in (14, 56):
        record = Record(SIX, ("Ada", "Bo"), tuple(map(longest_hole, range(1, holes + 1))))
        size = path.write_text(json.dumps(write_record(record)))
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        golf(data, "review", path).check_returncode()
        spent = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        print(f"Reviewing {size:,} bytes: {spent:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        downloads(folder)
        reviews(folder)

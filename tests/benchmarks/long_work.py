"""CPU for the two longest jobs, each at two sizes. Their cost should keep in step with the size.

python -m tests.benchmarks.long_work
"""

import json
import resource
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from games.engine.cards import shuffled
from games.engine.hole import Phase, deal, legal_moves, play
from games.engine.moves import SWAPS, TAKE
from games.engine.record import MOST_MOVES, Record, write_record
from games.engine.variants import SIX
from tests.benchmarks.copying import copy_rows
from tests.benchmarks.press_cost import cost
from tests.hosting.servers import Server, golf
from tests.hosting.visitors import Visitor


def copy_first_match(data, until):
    with closing(sqlite3.connect(Path(data, "golf.sqlite3"))) as database, database:
        (last,) = database.execute("SELECT max(id) FROM play_storedmatch").fetchone()
        match, seats, holes = f"{last} + n", f"2 * ({last} + n - 1)", f"9 * ({last} + n - 1)"
        scores = {"id": None, "seat_id": f"seat_id + {seats}", "hole_id": f"hole_id + {holes}"}
        for table, changes, where in [
            ("play_storedmatch", {"id": match, "code": match}, "id = 1"),
            ("play_seat", {"id": f"id + {seats}", "match_id": match}, "match_id = 1"),
            ("play_finishedhole", {"id": f"id + {holes}", "match_id": match}, "match_id = 1"),
            ("play_holescore", scores, "seat_id = 1"),
        ]:
            copy_rows(database, table, changes, until - last, where)


def downloads(data):
    with Server(data, GOLF_WORKERS=1) as server:
        (worker,), player = server.workers(), Visitor(server)
        player.sign_up("Ada")
        player.start("nine").finish()
        for matches in (300, 3000):
            copy_first_match(data, matches)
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

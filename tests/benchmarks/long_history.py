"""Times the coach's pages for a player with 3,000 matches, against 300. Exits with 1 past twice as long.

python -m tests.benchmarks.long_history [--hints]
"""

import sqlite3
import sys
import tempfile
from contextlib import ExitStack, closing
from statistics import median

from tests.benchmarks.copying import copy_first_match
from tests.benchmarks.scale import milliseconds
from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor

ROUNDS = 40
PAGES = {
    "Practice": "/practice/",
    "Practice on a habit": "/practice/?habit=pace",
    "Puzzle of the day": "/practice/daily/",
    "Handicap": "/handicap/",
    "Handicap, of a game never played": "/handicap/?variant=eight",
    "The end of a match": "{table}",
    "Handicap board": "/leaderboard/?variant=six&measure=handicap",
    "Analysis board": "{table}review/",
    "Stats": "/stats/",
}


def player_with(matches, server):
    """One match is played and copied. Then another is played, which brings the standings up to date."""
    player = Visitor(server)
    player.sign_up("Ada")
    player.start().finish()
    copy_first_match(server.data, matches - 1)
    return player.start().finish()


def take_hints(server):
    """On 49 holes in 50, so that the fair ones lie far apart."""
    with closing(sqlite3.connect(server.data / "golf.sqlite3")) as database, database:
        database.execute("UPDATE play_holescore SET hinted = hole_id % 50 > 0")


def main():
    with ExitStack() as held:
        folders = [held.enter_context(tempfile.TemporaryDirectory()) for _ in range(2)]
        servers = [held.enter_context(Server(folder, GOLF_WORKERS=1)) for folder in folders]
        players, ratios = list(map(player_with, (300, 3000), servers)), []
        for server in servers if "--hints" in sys.argv else ():
            take_hints(server)
        for name, path in PAGES.items():
            # The two take turns, so that both meet the same machine.
            times = [
                [milliseconds(each, path.format(table=each.table)) for each in players] for _ in range(ROUNDS)
            ]
            few, many = map(median, zip(*times, strict=True))
            ratios.append(many / few)
            first = "{:.0f} and {:.0f} ms".format(*times[0])
            print(f"{name:34} {few:6.1f} ms {many:6.1f} ms {ratios[-1]:5.2f}×   at first {first}")
    sys.exit(max(ratios) > 2)


if __name__ == "__main__":
    main()

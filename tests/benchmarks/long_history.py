"""Times the pages of a player with 3,000 matches, against one with 300. On SQLite.

python -m tests.benchmarks.long_history [--hints] [--against COMMIT]
"""

import sqlite3
import tempfile
from contextlib import ExitStack, closing

from tests.benchmarks.copying import multiply_matches
from tests.benchmarks.sites import THIS, comparing_parser, installed
from tests.benchmarks.timing import compare_pages, found, keep_to_one_core
from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor

ROUNDS = 40
PAGES = {
    "Home": "/",
    "Stats": "/stats/",
    "History": "/matches/",
    "Start screen": "/eight/",
    "Practice": "/practice/",
    "Practice on a habit": "/practice/?habit=pace",
    "Puzzle of the day": "/practice/daily/",
    "Daily course": "/daily/",
    "Handicap": "/handicap/",
    "Handicap, of an unplayed game": "/handicap/?variant=eight",
    "Leaderboard": "/leaderboard/",
    "The end of a match": "{table}",
    "Analysis board": "{table}review/",
}


def player_with(matches, server):
    """One match is played and copied. Then two more are played, one of them of a game that is rare."""
    player = Visitor(server)
    player.sign_up("Ada")
    player.start().finish()
    multiply_matches(server.data, matches - 2)
    player.start("nine").finish()
    player.start().finish()
    player.pages = found(player, {title: path.format(table=player.table) for title, path in PAGES.items()})
    return player


def take_hints(server):
    """On 49 holes in 50, so that the fair ones lie far apart."""
    with closing(sqlite3.connect(server.data / "golf.sqlite3")) as database, database:
        database.execute("UPDATE play_holescore SET hinted = hole_id % 50 > 0")


def main():
    parser = comparing_parser(__doc__)
    parser.add_argument("--hints", action="store_true", help="with a hint on 49 holes in 50")
    asked, pairs = parser.parse_args(), {}
    keep_to_one_core()
    with installed(asked.against) as programs, ExitStack() as held:
        for name, program in programs.items():
            folders = [held.enter_context(tempfile.TemporaryDirectory()) for _ in range(2)]
            servers = [
                held.enter_context(Server(each, program=[program], GOLF_WORKERS=1)) for each in folders
            ]
            pairs[name] = list(map(player_with, (300, 3000), servers))
            for server in servers if asked.hints and name == THIS else ():
                take_hints(server)
        compare_pages(PAGES, pairs, ROUNDS)


if __name__ == "__main__":
    main()

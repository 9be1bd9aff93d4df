"""Times the pages of a group with 100 members and 5,000 games, against one with 500. On SQLite.

python -m tests.benchmarks.big_group

A tenth of the games are rounds that 30 members played. The member who looks played every game, over
three sets of rules.
"""

import sys
import tempfile
from contextlib import ExitStack
from datetime import timedelta
from random import Random

from tests.benchmarks.timing import compare_pages, keep_to_one_core
from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor

ROUNDS = 60
MEMBERS = 100
GAMES_A_DAY = 3
PAGES = {
    "The group": "{group}",
    "The group, all time": "{group}?period=all",
    "Home": "/",
    "All games": "{group}games/",
    "Its waiting room": "{room}",
}


def fill(games):
    """This runs in the site's own shell. The results are made up, and the site adds them up."""
    from django.db import transaction

    from games.engine.results import shared_places
    from games.groups.models import GameResult
    from games.groups.results import recount
    from games.play.models import Golfer, Group

    rng, group = Random(1), Group.objects.get()
    founder = group.members.get()
    with transaction.atomic():
        others = [
            group.members.create(golfer=Golfer.objects.create(), name=f"M{n}") for n in range(1, MEMBERS)
        ]
        for number in range(games):
            kind, players = ("round", 30) if number % 10 == 0 else ("table", 4)
            day = group.today - timedelta(days=(games - number) // GAMES_A_DAY)
            game = group.games.create(
                kind=kind, day=day, variant=rng.choice(["six", "eight", "nine"]), holes=3
            )
            cards = sorted(([rng.randint(-2, 30) for _ in range(3)] for _ in range(players)), key=sum)
            seated = rng.sample([founder, *rng.sample(others, players - 1)], players)
            GameResult.objects.bulk_create(
                GameResult(
                    game=game,
                    member=member,
                    name=member.name,
                    place=place,
                    state="finished",
                    holes=3,
                    total=sum(card),
                    scores=card,
                )
                for member, card, place in zip(
                    seated, cards, shared_places(list(map(sum, cards))), strict=True
                )
            )
        recount(group)


def member_of(games, server):
    founder = Visitor(server)
    group = founder.submit("/groups/", title="Club", name="Ann", every="day").headers["Location"]
    script = f"import sys; sys.path += {sys.path}; from tests.benchmarks.big_group import fill; fill({games})"
    server.manage("shell", "-c", script).check_returncode()
    room = founder.request(f"{group}table/", founder.tokens(group)).headers["Location"]
    founder.pages = {title: path.format(group=group, room=room) for title, path in PAGES.items()}
    return founder


def main():
    keep_to_one_core()
    with ExitStack() as held:
        folders = [held.enter_context(tempfile.TemporaryDirectory()) for _ in range(2)]
        servers = [held.enter_context(Server(each, GOLF_WORKERS=1)) for each in folders]
        compare_pages(PAGES, {"500 games, 5,000": list(map(member_of, (500, 5000), servers))}, ROUNDS)


if __name__ == "__main__":
    main()

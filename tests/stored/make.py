"""Plays a small site and keeps it, for later releases to open. Run it once for each release.

python -m tests.stored.make NAME
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from tests.hosting.servers import Server
from tests.hosting.visitors import Visitor, play_together
from tests.stored.sites import NAME, PASSWORD, SECRET_KEY, figures

TOTALS = ".scorecard td.sum-up"
BOARD = ".board tbody th bdi, .board td.score"


def play(account, guest, friend, pages):
    """Yields a name for each match, and its player as they leave it. Adds what they can read to `pages`."""
    account.sign_up(NAME, PASSWORD)
    for _ in range(5):
        account.start("nine").finish()
    yield "nine-finished", account.start("nine").finish()
    account.request(f"{account.table}share/", account.tokens(f"{account.table}scorecard/"))
    pages += [(None, f"{account.table}scorecard/", f"{TOTALS}, .golf-card bdi")]

    yield "six-finished", account.start("six", opponents=3, level="pro", holes=1).finish()
    challenge = f"{account.table}challenge/"
    account.submit(challenge)
    link = LexborHTMLParser(account.request(challenge).text).css_first("#link").attributes["value"]
    friend.sign_up("Bo")
    yield "challenge-finished", friend.start(link[link.index("challenge/") :].strip("/")).finish()
    pages += [(account, challenge, "#sent tbody tr:not(.own) :is(bdi, .score)")]
    pages += [(friend, f"{friend.table}challenge/", f".head-to-head .totals td, {TOTALS}")]

    yield "daily-finished", friend.start("daily").finish()
    daily = f"/daily/nine/{datetime.now(UTC).date()}/"
    pages += [(friend, daily, "#attempt td.number"), (None, daily, BOARD)]
    account.start("daily")
    while account.felt.moves != ("next",):
        account.press()
    yield "daily-between-holes", account

    guest.start("six", opponents=2, level="casual").finish()
    pages += [(guest, "/leaderboard/?variant=six&level=casual&opponents=2", BOARD)]
    guest.start("six").press(30).submit(f"{guest.table}new/", give_up="yes")
    guest.start("nine").try_press("take")
    guest.request(f"{guest.table}hint/", guest.form_for())
    yield "nine-holding-a-card", guest
    guest.start("six").press(2).try_press("draw")
    guest.try_press("discard")
    yield "six-choosing-a-flip", guest

    yield from play_by_house_rules(account, pages)
    yield from play_with_friends(account, guest, friend)
    yield from play_a_season(account, guest, friend, pages)
    yield from play_in_a_group(account, guest, friend, pages)
    yield from play_four_card(guest, friend)

    puzzle = LexborHTMLParser(account.request("/practice/").text).css_first("#felt").attributes["action"]
    account.submit(puzzle, move="answer", revision=1)
    pages += [(account, "/handicap/?variant=nine", "#handicap"), (account, "/practice/", "#progress b")]
    measures = ("best", "form", "handicap")
    pages += [(None, f"/leaderboard/?variant=nine&measure={measure}", BOARD) for measure in measures]
    for player in (account, guest, friend):
        pages += [(player, "/matches/", ".match-list .outcome, .match-list strong")]
        pages += [
            (player, f"/stats/?variant={game}", ".by-level td, .chart td.number") for game in ("six", "nine")
        ]
    pages += [(player, "/accounts/", "main bdi") for player in (account, friend)]


def play_by_house_rules(account, pages):
    rules = json.dumps({"lines": "diagonals", "jokers": True, "points": {"K": 10}, "out_penalty": "ten"})
    account.submit("/nine/", rules=rules, set_name="Grandma’s", keep="")
    pages += [(account, "/nine/", ".rule-sets bdi")]
    yield "house-rules-finished", account.start("nine", rules=rules, opponents=4, holes=2).finish()
    yield "eight-finished", account.start("eight", holes=1).finish()
    yield "may-turn-in-play", account.start("six", rules='{"after_discard": "may turn"}').press(9)


def play_with_friends(host, *others):
    def sit_down(**terms):
        link = host.open_table("Zoë", **terms)
        for visitor, name in zip(others, ("Ann", "Bo"), strict=True):
            visitor.join(link, name)

    sit_down(holes=2, net="on")
    host.deal()
    play_together([host, *others])
    host.look()
    yield "friends-finished", host
    sit_down(variant="eight", hints="on")
    host.deal()
    others[0].look()
    yield "friends-opening", others[0].press()
    sit_down(clock=86400)


def play_a_season(organiser, guest, friend, pages):
    event = organiser.submit("/events/", title="Club night", holes=1).headers["Location"]
    for visitor, name in ((organiser, "Zoë"), (guest, "Ann"), (friend, "Bo")):
        visitor.join(event, name)
        visitor.look()
        visitor.finish()
    yield "event-finished", guest
    organiser.submit(f"{event}close/")
    second = organiser.submit(f"{event}next/", title="Club night", holes=1).headers["Location"]
    guest.join(second, "Ann")
    guest.look()
    yield "event-in-play", guest.press(3)
    pages += [(None, f"{event}{page}", ".entrants tbody :is(bdi, .number)") for page in ("", "season/")]


def play_in_a_group(founder, guest, friend, pages):
    terms = {"title": "Sundays", "name": "Zoë", "holes": 1, "every": "week", "round_holes": 1}
    group, members = founder.submit("/groups/", **terms).headers["Location"], (founder, guest, friend)
    guest.join(group, "Ann")
    friend.join(group, "Bo")
    for member in members:
        member.table = member.request(f"{group}table/", member.tokens(group)).headers["Location"]
    founder.deal()
    play_together(members)
    founder.look()
    yield "group-finished", founder

    def keep_score(*holes, **terms):
        pad = founder.submit("/score/", player=("Zoë", "Ann", "Grandad"), **terms).headers["Location"]
        for number, scores in enumerate(holes, 1):
            form = {f"score{seat}": score for seat, score in enumerate(scores)} | founder.tokens(group)
            assert founder.request(f"{pad}hole/{number}/", form).status == 302
        pages.append((None, pad, ".scorecard tbody :is(bdi, td)"))

    keep_score((12, -2, "K 7 2 / A 7 Q"), (5, 30, 8), holes=2, group=group.split("/")[2])
    keep_score((4, 9, 17), variant="four")
    pages += [(guest, f"{group}members/", "main bdi"), (friend, f"{group}results.csv", "body")]


def play_four_card(guest, friend):
    yield "four-finished", friend.start("four", holes=1).finish()
    guest.start("four", opponents=2)
    for move in ("draw", "swap 0", "draw"):
        assert guest.try_press(move).status == 200
    yield "four-holding-a-card", guest


def main(folder):
    (folder / "records").mkdir(parents=True)
    tables, pages = {}, []
    with tempfile.TemporaryDirectory() as data:
        with Server(data, GOLF_SECRET_KEY=SECRET_KEY) as server:
            for name, player in play(*(Visitor(server, seed) for seed in (1, 2, 3)), pages):
                session, seen = player.session(), player.seen()
                tables[name] = {"path": player.table, "session": session, "seen": seen._asdict()}
                if not seen.moves:
                    (folder / "records" / f"{name}.json").write_text(json.dumps(player.record()) + "\n")
            read = [
                {
                    "session": player and player.session(),
                    "path": path,
                    "selector": selector,
                    "figures": figures(player or Visitor(server), path, selector),
                }
                for player, path, selector in pages
            ]
        with closing(sqlite3.connect(Path(data, "golf.sqlite3"), isolation_level=None)) as database:
            database.execute("UPDATE django_session SET expire_date = '9999-01-01 00:00:00'")
            database.executescript("DELETE FROM cache; DELETE FROM play_storedring")
            # As text, so that it can be read and compared.
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    (folder / "tables.json").write_text(json.dumps(tables) + "\n")
    (folder / "pages.json").write_text(json.dumps(read, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(__file__).with_name(sys.argv[1]))

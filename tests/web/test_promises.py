"""A hidden card never leaves the server, and a move applies at most once."""

import random
from dataclasses import astuple, is_dataclass
from functools import partial

import pytest
from django.db import transaction
from django.db.models import Model
from django.test import Client

from games.contests.challenges.services import make_challenge, take_up
from games.contests.daily.services import enter
from games.contests.events import entering
from games.contests.events.models import Event
from games.contests.events.organising import Plan, make_event
from games.engine.cards import Card
from games.engine.hole import Hole
from games.engine.moves import Phase
from games.engine.table import Table
from games.engine.variants import NINE
from games.play.formats import Format
from games.play.models import today
from games.play.seating import seat_people, start_match
from games.table.viewers import Viewer
from tests.friends import HTMX, StoppedClock, dealt, waiting_room
from tests.hidden_cards import bytes_of, shuffle_hidden_cards, shuffle_unseen_cards
from tests.playing import NINE as NINE_CARD
from tests.playing import SIX, club_move, play_holes, random_move, send, start
from tests.rounds import at_once, become, played, player

PAGES = ("", "pile/", "log/", "new/", "scorecard/", "hole/1/", "hole/2/", "review/", "record.json")


def everything_served(client, seat, move):
    """Every page and refusal, a hint, and the answer to `move`. Leaves the match as it was."""
    url, data = seat.get_absolute_url(), {"revision": seat.match.revision}
    with transaction.atomic():
        responses = [
            client.get(path) for path in ("/", "/matches/", "/stats/", *(url + page for page in PAGES))
        ]
        responses += [client.get(path) for path in ("/daily/", f"/daily/nine/{today()}/", f"{url}challenge/")]
        for held in Event.objects.all():
            pages = ("", "screen/", "hole/2/", "results.csv")
            responses += [client.get(held.get_absolute_url() + page) for page in pages]
        responses += [
            client.post(url, data | bad) for bad in ({"move": "?"}, {"move": "next"}, {"revision": 999})
        ]
        responses.append(client.post("/accounts/download/"))
        responses.append(client.post(f"{url}hint/", data, follow=True))
        responses.append(send(client, seat, move))
        reached = seat.match.table().hole
        transaction.set_rollback(True)
    seat.refresh_from_db()
    return [bytes_of(response) for response in responses], reached


def daily(client):
    return enter(become(client, player("Ann")), NINE)


def challenge(client):
    return take_up(make_challenge(played(player("Bo"), 20)), become(client, player("Ann")))


def event(client):
    ann = become(client, player("Ann"))
    return entering.enter(make_event(ann, Plan("Cup", NINE_CARD)), ann, "Ann")


def against_computers(chosen, number, client):
    return start_match(become(client, player("Ann")), chosen, number=number)


# Between them: each level, each size of table up to four, and each seat.
SEATS = {
    0: Format("six", "casual", 9, 1),
    1: NINE_CARD,
    2: Format("six", "pro", 9, 2),
    3: Format("six", "club", 9, 3),
}
STARTS = {"daily": daily, "challenge": challenge, "event": event} | {
    f"seat {number} of {chosen}": partial(against_computers, chosen, number)
    for number, chosen in SEATS.items()
}


@pytest.mark.django_db
@pytest.mark.parametrize("kind", STARTS)
@pytest.mark.sqlite_only
@pytest.mark.slow
def test_every_byte_is_the_same_when_the_hidden_cards_are_shuffled(client, kind):
    rng = random.Random(1)
    seat = play_holes(STARTS[kind](client), holes=1)
    send(client, seat, "next")
    checked = set()
    for _ in range(6):
        move = random_move(table := seat.match.table(), rng)
        if table.hole.phase not in checked:
            checked.add(table.hole.phase)
            served, reached = everything_served(client, seat, move)
            shuffle_hidden_cards(seat, reached, rng)
            assert everything_served(client, seat, move)[0] == served
        send(client, seat, move)
    assert checked >= {Phase.DRAW, Phase.PLACE}


@pytest.mark.django_db
@pytest.mark.sqlite_only
@pytest.mark.slow
def test_a_card_that_another_person_has_drawn_is_hidden_too():
    rng, people = random.Random(1), {number: player(f"P{number}") for number in range(3)}
    seats = seat_people(people, SIX._replace(opponents=2)).seating
    browsers = {seat: Client() for seat in seats}
    for seat, browser in browsers.items():
        become(browser, seat.golfer)
    for mover in seats:
        send(browsers[mover], mover, "flip 0")
        send(browsers[mover], mover, "flip 1")
    for mover in seats:
        others = [seat for seat in seats if seat != mover]
        for move, seat in zip(("draw", "discard"), others, strict=True):
            assert send(browsers[mover], mover, move).status_code == 200
            seat.refresh_from_db()
            served, hole = everything_served(browsers[seat], seat, "swap 0")
            shuffle_hidden_cards(seat, hole._replace(stock=(hole.held, *hole.stock)), rng)
            assert seat.match.table().hole.held != hole.held
            assert everything_served(browsers[seat], seat, "swap 0")[0] == served
        send(browsers[mover], mover, "discard 2")


def four_card_pages(client, url, revision):
    """Every page, sheet and fragment, the motion since the deal and since each round, and a hint."""
    with transaction.atomic():
        responses = [client.get(url + page) for page in (*PAGES, "seat/1/", "seat/2/", "players/", "rules/")]
        responses += [client.get(url, {"seen": seen}, headers=HTMX) for seen in ("0", "1-0-0-0", "1-1-1-0")]
        responses += [client.get("/"), client.post("/accounts/download/")]
        responses.append(client.post(f"{url}hint/", {"revision": revision, "seen": "1-0-0-0"}, headers=HTMX))
        responses.append(client.post(url, {"revision": revision, "move": "?"}))
        transaction.set_rollback(True)
    return list(map(bytes_of, responses))


def assert_blind(match, client, url, seat, rng):
    served = four_card_pages(client, url, match.revision)
    with transaction.atomic():
        shuffle_unseen_cards(match, seat, rng)
        assert four_card_pages(client, url, match.revision) == served
        transaction.set_rollback(True)
    match.refresh_from_db()


# With a secret card in each grid, one that all know, a card in hand, and the last turns.
FOUR_CARD_ROUNDS = [("draw", "swap 0", "take", "swap 2", "draw"), ("swap 1", "knock", "draw", "swap 3")]


@pytest.mark.django_db
@pytest.mark.parametrize("rules", ["{}", '{"lines": "diagonals", "from_memory": true}'])
@pytest.mark.sqlite_only
@pytest.mark.slow
def test_in_four_card_golf_no_seat_or_watcher_is_sent_what_only_another_knows(rules, monkeypatch):
    StoppedClock(monkeypatch)
    rng, friends = random.Random(1), dealt("Ann", "Bo", "Cy", variant="four", rules=rules, hints="on")
    for friend in friends if "memory" in rules else ():
        friend.play("ready")
    for moves in FOUR_CARD_ROUNDS:
        for move in moves:
            friends[friends[0].match.table().to_move].play(move)
        for seat, friend in enumerate(friends):
            assert_blind(friend.match, friend.client, friend.url, seat, rng)
        assert_blind(friends[0].match, Client(), friends[0].link, None, rng)


@pytest.mark.django_db
@pytest.mark.sqlite_only
@pytest.mark.slow
def test_a_passed_phone_is_sent_a_watchers_cards_until_its_holder_says_that_they_have_it(monkeypatch):
    StoppedClock(monkeypatch)
    rng, (ann,) = random.Random(1), waiting_room("Ann", here=["Bo", "Cy"], variant="four", hints="on")
    ann.play("start")
    for seat, turn in enumerate([("draw", "swap 0"), ("take", "swap 2"), ("knock",)]):
        assert_blind(ann.match, ann.client, ann.url, None, rng)
        ann.play("ready", *turn[:-1])
        assert_blind(ann.match, ann.client, ann.url, seat, rng)
        ann.play(turn[-1])


@pytest.mark.django_db
@pytest.mark.sqlite_only
@pytest.mark.slow
def test_nor_is_a_player_sent_what_only_the_computer_knows(client):
    seat = start(client, "four", opponents=2, level="pro")
    for move in ("draw", "swap 0"):
        send(client, seat, move)
        assert_blind(seat.match, client, seat.get_absolute_url(), 0, random.Random(1))


def press_at_once(client, seat, move, copies=8):
    def press():
        tab = Client()
        tab.cookies = client.cookies
        return tab.post(seat.get_absolute_url(), {"move": move, "revision": seat.match.revision}).status_code

    return sorted(at_once(*[press] * copies))


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_eight_simultaneous_copies_of_each_move_of_a_hole_apply_once(client):
    seat = start(client, holes=1)
    while seat.playing:
        revision = seat.match.revision
        assert press_at_once(client, seat, club_move(seat.match.table())) == [302] + [409] * 7
        seat.refresh_from_db()
        assert seat.match.revision == revision + 1
    assert seat.match.holes.count() == 1


def everything_in(value):
    yield value
    if is_dataclass(value):
        value = astuple(value)
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from everything_in(part)


@pytest.mark.django_db
def test_the_tables_templates_are_given_nothing_that_leads_to_the_deck(client):
    """Types hold the code that draws, but a template could follow any attribute."""
    ann, _ = dealt("Ann", "Bo")
    url = start(client).get_absolute_url()
    pages = [client.get(url + sheet) for sheet in ("", "pile/", "log/", "seat/1/")]
    for page in (*pages, ann.open(), ann.look(), Client().get(ann.link)):
        given = list(everything_in([page.context[name] for name in page.context.keys() - {"club"}]))
        assert any(isinstance(value, Card) for value in given) or "opponent" in page.context
        assert [value for value in given if isinstance(value, Hole | Table | Viewer | Model)] == []

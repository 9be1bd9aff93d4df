"""A hidden card never leaves the server, and a move applies at most once."""

import random
import re
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import transaction
from django.test import Client

from games.contests.challenges.services import make_challenge, take_up
from games.contests.daily.services import start_or_resume
from games.engine.cards import card_codes
from games.engine.variants import NINE
from games.play.models import today
from tests.playing import club_move, play_holes, random_move, send, start
from tests.rounds import at_once, become, played, player

PAGES = ("", "pile/", "log/", "new/", "scorecard/", "hole/1/", "hole/2/", "review/", "record.json")


def shuffle_hidden_cards(match, hole, rng):
    """Store a deck on which the same moves are played, but with what `hole` still hides shuffled."""
    size = hole.variant.slots
    places = [seat * size + slot for seat, slots in enumerate(hole.face_down) for slot in slots]
    places += range(len(hole.deck) - len(hole.stock), len(hole.deck))
    deck = list(hole.deck)
    for place, card in zip(places, rng.sample([deck[place] for place in places], len(places)), strict=True):
        deck[place] = card
    assert tuple(deck) != hole.deck
    match.state["hole"]["deck"] = card_codes(deck)
    match.save()
    if match.course:
        match.course.decks[match.hole_number - 1] = card_codes(deck)
        match.course.decks[-1].reverse()
        match.course.save()


def bytes_of(response):
    if response.streaming:
        with ZipFile(BytesIO(response.getvalue())) as download:
            return [download.read(name) for name in download.namelist()]
    page = re.sub(rb"\([^(]* from now\)", b"", response.content)  # the daily's clock moves on
    return response.status_code, re.sub(rb'name="(csrfmiddlewaretoken|resend_token)" value="\w+"', b"", page)


def everything_served(client, match, move):
    """Every page and refusal, a hint, and the answer to `move`. Leaves the match as it was."""
    url, data = match.get_absolute_url(), {"revision": match.revision}
    with transaction.atomic():
        responses = [
            client.get(path) for path in ("/", "/matches/", "/stats/", *(url + page for page in PAGES))
        ]
        responses += [client.get(path) for path in ("/daily/", f"/daily/nine/{today()}/", f"{url}challenge/")]
        responses += [
            client.post(url, data | bad) for bad in ({"move": "?"}, {"move": "next"}, {"revision": 999})
        ]
        responses.append(client.post("/accounts/download/"))
        responses.append(client.post(f"{url}hint/", data, follow=True))
        responses.append(send(client, match, move))
        reached = match.table().match.hole
        transaction.set_rollback(True)
    match.refresh_from_db()
    return [bytes_of(response) for response in responses], reached


def daily(client):
    return start_or_resume(become(client, player("Ann")), NINE)


def challenge(client):
    return take_up(make_challenge(played(player("Bo"), 20)), become(client, player("Ann")))


STARTS = {
    "three seats against Pro": partial(start, opponents=2, level="pro"),
    "against Casual": partial(start, level="casual"),
    "nine-card": partial(start, variant="nine"),
    "daily": daily,
    "challenge": challenge,
}


@pytest.mark.django_db
@pytest.mark.parametrize("kind", STARTS)
def test_every_byte_is_the_same_when_the_hidden_cards_are_shuffled(client, kind):
    rng = random.Random(1)
    match = play_holes(STARTS[kind](client), holes=1)
    send(client, match, "next")
    for _ in range(6):
        move = random_move(match.table(), rng)
        served, reached = everything_served(client, match, move)
        if reached.over or reached.reshuffles:
            break
        shuffle_hidden_cards(match, reached, rng)
        assert everything_served(client, match, move)[0] == served
        send(client, match, move)
    assert len(match.table().match.hole.moves) > 2


def press_at_once(client, match, move, copies=8):
    def press():
        tab = Client()
        tab.cookies = client.cookies
        return tab.post(match.get_absolute_url(), {"move": move, "revision": match.revision}).status_code

    return sorted(at_once(*[press] * copies))


@pytest.mark.django_db(transaction=True)
def test_eight_simultaneous_copies_of_each_move_of_a_hole_apply_once(client):
    match = start(client, holes=1)
    while match.playing:
        revision = match.revision
        assert press_at_once(client, match, club_move(match.table())) == [302] + [409] * 7
        match.refresh_from_db()
        assert match.revision == revision + 1
    assert match.holes.count() == 1

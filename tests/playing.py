"""Plays matches as a visitor would, or straight through the services."""

import random

from selectolax.lexbor import LexborHTMLParser

from games.bots.levels import Level, choose
from games.engine.match import Match
from games.play import services
from games.play.formats import Format
from games.play.models import StoredMatch
from games.play.table import NEXT_HOLE, PLAYER, Table, write_table

SIX = Format("six", "club", 9, 1)
NINE = Format("nine", "club", 9, 1)
QUICK = Format("six", "club", 1, 1)


def html(response):
    return LexborHTMLParser(response.content.decode())


def text(response, selector="body"):
    """What the page says, with its white space folded."""
    return " ".join(html(response).css_first(selector).text(separator=" ").split())


def fields_of(response, selector):
    """What the form would send if nothing were typed into it."""
    fields = html(response).css_first(selector).css("[type=hidden], [checked]")
    return {field.attributes["name"]: field.attributes["value"] for field in fields}


def start(client, variant="six", **options):
    response = client.post(f"/{variant}/", options)
    return StoredMatch.objects.get(code=response.url.split("/")[2])


def send(client, match, move, **extra):
    """Press `move` at the table as it now stands, as htmx does."""
    match.refresh_from_db()
    data = {"move": move, "revision": match.revision} | extra
    response = client.post(match.get_absolute_url(), data, headers={"HX-Request": "true"})
    match.refresh_from_db()
    return response


def club_move(table):
    """What a sound player would press."""
    return NEXT_HOLE if table.match.hole.over else str(choose(Level.CLUB, table.match.view(PLAYER)))


def random_move(table, rng=random):
    return NEXT_HOLE if table.match.hole.over else str(rng.choice(table.match.view(PLAYER).legal))


def play_holes(match, holes=None, pick=club_move, signed_in=None):
    """Play until `holes` of them are finished, by default all, without going through HTTP."""
    match.refresh_from_db()
    table = match.table()
    signed_in = match.golfer.user_id is not None if signed_in is None else signed_in
    while len(table.match.scorecard) < (holes or match.length):
        table = services.play_press(match, table, pick(table), signed_in=signed_in)
    return match


def set_table(match, hole, earlier=()):
    """Put a match at `hole`, which must have been reached from its deal by legal moves."""
    match.state = write_table(Table(Match(match.length, tuple(earlier), hole), ()))
    match.hole_number = len(earlier) + 1
    match.save()
    return match

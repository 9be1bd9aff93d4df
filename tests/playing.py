"""Plays matches as a visitor would, or straight through the services."""

import random
import re

from selectolax.lexbor import LexborHTMLParser

from games.bots.levels import Level, choose
from games.engine.presses import NEXT_HOLE, READY
from games.engine.table import Table
from games.play import pressing
from games.play.formats import Format
from games.play.models import Seat
from games.play.saving import save_table

SIX = Format("six", "club", 9, 1)
NINE = Format("nine", "club", 9, 1)
QUICK = Format("six", "club", 1, 1)


def html(response):
    return LexborHTMLParser(response.content.decode())


def source(response):
    """All that was sent but the forms' random tokens, which now and then spell QS or Ann."""
    return re.sub(r'name="(csrfmiddlewaretoken|resend_token)" value="\w+"', "", response.text)


def text(response, selector="body"):
    """What the page says, with its white space folded."""
    part = html(response).css_first(selector)
    part.unwrap_tags(["bdi"])  # a name is part of its sentence
    part.merge_text_nodes()
    return " ".join(part.text(separator=" ").split())


def fields_of(response, selector):
    return fields_in(html(response).css_first(selector))


def fields_in(form):
    """What the form would send if nothing were typed into it."""
    fields = form.css("[type=hidden], [checked], [type=number]")
    sent = {field.attributes["name"]: field.attributes.get("value") or "" for field in fields}
    return sent | {
        option.parent.attributes["name"]: option.attributes["value"] for option in form.css("[selected]")
    }


def own_seats():
    """Those that people hold."""
    return Seat.objects.people()


def seat_of(url):
    return own_seats().get(match__code=url.split("/match/")[1].split("/")[0])


def start(client, variant="six", **options):
    return seat_of(client.post(f"/{variant}/", options).url)


def send(client, seat, move, **extra):
    """Press `move` at the table as it now stands, as htmx does."""
    seat.refresh_from_db()
    data = {"move": move, "revision": seat.match.revision} | extra
    response = client.post(seat.get_absolute_url(), data, headers={"HX-Request": "true"})
    seat.refresh_from_db()
    return response


def enabled(response):
    return {button.attributes["value"] for button in html(response).css("[name=move]:not([aria-disabled])")}


def waiting_press(table):
    """What moves the table on while it is nobody's move."""
    return READY if table.looking else NEXT_HOLE if table.hole.over else None


def club_move(table):
    """What a sound player would press."""
    return waiting_press(table) or str(choose(Level.CLUB, table.view(table.to_move)))


def hasty_move(table):
    """Knocks, or swaps every draw for a face-down card, so that the hole ends as soon as it can."""
    if pressed := waiting_press(table):
        return pressed
    legal = [str(move) for move in table.view(table.to_move).legal]
    if "knock" in legal:
        return "knock"
    swap = f"swap {table.hole.face_down[table.to_move][0]}"
    return swap if swap in legal else legal[0]


def random_move(table, rng=random):
    return waiting_press(table) or str(rng.choice(table.view(table.to_move).legal))


def play_holes(seat, holes=None, pick=club_move):
    """Play for every person at the match until `holes` are finished, by default all. There is no HTTP."""
    seat.refresh_from_db()
    match, table = seat.match, seat.match.table()
    while not table.over and len(table.scorecard) < (holes or match.length):
        mover = next(each for each in match.people if table.turn_of(each.number))
        table = pressing.play_press(mover, table, pick(table))
    seat.refresh_from_db()
    return seat


def set_table(seat, hole, earlier=()):
    """Put the match at `hole`, which must have been reached from its deal by legal moves."""
    seat.refresh_from_db()
    save_table(seat.match, Table(seat.match.length, tuple(earlier), hole))
    seat.refresh_from_db()
    return seat

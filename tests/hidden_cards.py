"""For showing that a reply does not depend on any hidden card."""

import re
from io import BytesIO
from zipfile import ZipFile

from games.engine.cards import card_codes
from games.engine.record import positions
from tests.playing import source


def shuffle_hidden_cards(seat, hole, rng):
    """Store a deck on which the same moves are played, but with what `hole` still hides shuffled."""
    size = hole.variant.slots
    places = [seat * size + slot for seat, slots in enumerate(hole.face_down) for slot in slots]
    places += range(len(hole.deck) - len(hole.stock), len(hole.deck))
    deck = list(hole.deck)
    while deck[-len(hole.stock)] == hole.stock[0]:
        for place, card in zip(
            places, rng.sample([deck[place] for place in places], len(places)), strict=True
        ):
            deck[place] = card
    seat.match.state["hole"]["deck"] = card_codes(deck)
    seat.match.save()
    if seat.match.course:
        seat.match.course.decks[seat.match.hole_number - 1] = card_codes(deck)
        seat.match.course.decks[-1].reverse()
        seat.match.course.save()


def bytes_of(response):
    if response.streaming:
        with ZipFile(BytesIO(response.getvalue())) as download:
            return [download.read(name) for name in download.namelist()]
    page = re.sub(r"\([^(]* from now\)", "", source(response))  # the daily's clock moves on
    return response.status_code, page.encode()


def unseen_cards(hole, seat):
    """In Four Card Golf, going by the moves alone and not by any view. A watcher's seat is None."""
    holes = positions(hole)
    seen = {card for each in holes for card in each.discards}
    if seat is not None:
        seen |= set(holes[0].grids[seat][2 : 2 + hole.variant.look])
        seen |= {each.held for each in holes if each.seat == seat}
    return [card for card in hole.deck if card not in seen]


def shuffle_unseen_cards(match, seat, rng):
    """Moves every card that `seat` has never seen to the place of another such."""
    unseen = unseen_cards(hole := match.table().hole, seat)
    rng.shuffle(unseen)
    moved = dict(zip(unseen, [*unseen[1:], unseen[0]], strict=True))
    match.state["hole"]["deck"] = card_codes([moved.get(card, card) for card in hole.deck])
    match.save()

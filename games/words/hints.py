"""Moves and Pro's advice, in a player's words."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots.facts import TooClose
from games.bots.hints import Hint
from games.engine.grids import Grid
from games.engine.moves import DISCARD, DRAW, KNOCK, TAKE, Move, Verb, slot_played
from games.engine.view import View
from games.words.cards import the_card_at, your_card_at
from games.words.names import Name
from games.words.phrases import as_sentence, together, width
from games.words.ranks import the_rank, your_rank
from games.words.reasons import tell_reason

_LONGEST = 125  # characters that fit a phone; a longer hint leaves out its "Just as good"


def tell_hint(view: View, given: Hint, names: Sequence[Name]) -> str:
    if view.awaiting_flip and given.move.verb is Verb.SWAP and given.move.slot is not None:
        told = _("Press Undo discard, then swap it for %(card)s. To discard anyway, turn up a card.")
        return told % {"card": your_card(view, given.move.slot)}
    if view.awaiting_flip and given.move == DISCARD:
        return _("Press Turn none, and leave your cards as they are.")
    putting_back = {DRAW: _("Put it back and draw."), KNOCK: _("Put it back and knock.")} if view.held else {}
    advice = putting_back.get(given.move) or as_sentence(instruct(view, given.move))
    reason = tell_reason(given.fact, names)
    if given.as_good is None:
        return together(advice, reason)
    as_good = _("Just as good: %(move)s.") % {"move": instruct(view, given.as_good)}
    both = together(advice, reason, as_good)
    if width(both) > _LONGEST and given.fact == TooClose():
        both = together(advice, as_good)
    return both if width(both) <= _LONGEST else together(advice, reason)


def describe(view: View, move: Move, *, own: bool) -> str:
    """Such as "Swap it for your top left nine", for a list of every move."""
    return instruct(view, move, your_card_at if own else the_card_at)


def instruct(view: View, move: Move, card_at: Callable[[Grid, int], str] | None = None) -> str:
    """Such as "Swap it for your nine". Without `card_at`, a swap says where a card lies only if it must."""
    if move == DRAW:
        return _("Draw from the stock")
    if move == KNOCK:
        return pgettext("a move", "Knock")
    if move == TAKE:
        return _("Take %(card)s") % {"card": the_rank(view.discards[-1].rank)}
    slot = slot_played(view.variant, move, view.face_down)
    if slot is None and view.variant.may_flip:
        return _("Discard it and turn nothing up")
    if slot is None or (move.verb is Verb.DISCARD and not view.variant.chooses_flip):
        return _("Discard it")
    if move.verb is Verb.SWAP:
        card = card_at(view.grid, slot) if card_at else your_card(view, slot)
        return _("Swap it for %(card)s") % {"card": card}
    told = _("Turn up %(card)s") if move.verb is Verb.FLIP else _("Discard it and turn up %(card)s")
    return told % {"card": (card_at or your_card_at)(view.grid, slot)}


def your_card(view: View, slot: int) -> str:
    ranks = [card and card.rank for card in view.grid]
    if ranks.count(rank := ranks[slot]) > 1 or view.variant.from_memory:
        return your_card_at(view.grid, slot)
    if rank:
        return your_rank(rank)
    return _("your unseen card") if view.variant.played_face_down else _("your face-down card")

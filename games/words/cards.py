"""Cards, and where they lie."""

from enum import StrEnum

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from games.engine.cards import JOKER, Card
from games.engine.grids import Grid, SeenBy
from games.engine.variants import Variant
from games.words.names import Name
from games.words.phrases import signed
from games.words.ranks import rank_name, the_rank, the_rank_of, your_rank_at

_SUITS = {
    "S": pgettext_lazy("a suit", "spades"),
    "H": pgettext_lazy("a suit", "hearts"),
    "D": pgettext_lazy("a suit", "diamonds"),
    "C": pgettext_lazy("a suit", "clubs"),
}
_JOKERS = {"R": gettext_lazy("red joker"), "B": gettext_lazy("black joker")}
_THE_JOKERS = {"R": gettext_lazy("the red joker"), "B": gettext_lazy("the black joker")}

_TOP = (
    gettext_lazy("top left"),
    gettext_lazy("top middle"),
    gettext_lazy("top right"),
)
_MIDDLE = (
    gettext_lazy("middle left"),
    gettext_lazy("centre"),
    gettext_lazy("middle right"),
)
_BOTTOM = (
    gettext_lazy("bottom left"),
    gettext_lazy("bottom middle"),
    gettext_lazy("bottom right"),
)
_WIDE_TOP = (_TOP[0], gettext_lazy("top middle-left"), gettext_lazy("top middle-right"), _TOP[-1])
_WIDE_BOTTOM = (
    _BOTTOM[0],
    gettext_lazy("bottom middle-left"),
    gettext_lazy("bottom middle-right"),
    _BOTTOM[-1],
)
# By the number of columns and of slots.
_POSITIONS = {
    (2, 4): (*_TOP[::2], *_BOTTOM[::2]),
    (3, 6): (*_TOP, *_BOTTOM),
    (4, 8): (*_WIDE_TOP, *_WIDE_BOTTOM),
    (3, 9): (*_TOP, *_MIDDLE, *_BOTTOM),
}


# By who has seen a face-down card, and whether it is the reader's: on the card, and for screen readers.
_SEEN_BY = {
    (SeenBy.NOBODY, True): (pgettext_lazy("a card", "Unseen"), gettext_lazy("nobody has seen it")),
    (SeenBy.OWNER, True): (
        pgettext_lazy("who knows a card", "Only you"),
        gettext_lazy("only you have seen it"),
    ),
    (SeenBy.EVERYONE, True): (pgettext_lazy("a card", "All saw"), gettext_lazy("everyone has seen it")),
    (SeenBy.NOBODY, False): ("", gettext_lazy("nobody has seen it")),
    (SeenBy.OWNER, False): ("", gettext_lazy("only its owner has seen it")),
    (SeenBy.EVERYONE, False): (pgettext_lazy("a card", "All saw"), gettext_lazy("everyone has seen it")),
}


class Note(StrEnum):
    """What a review or a puzzle writes on a card. The value is its CSS class."""

    PLAYED = "played"
    TRIED = "tried"
    BEST = "best"

    @property
    def label(self) -> str:
        return {
            Note.PLAYED: pgettext("a move", "Played"),
            Note.TRIED: pgettext("a move", "Tried"),
            Note.BEST: pgettext("a move", "Best"),
        }[self]


def card_name(card: Card | None) -> str:
    if card is None:
        return _("face down")
    if card.rank == JOKER:
        return str(_JOKERS[card.suit])
    return _("%(rank)s of %(suit)s") % {"rank": rank_name(card.rank), "suit": _SUITS[card.suit]}


def the_card(card: Card | None) -> str:
    if card is None:
        return _("a card")
    if card.rank == JOKER:
        return str(_THE_JOKERS[card.suit])
    return the_rank_of(card.rank, _SUITS[card.suit])


def slot_name(row: int, column: int) -> str:
    """For screen readers. Someone who sees the grid is told of `your_card_at`."""
    return _("row %(row)s, column %(column)s") % {"row": row + 1, "column": column + 1}


def your_card_at(grid: Grid, slot: int) -> str:
    """Such as "your top left nine"."""
    position = _POSITIONS[grid.columns, len(grid)][slot]
    if card := grid[slot]:
        return your_rank_at(card.rank, position)
    return _("your %(position)s card") % {"position": position}


def the_card_at(grid: Grid, slot: int) -> str:
    """In someone else's grid."""
    position = _POSITIONS[grid.columns, len(grid)][slot]
    if card := grid[slot]:
        return _("%(card)s in the %(position)s") % {"card": the_rank(card.rank), "position": position}
    return _("the %(position)s card") % {"position": position}


def slot_label(row: int, column: int, card: Card | None, *, cancelled: bool) -> str:
    about = {"slot": slot_name(row, column), "card": card_name(card)}
    return (_("%(slot)s, %(card)s, cancelled") if cancelled else _("%(slot)s, %(card)s")) % about


def seen_by_tag(seen_by: SeenBy, *, own: bool) -> str:
    return str(_SEEN_BY[seen_by, own][0])


def seen_by_label(seen_by: SeenBy, *, own: bool) -> str:
    return str(_SEEN_BY[seen_by, own][1])


def points_label(variant: Variant) -> str:
    """For the subtotal beside a name."""
    return pgettext("points", "Score") if variant.played_face_down else pgettext("points", "Showing")


def out_label(variant: Variant) -> str:
    return pgettext("a player", "Knocked") if variant.played_face_down else pgettext("a player", "Out")


def stock_label(cards: int) -> str:
    return ngettext("Stock, %(count)s card", "Stock, %(count)s cards", cards) % {"count": cards}


def pile_label(top: Card | None) -> str:
    return _("Discard pile, %(card)s") % {"card": card_name(top)} if top else _("Discard pile, empty")


def hand_label(held: Card | None, holder: Name | None) -> str:
    """With no `holder`, it does not say whose hand it is."""
    card = card_name(held)
    if holder is None:
        return _("In hand: %(card)s") % {"card": card} if held else _("In hand: nothing")
    if holder.you:
        return _("In your hand: %(card)s") % {"card": card} if held else _("In your hand: nothing")
    return _("In %(name)s’s hand: %(card)s") % {"name": holder, "card": card}


def column_label(column: int, points: int, cancelled: bool) -> str:
    """A cancelled column may keep its minus points."""
    told = (
        _("column %(column)s cancels")
        if cancelled and not points
        else _("column %(column)s shows %(points)s")
    )
    return told % {"column": column + 1, "points": signed(points)}


def tell_extras(bonus: int, penalty: int) -> str:
    """What a grid scores besides its columns."""
    extras = [_("Bonus %(points)s") % {"points": signed(-bonus)}] if bonus else []
    extras += [_("Penalty +%(points)s") % {"points": penalty}] if penalty else []
    return " · ".join(extras)

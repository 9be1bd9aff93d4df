"""What the rules page says of the deal, and of its pictured grids."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.grids import Grid
from games.engine.house_rules import TOP_ROW, setting
from games.engine.scoring import cancelled_points, score
from games.engine.variants import SEATS, Variant
from games.words.phrases import together
from games.words.ranks import the_ranks

# By the number of slots.
_GRIDS = {
    4: gettext_lazy("Everyone gets four cards in two rows."),
    6: gettext_lazy("Everyone gets six cards in two rows."),
    8: gettext_lazy("Everyone gets eight cards in two rows."),
    9: gettext_lazy("Everyone gets nine cards in three rows."),
}
_OPENINGS = {
    0: gettext_lazy("They are all face down, and none is turned up before play begins."),
    1: gettext_lazy("They are all face down, and you turn up any one."),
    2: gettext_lazy("They are all face down, and you turn up any two."),
    3: gettext_lazy("They are all face down, and you turn up any three."),
    TOP_ROW: gettext_lazy("The top row is face up."),
}
_LOOKS = {
    1: gettext_lazy("They are all face down, and you look at the left one of the two nearest you."),
    2: gettext_lazy("They are all face down, and you look at the two nearest you."),
}
# By the decks at the smallest table and at the largest.
_DECKS = {
    (1, 1): gettext_lazy("The cards come from one deck."),
    (1, 2): gettext_lazy("The cards come from one deck. Five or six players use two."),
    (2, 2): gettext_lazy("The cards come from two decks."),
}
# By the kinds of line that cancel in a pictured grid.
_CANCELLED_IN = {
    ("column",): gettext_lazy("The %(ranks)s in the column cancel."),
    ("row",): gettext_lazy("The %(ranks)s in the row cancel."),
    ("diagonal",): gettext_lazy("The %(ranks)s on the diagonal cancel."),
    ("row", "diagonal"): gettext_lazy("The %(ranks)s in the row and diagonal cancel."),
}


def tell_deal(variant: Variant, seats: int | None = None) -> str:
    """With no number of `seats`, it holds for any table."""
    decks = variant.decks_for(seats or SEATS[0]), variant.decks_for(seats or SEATS[-1])
    return together(
        _GRIDS[variant.slots],
        _LOOKS[variant.look] if variant.played_face_down else _OPENINGS[setting(variant, "opening")],
        _DECKS[decks],
        variant.jokers and _("A deck has two jokers."),
    )


def explain_example(variant: Variant, grid: Grid) -> str:
    """For a grid in which at most one rank cancels."""
    scored = score(variant, grid)
    if not scored.cancelled:
        if variant.lines == "none":
            return _("Matching cards count like any others.")
        return (
            _("Diagonals do not cancel.")
            if variant.lines == "rows"
            else _("Rows and diagonals do not cancel.")
        )
    card = grid[scored.cancelled[0].slots[0]]
    assert card is not None
    kinds = tuple(dict.fromkeys(line.kind for line in scored.cancelled))
    told = _("The %(ranks)s cancel.") if variant.lines == "columns" else _CANCELLED_IN[kinds]
    minus = (
        _("They keep their minus.") if cancelled_points(variant, card.rank) else _("They lose their minus.")
    )
    return together(
        told % {"ranks": the_ranks(card.rank)},
        variant.rank_points[card.rank] < 0 and minus,
        scored.bonus and _("Four of them take %(points)s more off.") % {"points": scored.bonus},
    )

"""Why a finished hand scores what it does."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.grids import Grid
from games.engine.scoring import Line, cancelled_points, score
from games.engine.variants import Variant
from games.words.phrases import signed, together
from games.words.ranks import the_ranks

_CANCELLED = {
    "column": gettext_lazy("The %(ranks)s in column %(column)s cancel."),
    "row": gettext_lazy("The %(ranks)s in row %(row)s cancel."),
    "diagonal": gettext_lazy("The %(ranks)s on the diagonal cancel."),
}


def explain_hand(rules: Variant, grid: Grid, penalty: int) -> list[str]:
    scored = score(rules, grid)
    told = [_cancelled(rules, grid, line) for line in scored.cancelled]
    counting = [
        points for slot, points in enumerate(scored.by_slot) if points or not scored.cancelled_at(slot)
    ]
    if counting:
        terms = " + ".join(map(signed, counting)).replace("+ −", "− ")
        added = (
            _("The cards that count: %(terms)s = %(sum)s.")
            if told
            else _("Nothing cancels: %(terms)s = %(sum)s.")
        )
        told.append(added % {"terms": terms, "sum": signed(sum(counting))})
    if scored.bonus:
        told.append(_("Four of a kind takes %(points)s off.") % {"points": scored.bonus})
    if penalty and rules.played_face_down:
        told.append(_("Knocking without the lowest score adds %(points)s.") % {"points": penalty})
    elif penalty:
        told.append(_("Going out without the lowest score adds %(points)s.") % {"points": penalty})
    return told


def _cancelled(rules: Variant, grid: Grid, line: Line) -> str:
    card, (row, column) = grid[line.slots[0]], divmod(line.slots[0], grid.columns)
    assert card
    minus = _("They keep their minus.") if cancelled_points(rules, card.rank) else _("They lose their minus.")
    return together(
        _CANCELLED[line.kind] % {"ranks": the_ranks(card.rank), "row": row + 1, "column": column + 1},
        rules.rank_points[card.rank] < 0 and minus,
    )

"""What a button is called, and what to know before pressing it."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.engine.moves import DISCARD, DRAW, TAKE, Move
from games.engine.presses import KEEP, NEXT_HOLE, PUT_BACK, THROW
from games.engine.scoring import OUT_PENALTY
from games.engine.view import View
from games.words.phrases import signed

TURN_NONE = "turn none"  # the `discard` that follows a `throw`
# By what they press.
_LABELS = {
    str(DRAW): pgettext_lazy("button", "Draw"),
    str(TAKE): pgettext_lazy("button", "Take"),
    str(DISCARD): pgettext_lazy("button", "Discard"),
    THROW: pgettext_lazy("button", "Discard and turn"),
    TURN_NONE: pgettext_lazy("button", "Turn none"),
    KEEP: pgettext_lazy("button", "Undo discard"),
    PUT_BACK: pgettext_lazy("button", "Put back"),
    NEXT_HOLE: pgettext_lazy("button", "Next Hole"),
}


class Preview(NamedTuple):
    """What a swap would do to the score."""

    shown: str
    spoken: str


def button_label(pressed: str) -> str:
    return str(_LABELS[pressed])


def move_warning(view: View, move: Move) -> str:
    """Once a seat is out, every move is alike, and the prompt says so."""
    if not view.goes_out(move):
        return ""
    ends = view.ends_hole(move)
    match view.variant.out_penalty:
        case "ten":
            told = _("Ends hole, risks %(points)s") if ends else _("Goes out, risks %(points)s")
            return told.replace(" %(", "\N{NO-BREAK SPACE}%(") % {"points": f"+{OUT_PENALTY}"}
        case "double":
            return _("Ends hole, risks double") if ends else _("Goes out, risks double")
    return _("Ends hole") if ends else _("Goes out")


def preview_line(kind: str) -> Preview:
    """Of a swap that cancels a line of this kind."""
    match kind:
        case "row":
            return Preview(_("Row cancels"), _("Swap here and the row cancels"))
        case "diagonal":
            return Preview(_("Diagonal cancels"), _("Swap here and the diagonal cancels"))
    return Preview(_("Column cancels"), _("Swap here and the column cancels"))


def preview_column(points: int) -> Preview:
    about = {"points": signed(points)}
    return Preview(
        _("Column shows %(points)s") % about, _("Swap here and the column shows %(points)s") % about
    )


def preview_grid(points: int) -> Preview:
    about = {"points": signed(points)}
    return Preview(_("Grid shows %(points)s") % about, _("Swap here and the grid shows %(points)s") % about)

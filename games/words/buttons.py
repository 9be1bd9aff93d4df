"""What a button is called, and what to know before pressing it."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine.moves import DISCARD, DRAW, KNOCK, TAKE, Move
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
    str(KNOCK): pgettext_lazy("button", "Knock"),
    THROW: pgettext_lazy("button", "Discard and turn"),
    TURN_NONE: pgettext_lazy("button", "Turn none"),
    KEEP: pgettext_lazy("button", "Undo discard"),
    PUT_BACK: pgettext_lazy("button", "Put back"),
    NEXT_HOLE: pgettext_lazy("button", "Next Hole"),
}


# By what a swap would change, and whether it would cancel: as it is shown, and as it is spoken.
_PREVIEWS = {
    ("column", True): (gettext_lazy("Column cancels"), gettext_lazy("Swap here and the column cancels")),
    ("row", True): (gettext_lazy("Row cancels"), gettext_lazy("Swap here and the row cancels")),
    ("diagonal", True): (
        gettext_lazy("Diagonal cancels"),
        gettext_lazy("Swap here and the diagonal cancels"),
    ),
    ("column", False): (
        gettext_lazy("Column shows %(points)s"),
        gettext_lazy("Swap here and the column shows %(points)s"),
    ),
    ("known", False): (
        gettext_lazy("Makes %(points)s+?"),
        gettext_lazy("Swap here and the cards you know come to %(points)s"),
    ),
    ("grid", False): (
        gettext_lazy("Grid shows %(points)s"),
        gettext_lazy("Swap here and the grid shows %(points)s"),
    ),
}


class Preview(NamedTuple):
    """What a swap would do to the score."""

    part: str  # a kind of line, "grid", or "known" for a grid with a card still unseen
    cancels: bool = False
    points: int = 0  # that the part would show

    @property
    def shown(self) -> str:
        return _PREVIEWS[self.part, self.cancels][0] % {"points": signed(self.points)}

    @property
    def spoken(self) -> str:
        return _PREVIEWS[self.part, self.cancels][1] % {"points": signed(self.points)}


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

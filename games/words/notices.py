"""What became of a press that changed nothing."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy


class Notice(NamedTuple):
    text: Promise | str
    status: int
    style: str = "refused"  # its CSS class


PLAYED = Notice(gettext_lazy("That move was played."), 409, style="headed")
NOT_PLAYED = Notice(gettext_lazy("Not played: the table had moved on."), 409)
MOVED_ON = Notice(gettext_lazy("The table had moved on."), 409)
OUT_OF_TURN = Notice(gettext_lazy("It is not your turn."), 400)
ILLEGAL = Notice(gettext_lazy("That move is not allowed now."), 400)
MALFORMED = Notice(gettext_lazy("That was not a move."), 400)
NO_HINT = Notice(gettext_lazy("There is no hint to give here."), 400)

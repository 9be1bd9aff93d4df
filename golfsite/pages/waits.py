"""Whom a friends' match is waiting for, and for how long, as the home page tells it."""

from django.utils.translation import gettext as _

from games.table.viewers import Viewer
from games.words.friends import first_to_run_out, tell_time_left
from games.words.phrases import listed


def whose_turn(viewer: Viewer) -> str:
    if viewer.seat.waited_for_since and not viewer.on_device:
        return _("Your turn")
    names = [
        viewer.names[seat.number] for seat in viewer.match.seating if seat.playing and seat.waited_for_since
    ]
    if len(names) == 1:
        return _("%(name)s’s turn") % {"name": names[0]}
    return _("Waiting for %(names)s") % {"names": listed(names)} if names else ""


def time_left(viewer: Viewer) -> str:
    own = viewer.seat.waited_for_since is not None
    seconds = first_to_run_out(seat.seconds_left for seat in ([viewer.seat] if own else viewer.match.seating))
    return "" if seconds is None else tell_time_left(seconds, own=own)

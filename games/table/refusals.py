"""Telling a press that came too late from one that was sent twice."""

from django.http import QueryDict

from games.table.viewers import Viewer
from games.words.notices import MALFORMED, MOVED_ON, NOT_PLAYED, PLAYED, Notice

LONGEST_REVISION = 12  # digits


def refusal_if_stale(viewer: Viewer, form: QueryDict) -> Notice | None:
    """A press that was sent twice was still played. If it is too old to remember, nothing is claimed."""
    written = form.get("revision", "")
    if not written.removeprefix("-").isdecimal():
        return MALFORMED
    if len(written) > LONGEST_REVISION:
        return MOVED_ON
    revision, pressed = int(written), form.get("move")
    if all(seat.accepts(revision) for seat in viewer.own_seats):
        return None
    remembered = sorted((int(at), *press) for at, press in viewer.match.presses.items())
    if not (pressed and remembered and remembered[0][0] <= revision <= remembered[-1][0]):
        return MOVED_ON
    numbers = [seat.number for seat in viewer.own_seats]
    played = next((press for at, seat, press in remembered if at >= revision and seat in numbers), None)
    return PLAYED if played == pressed else NOT_PLAYED

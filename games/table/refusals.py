"""Why a press changed nothing."""

from django.http import QueryDict

from games.play.point_of_view import PointOfView
from games.table.prompts import Notice

PLAYED = Notice("That move was played.", 409, style="headed")
NOT_PLAYED = Notice("Not played: the table had moved on.", 409)
MOVED_ON = Notice("The table had moved on.", 409)
OUT_OF_TURN = Notice("It is not your turn.", 400)
ILLEGAL = Notice("That move is not allowed now.", 400)
MALFORMED = Notice("That was not a move.", 400)
NO_HINT = Notice("There is no hint to give here.", 400)

LONGEST_REVISION = 12  # digits


def refusal_if_stale(pov: PointOfView, form: QueryDict) -> Notice | None:
    """A press that was sent twice was still played. If it is too old to remember, nothing is claimed."""
    written = form.get("revision", "")
    if not written.removeprefix("-").isdecimal():
        return MALFORMED
    if len(written) > LONGEST_REVISION:
        return MOVED_ON
    revision, pressed = int(written), form.get("move")
    if all(seat.accepts(revision) for seat in pov.own_seats):
        return None
    remembered = sorted((int(at), *press) for at, press in pov.match.presses.items())
    if not (pressed and remembered and remembered[0][0] <= revision <= remembered[-1][0]):
        return MOVED_ON
    numbers = [seat.number for seat in pov.own_seats]
    played = next((press for at, seat, press in remembered if at >= revision and seat in numbers), None)
    return PLAYED if played == pressed else NOT_PLAYED

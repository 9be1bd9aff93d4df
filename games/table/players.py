"""What everyone at a table may know of its seats, copied out so that drawing needs no match."""

from datetime import timedelta

from django.utils import timezone
from django.utils.text import slugify

from games.engine.results import Result
from games.play.models import Announcement, Reaction, Seat, Status
from games.table.viewers import Viewer
from games.words.names import shown_name
from games.words.players import Player, Remark

REACTION_LASTS = timedelta(seconds=30)  # long enough to be seen by refreshing a page with no JavaScript


def players_at(viewer: Viewer) -> list[Player]:
    """By seat number."""
    match = viewer.match
    players = [
        Player(
            number=seat.number,
            name=name,
            own=viewer.own and seat.number == viewer.seat.number,
            on_device=seat in viewer.on_device,
            sitter=seat.sitter,
            given_name=shown_name(seat.name),
            result=Result(seat.outcome) if seat.finished else None,
            gone=seat.abandoned,
            allowance=allowance,
            hints=seat.hints,
        )
        for seat, name, allowance in zip(match.seating, viewer.names, match.allowances, strict=True)
    ]
    if not match.kind.among_friends:
        return players
    host, computers = match.host, match.computers
    return [
        player._replace(
            host=seat is host,
            left=seat.left,
            sat_out=seat.status == Status.UNPLAYED,
            invited=seat.invited,
            wants_rematch=seat.announcement == Announcement.AGAIN,
            away=seat.away,
            handed_over=seat.handed_over,
            played_by_computer=seat.number in computers,
            stood_in=seat.stood_in,
            seconds_left=seat.seconds_left,
            seconds_until_slow=seat.seconds_until_slow,
            reaction=_reaction(seat),
            announcement=_announcement(seat),
        )
        for player, seat in zip(players, match.seating, strict=True)
    ]


def _reaction(seat: Seat) -> Remark | None:
    if seat.reacted_at is None or timezone.now() - seat.reacted_at > REACTION_LASTS:
        return None
    reaction = Reaction(seat.reaction)
    return Remark(f"reaction-{seat.number}-{seat.reacted_at:%M%S}", str(reaction.label), reaction.value)


def _announcement(seat: Seat) -> Remark | None:
    if not seat.announcement or (seat.announced_hole or 0) < seat.match.hole_number:
        return None
    return Remark(f"announcement-{seat.number}-{slugify(seat.announcement)}", seat.announced)

"""What a friends' table shows about its people: whom it waits for, who is away, and what they have said."""

from collections.abc import Iterable
from datetime import timedelta
from math import ceil
from typing import NamedTuple

from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.text import slugify

from games.play.models import Announcement, Reaction, Seat, Status
from games.play.point_of_view import PointOfView
from games.play.state import Table
from games.table.narration import MOST_NAMES
from games.table.rule_words import listed

REACTION_LASTS = timedelta(seconds=30)  # long enough to be seen by refreshing a page with no JavaScript
STOOD_IN = "The computer played your last turn."


class Remark(NamedTuple):
    id: str  # the same for as long as it is shown, so that the browser shows it only once
    text: str


class Company(NamedTuple):
    pov: PointOfView
    waited_for: list[Seat]  # people only
    turn: str | None  # this seat's, as `Table.turn_of` names it

    @property
    def your_turn(self) -> bool:
        return self.turn is not None

    @property
    def seated(self) -> bool:
        """Only such a page runs the clock, or calls on the stand-in."""
        return self.pov.own and self.pov.seat.playing

    @property
    def stood_in_for(self) -> bool:
        """Whether this seat is the stand-in's until its person says that they are back."""
        return self.pov.seat.handed_over and not self.your_turn

    @property
    def seconds_left(self) -> int | None:
        return seconds_left([self.pov.seat] if self.your_turn else self.waited_for)

    @property
    def time_left(self) -> str:
        return tell_time_left(self.seconds_left or 0, own=self.your_turn)

    @property
    def slow(self) -> list[Seat]:
        """Those for whom this seat may call on the stand-in."""
        may_call = self.seated and not self.your_turn
        return [seat for seat in self.waited_for if may_call and seat.seconds_until_slow == 0]

    @property
    def soon_slow(self) -> bool:
        """Whether somebody will soon be slow, with nothing else changing."""
        return self.seated and not self.your_turn and any(seat.seconds_until_slow for seat in self.waited_for)

    @property
    def announcements(self) -> list[Remark]:
        match = self.pov.match
        told = [seat for seat in match.seating if (seat.announced_hole or 0) >= match.hole_number]
        remarks = [
            Remark(f"announcement-{seat.number}-{slugify(seat.announcement)}", seat.announced)
            for seat in told
            if seat != self.pov.seat
        ]
        host = match.host
        if host and host.playing and any(seat.abandoned and seat.number < host.number for seat in told):
            named = f"{self.pov.names[host.number]} is the host now."
            remarks.append(
                Remark(f"host-{host.number}", "You are the host now." if host == self.pov.seat else named)
            )
        if self.turn and self.pov.seat.stood_in:
            remarks.append(Remark(f"stood-in-{slugify(self.turn)}", STOOD_IN))
        return remarks

    @property
    def reactions(self) -> list[Reaction]:
        """As many as fit where the buttons for a turn would be."""
        return list(Reaction)[:4]

    def name_all(self, seats: list[Seat]) -> str:
        names = [self.pov.short_names[seat.number] for seat in seats]
        return listed(names) if len(names) <= MOST_NAMES else f"{len(names)} players"


def company(pov: PointOfView, table: Table) -> Company:
    computers = pov.match.computers
    people = (seat for seat in pov.match.seating if seat.number not in computers)
    waited_for = [seat for seat in people if table.turn_of(seat.number)]
    return Company(pov, waited_for, table.turn_of(pov.seat.number) if pov.seat in waited_for else None)


def seconds_left(waited_for: Iterable[Seat]) -> int | None:
    """On the clock that runs out first."""
    running = [left for seat in waited_for if (left := seat.seconds_left) is not None]
    return ceil(min(running)) if running else None


def tell_time_left(seconds: int, *, own: bool) -> str:
    """As company.js does. An overdue turn is still its owner's to play."""
    minutes, hours = seconds // 60, seconds // 3600
    if not seconds:
        return "Play now" if own else "Time is up"
    return f"{hours} h left" if hours else f"{minutes} min left" if minutes else f"{seconds} s left"


def whereabouts(seat: Seat) -> str:
    """A word for a person who is not simply at the table."""
    if seat.level:
        return ""
    if seat.computer:
        return "Left" if seat.left else "Gone"
    if seat.announcement == Announcement.AGAIN:
        return "Rematch"
    return "Away" if seat.away else "Stand-in" if seat.handed_over and seat.playing else ""


def seat_tags(seat: Seat, table: Table) -> tuple[str, ...]:
    """The most important first, since a phone may show only that."""
    ready, hints = seat.number in table.ready, seat.hints
    hinted = f"{hints} hint{pluralize(hints)}" if hints else ""
    tags = ("Winner" * (seat.outcome == Status.WON), whereabouts(seat), "Ready" * ready, hinted)
    return tuple(filter(None, tags))


def reaction_of(seat: Seat) -> Remark | None:
    if seat.reacted_at is None or timezone.now() - seat.reacted_at > REACTION_LASTS:
        return None
    return Remark(f"reaction-{seat.number}-{seat.reacted_at:%M%S}", Reaction(seat.reaction).label)

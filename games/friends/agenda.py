"""What waits for a member in their group, and the line about it on the home page."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import Prefetch, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.contests.events.models import Entry, Event
from games.contests.events.results import store_results
from games.contests.events.rounds import next_close
from games.contests.events.selectors import rounds
from games.friends import rooms
from games.groups.membership import held_members
from games.groups.standings import places_this_year
from games.play.formats import Format
from games.play.models import Every, Golfer, Group, Match, Member, Seat
from games.words.names import fold, isolated, shown_name
from games.words.places import place_in_words


class TableNow(NamedTuple):
    """One that is waiting for the deal, or in play."""

    match: Match
    own: Seat | None

    @property
    def names(self) -> list[str]:
        """Of the others who have sat down."""
        others = (seat for seat in self.match.people if seat != self.own)
        return [isolated(shown_name(seat.name)) for seat in others if self.match.dealt or not seat.invited]

    @property
    def is_open(self) -> bool:
        """Whether the member could sit down."""
        return not self.match.dealt and (self.own.invited if self.own else not rooms.is_full(self.match))


class RoundNow(NamedTuple):
    event: Event | None  # until somebody plays it
    format: Format
    closes: datetime
    attempt: Seat | None
    finishers: list[str]  # the others' names

    @property
    def seconds_left(self) -> float:
        return (self.closes - timezone.now()).total_seconds()

    @property
    def to_play(self) -> bool:
        return self.attempt is None or self.attempt.playing


class Waits(NamedTuple):
    text: str
    label: str
    url: str  # a POST that goes straight to it


class Agenda(NamedTuple):
    member: Member
    tables: list[TableNow]
    round: RoundNow | None

    @property
    def group(self) -> Group:
        return self.member.group

    @property
    def turn(self) -> TableNow | None:
        return next((each for each in self.tables if each.own and each.own.waited_for_since), None)

    @property
    def room(self) -> TableNow | None:
        """Where the group's button would seat them."""
        own = (each for each in self.tables if each.own and not each.match.dealt)
        return next(own, None) or next((each for each in self.tables if each.is_open), None)

    @property
    def barred(self) -> bool:
        """Whether they were removed from the table that is open."""
        return bool(self.room and not self.room.own and self.room.match.pk == self.member.barred_from_id)

    @property
    def waits(self) -> Waits | None:
        """The most pressing thing in which they have no seat yet. A seat has its own row on the home page."""
        if self.room and self.room.own is None and not self.barred:
            return Waits(_("A table is open."), _("Sit down"), reverse("group_table", args=[self.group.code]))
        if self.round and self.round.attempt is None:
            url = reverse("group_round", args=[self.group.code])
            return Waits(tell_round_waits(self.group), pgettext("verb", "Play"), url)
        return None


def tell_round_waits(group: Group) -> str:
    return _("This week’s round is waiting.") if group.every == Every.WEEK else _("Today’s round is waiting.")


def tables_waiting(golfer: Golfer) -> set[int]:
    """The ids of the matches at which it is their turn, or that of someone on their device."""
    own = Seat.objects.playing().people().filter(member__in=held_members(golfer))
    waited_for = Seat.objects.playing().filter(match__in=own.values("match"), waited_for_since__isnull=False)
    return set(waited_for.filter(Q(pk__in=own) | Q(shares_with__in=own)).values_list("match", flat=True))


def agendas(members: Sequence[Member], visitor: Golfer | None) -> list[Agenda]:
    """Each is in a different group. The queries are the same for one as for several."""
    groups = [member.group_id for member in members]
    in_play = Seat.objects.playing().filter(member__group__in=groups, match__course=None).values("match")
    matches = Match.objects.filter(pk__in=in_play).defer("state", "presses").order_by("pk")
    tables = list(matches.select_related("sitting").prefetch_related("seats"))
    entries = Prefetch(
        "entries",
        Entry.objects.filter(seat__isnull=False, removed_in=None).select_related("seat").order_by("pk"),
    )
    unstored = list(rounds().filter(group__in=groups, game=None).prefetch_related(entries))
    for event in unstored:
        store_results(event)
    open_rounds = {event.group_id: event for event in unstored if not event.course.closed}
    return [
        Agenda(
            member,
            [_table(match, member, visitor) for match in tables if match.sitting.group_id == member.group_id],
            _round(open_rounds.get(member.group_id), member),
        )
        for member in members
    ]


class Line(NamedTuple):
    group: Group
    standing: str
    waits: Waits | None


def lines(members: Sequence[Member], visitor: Golfer | None) -> list[Line]:
    """Groups in which something waits come first."""
    if not members:
        return []
    listed, places = agendas(members, visitor), places_this_year([member.group for member in members])
    found = (Line(each.group, _standing(each.member, places[each.group.pk]), each.waits) for each in listed)
    return sorted(found, key=lambda line: (not line.waits, fold(line.group.title)))


def _standing(member: Member, places: dict[int, int]) -> str:
    if member.pk not in places:
        return _("You have no result this year yet.")
    return _("You are %(place)s this year.") % {
        "place": place_in_words(places[member.pk], list(places.values()))
    }


def _table(match: Match, member: Member, visitor: Golfer | None) -> TableNow:
    golfers = {member.golfer_id, visitor and visitor.pk}  # which differ in a further browser
    own = (
        seat for seat in match.people if seat.member_id == member.pk and seat.golfer_id in golfers - {None}
    )
    return TableNow(match, next(own, None))


def _round(event: Event | None, member: Member) -> RoundNow | None:
    group = member.group
    if event is None:
        return RoundNow(None, group.round_format, next_close(group), None, []) if group.every else None
    assert event.course.closes
    seats = [entry.seat for entry in event.entries.all() if entry.seat]
    attempt = next((seat for seat in seats if seat.member_id == member.pk), None)
    finishers = [isolated(shown_name(seat.name)) for seat in seats if seat.finished and seat != attempt]
    return RoundNow(event, event.format, event.course.closes, attempt, finishers)

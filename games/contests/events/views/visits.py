"""An event as one visitor finds it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, wraps
from urllib.parse import quote

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from games.contests.events import selectors
from games.contests.events.entering import Barrier, barrier_to_newcomers, is_removed
from games.contests.events.models import Entry, Event
from games.contests.events.results import entrants_of, scorecards_of
from games.contests.standings import Entrant, tell_place
from games.groups.claims import to_answer
from games.groups.membership import Membership, membership_in
from games.groups.views import Offer
from games.play.models import Claim, Golfer, Group, Member, Seat
from games.play.visitors import current_golfer

View = Callable[..., HttpResponse]


@dataclass
class Visit:
    event: Event
    visitor: Golfer | None

    @cached_property
    def membership(self) -> Membership | None:
        return membership_in(self.event.group, self.visitor)

    @cached_property
    def golfer(self) -> Golfer | None:
        """Whose entries they play: those of the member that they were let in as, or else their own."""
        return self.membership.member.golfer if self.membership and self.membership.claim else self.visitor

    @cached_property
    def offer(self) -> Offer:
        entries = Entry.objects.filter(event__group=self.event.group_id, removed_in=None)
        members = Member.objects.filter(pk__in=entries.values("member"))
        return Offer(self.event.group, members, self.event.get_absolute_url())

    @cached_property
    def claims(self) -> list[Claim]:
        return to_answer(self.visitor, self.event.group_id) if self.membership else []

    @cached_property
    def entrants(self) -> list[Entrant]:
        return entrants_of(self.event)

    @cached_property
    def scorecards(self) -> dict[int, list[int]]:
        """By seat, without holes played after the close, when anyone could have seen the cards."""
        return scorecards_of(self.event, self.entrants)

    @cached_property
    def attempt(self) -> Seat | None:
        """Theirs, unless it has been removed. If a sign-in has brought them two results, the better."""
        if self.golfer is None:
            return None
        member = self.membership.member.pk if self.membership and not self.event.group.is_event else 0
        own = self.event.seats().filter(Q(golfer=self.golfer) | Q(member=member)).with_matches().in_bulk()
        return next((own[each.seat_id] for each in self.entrants if each.seat_id in own), None)

    @cached_property
    def barrier(self) -> Barrier | None:
        """Why this visitor cannot enter, unless they have already."""
        if self.attempt:
            return None
        return Barrier.REMOVED if is_removed(self.event, self.golfer) else self.closed_or_full

    @property
    def closed_or_full(self) -> Barrier | None:
        return barrier_to_newcomers(self.event, len(self.entrants))

    @property
    def shows_invitation(self) -> bool:
        return not self.closed_or_full and (self.organises or not self.barrier)

    @property
    def place(self) -> str:
        return tell_place(self.entrants, self.attempt) if self.attempt else ""

    @property
    def has_late_holes(self) -> bool:
        course = self.event.course
        return course.closed and self.event.seats().filter(scores__ended_at__gte=course.closes).exists()

    @property
    def organises(self) -> bool:
        return self.event.group.is_event and self.membership is not None and self.membership.runs

    @property
    def sees_cards(self) -> bool:
        """Giving up does not earn them, or it would be a quick way to see every hole."""
        return self.event.course.closed or bool(self.attempt and self.attempt.finished)

    @cached_property
    def latest_round(self) -> Event:
        return self.event.group.rounds.latest("number")

    @property
    def stage(self) -> str:
        """When this changes an open page reloads, since more than its standings is out of date."""
        own = self.attempt.status if self.attempt else self.barrier
        facts = (
            self.latest_round.number,
            self.closed_or_full,
            own,
            self.event.course.closes,
            self.event.title,
            *((claim.pk, claim.asking) for claim in self.claims),
        )
        return quote(" ".join(map(str, facts)))

    @property
    def in_season(self) -> bool:
        return self.latest_round.number > 1


def at_event(view: View) -> View:
    """Gives the view a `Visit` in place of the code."""

    @never_cache
    @wraps(view)
    def finding(request: HttpRequest, code: str, **more: int) -> HttpResponse:
        if event := selectors.by_link(code):
            with suppress(Event.DoesNotExist, Group.DoesNotExist):  # it has just gone with its organiser
                return view(request, Visit(event, current_golfer(request)), **more)
        return render(request, "events/gone.html", status=404)

    return finding


def at_round(view: View) -> View:
    """The same for a group's round, which is for its members alone."""

    @never_cache
    @wraps(view)
    def finding(request: HttpRequest, code: str, **more: int) -> HttpResponse:
        event = get_object_or_404(selectors.rounds(), code=code, group__is_event=False)
        visit = Visit(event, current_golfer(request))
        if visit.membership is None:
            raise Http404
        return view(request, visit, **more) if visit.membership.current else redirect(event.group)

    return finding


def for_organiser(view: View) -> View:
    @at_event
    @wraps(view)
    def checking(request: HttpRequest, visit: Visit, **more: int) -> HttpResponse:
        if not visit.organises:
            return render_visit(request, visit, "events/not_organiser.html", status=403)
        return view(request, visit, **more)

    return checking


def render_visit(
    request: HttpRequest, visit: Visit, template: str, status: int = 200, **context: object
) -> HttpResponse:
    return render(request, template, {"visit": visit, "event": visit.event, **context}, status=status)

"""What a group has to say at one of its tables."""

from collections.abc import Callable

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.groups.claims import to_answer
from games.groups.membership import Membership, membership_in
from games.groups.questions import question_of
from games.groups.standings import wins_at_table
from games.play.models import Claim, ClaimState, Clock, Seat
from games.table.commentary import Commentary, Link, Question, Telling
from games.table.viewers import Viewer
from games.words.phrases import listed
from games.words.results import tell_tally

LONGEST_ON_A_BUTTON = 9  # characters of a name


def membership_of(viewer: Viewer) -> Membership | None:
    """Of the browser, which can keep a seat after it has been merged away or shut out."""
    return membership_in(viewer.match.sitting.group, viewer.visitor) if viewer.own else None


def runs_group(viewer: Viewer) -> bool:
    membership = membership_of(viewer)
    return membership is not None and membership.runs


def tally(viewer: Viewer) -> str:
    """Once a group has a title, its results are for its members alone."""
    group = viewer.match.sitting.group
    if group.title and not ((membership := membership_of(viewer)) and membership.current):
        return ""
    return tell_tally(
        wins_at_table(
            group, viewer.match, viewer.seat.member_id if viewer.own and not viewer.on_device else None
        )
    )


def group_link(viewer: Viewer) -> Link | None:
    if (membership := membership_of(viewer)) is None:
        return None
    group = membership.member.group
    if group.title and membership.current:
        return Link(_("Your group"), group.get_absolute_url())
    return (
        Link(_("Make this a group"), reverse("group_settings", args=[group.code]))
        if membership.runs
        else None
    )


def for_watcher(viewer: Viewer) -> Commentary:
    return Commentary(tally=tally(viewer) if any(seat.finished for seat in viewer.match.seating) else "")


def for_player(viewer: Viewer, is_reminded: Callable[[Seat], bool]) -> Commentary:
    """Until they have finished."""
    over_days = viewer.match.clock == Clock.DAILY
    absent = (
        seat for seat in awaited_elsewhere(viewer) if over_days or seat.away or seat.seconds_until_slow == 0
    )
    untold = [seat for seat in absent if not is_reminded(seat)]
    return Commentary(questions=_questions(viewer), telling=telling(viewer, untold))


def awaited_elsewhere(viewer: Viewer) -> list[Seat]:
    """The people on other devices whom the table waits for."""
    people = viewer.match.people if viewer.seat.playing else []
    return [seat for seat in people if seat.waited_for_since and seat not in viewer.own_seats]


def telling(viewer: Viewer, seats: list[Seat]) -> Telling | None:
    """The table's link leads each of them to their seat, or asks which one they are."""
    if not seats:
        return None
    names = [viewer.names[seat.number] for seat in seats]
    fits = len(names) == 1 and len(names[0].plain) <= LONGEST_ON_A_BUTTON
    label = _("Tell %(name)s to play") % {"name": names[0]} if fits else _("Tell them to play")
    line = ngettext("%(names)s, it is your turn at Golf.", "%(names)s, it is your turn at Golf.", len(names))
    return Telling(label, line % {"names": listed(names)}, viewer.match.sitting.get_absolute_url())


def after_match(viewer: Viewer, commentary: Commentary) -> Commentary:
    """Added to what the rest of the site says."""
    links = [*filter(None, [group_link(viewer)]), *commentary.links]
    commentary = commentary._replace(questions=_questions(viewer), tally=tally(viewer), links=links)
    later = Seat.objects.playing().dealt().filter(member=viewer.owner.member_id or 0)
    if seat := later.filter(
        match__course=None, match__gt=viewer.match.pk, golfer=viewer.owner.golfer_id or 0
    ).first():
        dealt = (
            _("The next match is dealt, and it is your turn.")
            if seat.waited_for_since
            else _("The next match is dealt.")
        )
        label = _("Play your turn") if seat.waited_for_since else _("Next match")
        return commentary._replace(
            results_link=Link(label, seat.get_absolute_url()),
            findings=[("next-match", dealt), *commentary.findings],
        )
    return commentary


def _questions(viewer: Viewer) -> list[Question]:
    """Every press asks, so it first looks only for a claim to a seat here."""
    seated = [seat.member_id for seat in viewer.match.seating if seat.member_id]
    if not Claim.objects.filter(member__in=seated, state__in=[ClaimState.ASKING, ClaimState.LET_IN]).exists():
        return []
    claims = to_answer(viewer.visitor, viewer.match.sitting.group_id)
    return [question_of(claim) for claim in claims[:1]]

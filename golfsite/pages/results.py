"""A finished match as a few lines to send. They name no card and no hole, so they spoil no deal."""

from collections import Counter

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots.par import Feat, count_feats, par_of
from games.play.models import Seat, Status
from games.table.commentary import Telling
from games.table.viewers import Viewer
from games.words.daily import describe_round, describe_total
from games.words.names import Name
from games.words.par import describe_feats
from games.words.phrases import together
from games.words.results import tell_scores


def feats_of(seat: Seat) -> Counter[Feat]:
    return count_feats(par_of(seat.match.rules), seat.scores.values_list("score", flat=True))


def result_to_share(viewer: Viewer, feats: Counter[Feat]) -> Telling | None:
    """The daily course has lines of its own, with its results."""
    match = viewer.match
    if match.day:
        return None
    won = viewer.seat.outcome == Status.WON and not (match.kind.rivals_elsewhere or viewer.on_device)
    lines = [
        str(match.format),
        "🏆 " * won + _outcome(viewer),
        "" if match.course_id else describe_feats(feats),
    ]
    return Telling(_("Share the result"), "\n".join(filter(None, lines)), reverse("home"))


def _outcome(viewer: Viewer) -> str:
    seat, match = viewer.seat, viewer.match
    if match.kind.rivals_elsewhere or seat.unopposed:
        return describe_total(seat.total)
    if viewer.only_opponent and not (match.net or viewer.on_device):
        return describe_round(seat.total, str(viewer.only_opponent), seat.rival_total, streak=0)
    stayed = sorted(
        (each for each in match.seating if each.finished), key=lambda each: each.total - each.allowance
    )
    names = [viewer.names[each.number] for each in stayed]
    scores = tell_scores(
        tuple(each.total - each.allowance for each in stayed), [_as_sender(each) for each in names]
    )
    return together(scores, match.net and _("That is with handicaps."))


def _as_sender(name: Name) -> Name:
    return Name(pgettext("whoever shares a result", "Me")) if name.you else name

"""Each fact about a move as a reason, spoken to the seat that is to move."""

from collections.abc import Sequence
from typing import assert_never

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.bots import facts
from games.bots.facts import Fact, Saving
from games.words.chances import percentage
from games.words.following import tell_what_follows
from games.words.names import Name
from games.words.phrases import in_points, signed, together
from games.words.ranks import a_rank, plural_rank, the_rank, your_rank

# These are by the kind of line.
_CANCELS = {
    "column": gettext_lazy("That cancels a column of %(ranks)s."),
    "row": gettext_lazy("That cancels a row of %(ranks)s."),
    "diagonal": gettext_lazy("That cancels a diagonal of %(ranks)s."),
}
_KEEPS_CANCELLED = {
    "column": gettext_lazy("That leaves your column of %(ranks)s cancelled."),
    "row": gettext_lazy("That leaves your row of %(ranks)s cancelled."),
    "diagonal": gettext_lazy("That leaves your diagonal of %(ranks)s cancelled."),
}
_WITHHOLDS = {
    "column": gettext_lazy("That keeps %(card)s from %(name)s, who could cancel a column with it."),
    "row": gettext_lazy("That keeps %(card)s from %(name)s, who could cancel a row with it."),
    "diagonal": gettext_lazy("That keeps %(card)s from %(name)s, who could cancel a diagonal with it."),
    None: gettext_lazy("That keeps %(card)s from %(name)s, who could save %(points)s with it."),
}


def tell_reason(fact: Fact, names: Sequence[Name]) -> str:
    match fact:
        case facts.EarnsBonus(rank, points):
            told = _("That makes two columns of %(ranks)s, for a bonus of %(points)s off.")
            return told % {"ranks": plural_rank(rank), "points": in_points(points)}
        case facts.Cancels(rank, line):
            return _CANCELS[line] % {"ranks": plural_rank(rank)}
        case facts.KeepsCancelled(rank, line):
            return _KEEPS_CANCELLED[line] % {"ranks": plural_rank(rank)}
        case facts.KeepsMinusPoints(rank):
            told = _("That keeps your %(ranks)s from cancelling, which would lose their minus points.")
            return told % {"ranks": plural_rank(rank)}
        case facts.SavesMore(None, Saving() as rival):
            return _by_sign(
                rival,
                _("The swap saves %(points)s."),
                _("The swap saves nothing."),
                _("The swap adds %(points)s."),
            )
        case facts.SavesMore(own, rival):
            return together(_own_swap(own), _other_swap(rival) if rival else _("Discarding saves nothing."))
        case facts.SavesMost(saving):
            return _("That saves %(points)s, the most you can.") % {"points": _amount(saving)}
        case facts.NoUse(rank):
            return _("On average, %(card)s would not lower your score.") % {"card": a_rank(rank)}
        case facts.BeatsDraw(saving, draw):
            told = _("It saves %(points)s, and an average draw saves %(average)s.")
            return told % {"points": _amount(saving), "average": _amount(Saving(draw, exact=False))}
        case facts.DrawSavesMore(rank, saving, draw):
            told = _("Taking %(card)s saves %(points)s at best, and an average draw saves %(average)s.")
            average = _amount(Saving(draw, exact=False))
            return told % {"card": the_rank(rank), "points": _amount(saving), "average": average}
        case facts.Withholds(rank, in_grid, seat, wanted_for, saving):
            card = your_rank(rank) if in_grid else the_rank(rank)
            return _WITHHOLDS[wanted_for] % {"card": card, "name": names[seat], "points": _amount(saving)}
        case facts.GoesOutAhead(seat, lead):
            if len(names) > 2:
                told = _("You go out about %(points)s ahead of %(name)s, your nearest rival.")
            else:
                told = _("You go out about %(points)s ahead of %(name)s.")
            return told % {"points": in_points(round(lead)), "name": names[seat]}
        case facts.GoesOut(last_round):
            return (
                _("You go out, so nobody gets more than one more turn.")
                if last_round
                else _("That ends the hole.")
            )
        case facts.AvoidsGoingOutBehind(seat, gap, penalty):
            if penalty:
                told = _("That avoids going out about %(points)s behind %(name)s, and risking the penalty.")
            else:
                told = _("That avoids going out about %(points)s behind %(name)s.")
            return told % {"points": in_points(round(gap)), "name": names[seat]}
        case facts.PlaysOn(penalty):
            if penalty:
                return _("That puts off going out, so you risk no penalty now.")
            return _("That puts off going out, so you may yet improve.")
        case facts.LittleToGain(saving):
            if saving.points <= 0:
                return _("No card could lower your score.")
            return _("Another turn would save you only %(points)s.") % {"points": _amount(saving)}
        case facts.KnocksLow(score, last_round):
            if last_round:
                told = _("Your cards come to %(points)s, and nobody gets more than one more turn.")
            else:
                told = _("Your cards come to %(points)s, and nobody gets another turn.")
            return told % {"points": _about(round(score.points), exact=score.exact)}
        case facts.MoreToGain(saving, by_drawing):
            if by_drawing:
                told = _("It is too soon to knock, since an average draw saves %(points)s.")
            else:
                told = _("It is too soon to knock, since that card saves %(points)s.")
            return told % {"points": _amount(saving)}
        case facts.AvoidsKnockPenalty():
            return _("A knock would risk the penalty.")
        case facts.WaitsToKnock():
            return _("A knock would cost you this turn, while everyone else gets theirs.")
        case facts.LowerUnseen(rank, lower, unseen, many):
            return _lower_unseen(lower, many=many) % {
                "card": the_rank(rank),
                "count": lower,
                "unseen": unseen,
            }
        case facts.ReplacesUnseen():
            return _("That trades a card you have not seen for one that you know.")
        case facts.KeepsUnseen():
            return _("That keeps a card you have not seen, which could be too good to give away.")
        case facts.Pairs(rank, unseen):
            told = ngettext(
                "That lines up two %(ranks)s, with %(count)s unseen to make three.",
                "That lines up two %(ranks)s, with %(count)s unseen to make three.",
                unseen,
            )
            return told % {"ranks": plural_rank(rank), "count": unseen}
        case facts.KeepsChanceOfMatch(rank, unseen):
            told = ngettext(
                "That keeps your chance to cancel %(ranks)s, with %(count)s still unseen.",
                "That keeps your chance to cancel %(ranks)s, with %(count)s still unseen.",
                unseen,
            )
            return told % {"ranks": plural_rank(rank), "count": unseen}
        case facts.KeepsLikelierMatch(rank, unseen, thrown, thrown_unseen):
            told = ngettext(
                "It is easier to match %(ranks)s than %(others)s, with %(count)s unseen against %(fewer)s.",
                "It is easier to match %(ranks)s than %(others)s, with %(count)s unseen against %(fewer)s.",
                unseen,
            )
            return told % {
                "ranks": plural_rank(rank),
                "others": plural_rank(thrown),
                "count": unseen,
                "fewer": thrown_unseen,
            }
        case facts.LeavesRoom(rank):
            return _("That leaves room in %(card)s’s column for a match.") % {"card": your_rank(rank)}
        case facts.OpensColumn():
            return _("That gives you a card to match in a new column.")
        case facts.ShowsColumn():
            return _("That shows you the whole of one column.")
        case facts.TurnsUp():
            return _("That turns up one more of your cards, a step nearer to going out.")
        case facts.StaysDown():
            return _("That keeps a card face down, so you have more time to improve.")
        case facts.WinsMore():
            return _wins_more(fact)
        case facts.OutFirst() | facts.CancelsMoreOften() | facts.EndsLower() | facts.OthersEndHigher():
            return tell_what_follows(fact, names)
        case facts.TooClose():
            return _("It is a close call.")
        case facts.NothingWorse():
            return _("Any other move is about as good.")
        case facts.MatterOfJudgement(points):
            return _("By the end of the hole, that gains about %(points)s.") % {
                "points": in_points(round(points))
            }
    assert_never(fact)


def _wins_more(fact: facts.WinsMore) -> str:
    if not fact.rival_scores_best:
        told = _("That plays to win the match. It wins %(chance)s of the time, and the other move %(other)s.")
    elif fact.rival_chance:
        told = _("That plays to win the match. It wins %(chance)s of the time, and the best score %(other)s.")
    else:
        return _("That plays to win the match. The best score would almost surely lose it.")
    return told % {"chance": percentage(fact.chance), "other": percentage(fact.rival_chance)}


def _lower_unseen(lower: int, *, many: bool) -> str:
    if many:
        return ngettext(
            "Wait for better: %(count)s of the %(unseen)s cards you have not seen is lower than %(card)s.",
            "Wait for better: %(count)s of the %(unseen)s cards you have not seen are lower than %(card)s.",
            lower,
        )
    if not lower:
        return _("No card that you have not seen is lower than %(card)s.")
    return ngettext(
        "Only %(count)s of the %(unseen)s cards you have not seen is lower than %(card)s.",
        "Only %(count)s of the %(unseen)s cards you have not seen are lower than %(card)s.",
        lower,
    )


def _own_swap(saving: Saving | None) -> str:
    return _by_sign(saving, _("That saves %(points)s."), _("That saves nothing."), _("That adds %(points)s."))


def _other_swap(saving: Saving) -> str:
    return _by_sign(
        saving,
        _("The other swap saves %(points)s."),
        _("The other swap saves nothing."),
        _("The other swap adds %(points)s."),
    )


def _by_sign(saving: Saving | None, saves: str, saves_nothing: str, adds: str) -> str:
    if saving is None or saving.points == 0:
        return saves_nothing
    return (saves if saving.points > 0 else adds) % {"points": _amount(saving)}


def _amount(saving: Saving) -> str:
    points = round(abs(saving.points))
    return _about(points, exact=saving.exact) if points or saving.exact else _("less than a point")


def _about(points: int, *, exact: bool) -> str:
    if exact:
        return in_points(points)
    about = ngettext("about %(count)s point", "about %(count)s points", abs(points))
    return about % {"count": signed(points)}

"""How the computer players take what happens, and when one speaks. They go only by what all can see."""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from games.bots.par import feat_of, par_of
from games.engine.moves import KNOCK, Phase, Source, Verb
from games.engine.results import Result
from games.engine.scoring import newly_cancelled
from games.engine.turns import Turn
from games.engine.view import View

LINES = 2  # that each character has for each cue
GOOD_CARD, BAD_CARD = 2, 10  # points: at most, and at least


class Cue(Enum):
    """As the character has it, so THEY are a person."""

    HELLO = auto()
    CANCELS = auto()
    THEY_CANCEL = auto()
    GETS_GOOD_CARD = auto()  # that a person threw away
    GIVES_GOOD_CARD = auto()
    TURNS_UP_BAD_CARD = auto()
    GOES_OUT = auto()
    THEY_GO_OUT = auto()
    KNOCKS = auto()
    THEY_KNOCK = auto()
    THEY_BEAT_PAR = auto()
    WINS_HOLE = auto()
    THEY_WIN_HOLE = auto()
    WINS = auto()
    THEY_WIN = auto()
    DRAWS = auto()


class Mood(StrEnum):
    PLEASED = "pleased"
    SURPRISED = "surprised"
    RUEFUL = "rueful"


MOODS = {
    **dict.fromkeys([Cue.CANCELS, Cue.GETS_GOOD_CARD, Cue.GOES_OUT, Cue.KNOCKS], Mood.PLEASED),
    **dict.fromkeys([Cue.WINS_HOLE, Cue.WINS, Cue.THEY_WIN, Cue.DRAWS], Mood.PLEASED),
    **dict.fromkeys([Cue.THEY_CANCEL, Cue.THEY_GO_OUT, Cue.THEY_KNOCK, Cue.THEY_BEAT_PAR], Mood.SURPRISED),
    **dict.fromkeys([Cue.GIVES_GOOD_CARD, Cue.TURNS_UP_BAD_CARD, Cue.THEY_WIN_HOLE], Mood.RUEFUL),
}
ONCE_IN_A_MATCH = (Cue.HELLO, Cue.WINS, Cue.THEY_WIN, Cue.DRAWS)


class Moment(NamedTuple):
    seat: int  # of the character
    cue: Cue


class Line(NamedTuple):
    seat: int
    cue: Cue
    number: int  # among that character's lines for the cue


class Company(NamedTuple):
    computers: Collection[int]  # their seats
    people: Mapping[int, Result | None]  # by seat, how the match ended for each, if winning it was the point


def moods(view: View, company: Company) -> dict[int, Mood]:
    """By seat, for the characters whom the latest round has moved."""
    return {seat: MOODS[cue] for seat, cue in _latest(view, company) if cue in MOODS}


def line_said(view: View, company: Company, seed: int) -> Line | None:
    """The table has one at most while a hole is played, and one as it ends."""
    said = next(_lines(view, _latest(view, company), seed), None)
    if said is None or said.cue is Cue.HELLO or view.phase is Phase.OVER:
        return said
    earlier = _moments_of_turns(view, company, range(len(view.history) - len(view.grids)))
    return None if next(_lines(view, earlier, seed), None) else said


def _lines(view: View, moments: Iterator[Moment], seed: int) -> Iterator[Line]:
    """Each line belongs to one hole of the match. So it is never repeated, and nothing need be remembered."""
    length = view.number + view.holes_left
    for seat, cue in moments:
        chance = Random(f"{seed} {seat} {cue.name}")
        if cue in ONCE_IN_A_MATCH or length == 1:
            yield Line(seat, cue, chance.randrange(LINES))
        elif view.number in (holes := chance.sample(range(1, length + 1), LINES)):
            yield Line(seat, cue, holes.index(view.number))


def _latest(view: View, company: Company) -> Iterator[Moment]:
    if view.phase is Phase.OVER:
        yield from _moments_of_ending(view, company)
    elif view.number == 1 and not any(turn.seat in company.people for turn in view.history):
        yield from (Moment(seat, Cue.HELLO) for seat in company.computers)
    else:
        count = len(view.history)
        yield from _moments_of_turns(view, company, range(max(0, count - len(view.grids)), count))


def _moments_of_ending(view: View, company: Company) -> Iterator[Moment]:
    scores, results = view.scorecard[-1], company.people.values()
    theirs = min((scores[seat] for seat in company.people), default=None)
    if view.match_over:
        cue = Cue.THEY_WIN if Result.WON in results else Cue.DRAWS if Result.DRAWN in results else Cue.WINS
        totals = {seat: view.totals[seat] + scores[seat] for seat in company.computers}
        if totals and any(results):
            yield Moment(min(totals, key=totals.__getitem__), cue)
        return
    for seat in company.computers:
        if feat_of(par_of(view.variant), theirs):
            yield Moment(seat, Cue.THEY_BEAT_PAR)
        elif scores.count(lowest := min(scores)) == 1 and lowest in (scores[seat], theirs):
            yield Moment(seat, Cue.THEY_WIN_HOLE if lowest == theirs else Cue.WINS_HOLE)


def _moments_of_turns(view: View, company: Company, indexes: range) -> Iterator[Moment]:
    for index in indexes if company.computers else ():
        turn = view.history[index]
        if turn.move.verb is Verb.FLIP:
            continue
        cancels, own = _cancels(view, index), turn.seat in company.computers
        giver = view.history[index - 1] if index and _is_good_discard(view, turn, cancels) else None
        given_by = giver.seat if giver and giver.thrown == turn.held else None
        if own and (cue := _own_cue(view, turn, cancels, gift=given_by in company.people)):
            yield Moment(turn.seat, cue)
        elif turn.seat in company.people:
            for seat in company.computers:
                if cue := _their_cue(turn, cancels, gift=given_by == seat):
                    yield Moment(seat, cue)


def _own_cue(view: View, turn: Turn, cancels: bool, *, gift: bool) -> Cue | None:
    if turn.goes_out:
        return Cue.KNOCKS if turn.move == KNOCK else Cue.GOES_OUT
    if gift or cancels:
        return Cue.GETS_GOOD_CARD if gift else Cue.CANCELS
    turned_up = turn.shown if turn.move.verb is Verb.DISCARD else None
    return (
        Cue.TURNS_UP_BAD_CARD if turned_up and view.variant.rank_points[turned_up.rank] >= BAD_CARD else None
    )


def _their_cue(turn: Turn, cancels: bool, *, gift: bool) -> Cue | None:
    if turn.goes_out:
        return Cue.THEY_KNOCK if turn.move == KNOCK else Cue.THEY_GO_OUT
    return Cue.GIVES_GOOD_CARD if gift else Cue.THEY_CANCEL if cancels else None


def _cancels(view: View, index: int) -> bool:
    """Never where the cards stay face down, since only their owner might know."""
    turn = view.history[index]
    if view.variant.played_face_down or view.dealt is None:
        return False
    earlier = (each.grid for each in reversed(view.history[:index]) if each.seat == turn.seat)
    return bool(newly_cancelled(view.variant, next(earlier, view.dealt.grids[turn.seat]), turn.grid))


def _is_good_discard(view: View, turn: Turn, cancels: bool) -> bool:
    taken = turn.held if turn.source is Source.DISCARD else None
    return taken is not None and (cancels or view.variant.rank_points[taken.rank] <= GOOD_CARD)

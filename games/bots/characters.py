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
    """As the character has it, so THEY are the reader."""

    HELLO = auto()
    CANCELS = auto()
    THEY_CANCEL = auto()
    GETS_GOOD_CARD = auto()  # that the reader threw away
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


class Sitters(NamedTuple):
    computers: Collection[int]  # their seats
    reader: int | None  # the seat that a line may call "you", which a watcher or a shared phone lacks
    results: Mapping[int, Result | None]  # by seat, if winning the match was the point


def moods(view: View, sitters: Sitters) -> dict[int, Mood]:
    """By seat, for the characters whom the latest round has moved."""
    return {seat: MOODS[cue] for seat, cue in _latest(view, sitters) if cue in MOODS}


def line_said(view: View, sitters: Sitters, seed: int) -> Line | None:
    """The table has one at most while a hole is played, and one as it ends."""
    said = next(_lines(view, _latest(view, sitters), seed), None)
    if said is None or said.cue is Cue.HELLO or view.phase is Phase.OVER:
        return said
    earlier = _moments_of_turns(view, sitters, range(len(view.history) - len(view.grids)))
    return None if next(_lines(view, earlier, seed), None) else said


def answer_to_going_out(view: View, sitters: Sitters, seed: int) -> Line | None:
    """For a hole that is over before the reader who went out sees the table again."""
    if view.phase is not Phase.OVER or view.out is None or view.out != sitters.reader:
        return None
    cue = Cue.THEY_KNOCK if view.variant.played_face_down else Cue.THEY_GO_OUT
    return next(_lines(view, (Moment(seat, cue) for seat in sitters.computers), seed), None)


def _lines(view: View, moments: Iterator[Moment], seed: int) -> Iterator[Line]:
    """Each line belongs to one hole of the match. So it is never repeated, and nothing need be remembered."""
    length = view.number + view.holes_left
    for seat, cue in moments:
        chance = Random(f"{seed} {seat} {cue.name}")
        if cue in ONCE_IN_A_MATCH or length == 1:
            yield Line(seat, cue, chance.randrange(LINES))
        elif view.number in (holes := chance.sample(range(1, length + 1), LINES)):
            yield Line(seat, cue, holes.index(view.number))


def _latest(view: View, sitters: Sitters) -> Iterator[Moment]:
    if view.match_over:
        yield from _moments_of_result(sitters)
    elif view.phase is Phase.OVER:
        yield from _moments_of_scores(view, sitters)
    elif view.number == 1 and all(turn.seat in sitters.computers for turn in view.history):
        yield from (Moment(seat, Cue.HELLO) for seat in sitters.computers)
    else:
        count = len(view.history)
        yield from _moments_of_turns(view, sitters, range(max(0, count - len(view.grids)), count))


def _moments_of_result(sitters: Sitters) -> Iterator[Moment]:
    theirs = None if sitters.reader is None else sitters.results.get(sitters.reader)
    for seat in sitters.computers:
        own = sitters.results.get(seat)
        if Result.WON in (own, theirs):
            yield Moment(seat, Cue.WINS if own is Result.WON else Cue.THEY_WIN)
        elif own is theirs is Result.DRAWN:
            yield Moment(seat, Cue.DRAWS)


def _moments_of_scores(view: View, sitters: Sitters) -> Iterator[Moment]:
    scores = view.scorecard[-1]
    theirs = None if sitters.reader is None else scores[sitters.reader]
    for seat in sitters.computers:
        if feat_of(par_of(view.variant), theirs):
            yield Moment(seat, Cue.THEY_BEAT_PAR)
        elif scores.count(lowest := min(scores)) == 1 and lowest in (scores[seat], theirs):
            yield Moment(seat, Cue.THEY_WIN_HOLE if lowest == theirs else Cue.WINS_HOLE)


def _moments_of_turns(view: View, sitters: Sitters, indexes: range) -> Iterator[Moment]:
    for index in indexes if sitters.computers else ():
        turn = view.history[index]
        if turn.move.verb is Verb.FLIP:
            continue
        cancels, own = _cancels(view, index), turn.seat in sitters.computers
        giver = view.history[index - 1] if index and _is_good_discard(view, turn, cancels) else None
        given_by = giver.seat if giver and giver.thrown == turn.held else None
        if own and (
            cue := _own_cue(view, turn, cancels, gift=given_by is not None and given_by == sitters.reader)
        ):
            yield Moment(turn.seat, cue)
        elif turn.seat == sitters.reader:
            for seat in sitters.computers:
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

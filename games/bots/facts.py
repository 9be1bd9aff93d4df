"""What can be said for one move against another. Each fact holds for the better move, and not for its rival.

The rival is the worse move. `reasons.py` finds them, and `games.words.reasons` puts them into words.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.moves import Verb


class Saving(NamedTuple):
    """Points off a grid as a person counts them, with a face-down card at its average."""

    points: float  # below 0 if it adds some
    exact: bool  # no face-down card is in the sum


@dataclass(frozen=True)
class EarnsBonus:
    rank: str
    points: int


@dataclass(frozen=True)
class Cancels:
    rank: str
    line: str  # column, row or diagonal


@dataclass(frozen=True)
class KeepsCancelled:
    rank: str
    line: str


@dataclass(frozen=True)
class KeepsMinusPoints:
    """The rival cancels cards that are worth less than nothing."""

    rank: str


@dataclass(frozen=True)
class SavesMore:
    own: Saving | None  # None is a discard
    rival: Saving | None


@dataclass(frozen=True)
class SavesMost:
    """No other legal move saves more."""

    saving: Saving


@dataclass(frozen=True)
class NoUse:
    """No swap for this card saves anything."""

    rank: str


@dataclass(frozen=True)
class BeatsDraw:
    saving: Saving
    draw: float  # what a drawn card saves on average


@dataclass(frozen=True)
class DrawSavesMore:
    rank: str
    saving: Saving  # the most that the top discard can save
    draw: float


@dataclass(frozen=True)
class Withholds:
    """The rival throws a card that the next seat wants."""

    rank: str
    in_grid: bool  # or else it is the card in hand
    seat: int
    line: str | None  # that it would cancel there
    saving: Saving


@dataclass(frozen=True)
class GoesOutAhead:
    seat: int  # the best of the others
    points: float


@dataclass(frozen=True)
class GoesOut:
    last_round: bool


@dataclass(frozen=True)
class AvoidsGoingOutBehind:
    seat: int
    points: float
    penalty: bool


@dataclass(frozen=True)
class PlaysOn:
    """The rival goes out."""

    penalty: bool


@dataclass(frozen=True)
class LittleToGain:
    """For a knock."""

    saving: Saving  # the most that the top discard or an average draw saves


@dataclass(frozen=True)
class KnocksLow:
    """The grid is well below one that has just been dealt."""

    score: Saving  # counted the same way
    last_round: bool


@dataclass(frozen=True)
class MoreToGain:
    """The rival knocks."""

    saving: Saving
    by_drawing: bool  # or else by taking


@dataclass(frozen=True)
class AvoidsKnockPenalty:
    """The rival knocks."""


@dataclass(frozen=True)
class WaitsToKnock:
    """The rival knocks, and hands the others a turn that this seat does not get."""


@dataclass(frozen=True)
class LowerUnseen:
    """How the top discard stands among the unseen cards: `many` for a draw, and few for taking it."""

    rank: str
    lower: int
    unseen: int
    many: bool


@dataclass(frozen=True)
class ReplacesUnseen:
    """It leaves one card fewer that this seat has not seen."""


@dataclass(frozen=True)
class KeepsUnseen:
    """The rival throws away a card that nobody has seen, and this does not."""


@dataclass(frozen=True)
class Pairs:
    """It brings two of a rank together in a line of three."""

    rank: str
    unseen: int


@dataclass(frozen=True)
class KeepsChanceOfMatch:
    """The rival gives up a card from a line that is one short of cancelling."""

    rank: str
    unseen: int


@dataclass(frozen=True)
class KeepsLikelierMatch:
    """Each move gives up a card from a line that is one short, and this keeps the easier to match."""

    rank: str
    unseen: int
    thrown: str
    thrown_unseen: int


@dataclass(frozen=True)
class LeavesRoom:
    """The rival fills a face-down place in the column of this high card."""

    rank: str


@dataclass(frozen=True)
class OpensColumn:
    """It turns up a card in a column that shows none."""


@dataclass(frozen=True)
class ShowsColumn:
    """It turns up the last face-down card of a column."""


@dataclass(frozen=True)
class TurnsUp:
    """It leaves one face-down card fewer."""


@dataclass(frozen=True)
class StaysDown:
    """The rival leaves one face-down card fewer."""


@dataclass(frozen=True)
class WinsMore:
    chance: float  # of winning the match
    rival_chance: float
    rival_scores_best: bool = True


class Rival(NamedTuple):
    """How a fact from trial deals names the worse move."""

    verb: Verb
    same_verb: bool


@dataclass(frozen=True)
class OutFirst:
    """It may be the better move for going out first more often, or less."""

    share: float  # of the trial deals
    rival_share: float
    rival: Rival


@dataclass(frozen=True)
class CancelsMoreOften:
    share: float
    rival_share: float
    rival: Rival
    column: int
    columns: int


@dataclass(frozen=True)
class EndsLower:
    score: float  # on average, in the trial deals
    rival_score: float
    rival: Rival


@dataclass(frozen=True)
class OthersEndHigher:
    score: float
    rival_score: float
    rival: Rival


@dataclass(frozen=True)
class TooClose:
    """Pro can hardly tell the two apart."""


@dataclass(frozen=True)
class NothingWorse:
    """Pro cannot tell it from any other move."""


@dataclass(frozen=True)
class MatterOfJudgement:
    """Pro prefers it, and no other fact explains why."""

    points: float  # by which it does


Fact = (
    EarnsBonus
    | Cancels
    | KeepsCancelled
    | KeepsMinusPoints
    | SavesMore
    | SavesMost
    | NoUse
    | BeatsDraw
    | DrawSavesMore
    | Withholds
    | GoesOutAhead
    | GoesOut
    | AvoidsGoingOutBehind
    | PlaysOn
    | LittleToGain
    | KnocksLow
    | MoreToGain
    | AvoidsKnockPenalty
    | WaitsToKnock
    | LowerUnseen
    | ReplacesUnseen
    | KeepsUnseen
    | Pairs
    | KeepsChanceOfMatch
    | KeepsLikelierMatch
    | LeavesRoom
    | OpensColumn
    | ShowsColumn
    | TurnsUp
    | StaysDown
    | WinsMore
    | OutFirst
    | CancelsMoreOften
    | EndsLower
    | OthersEndHigher
    | TooClose
    | NothingWorse
    | MatterOfJudgement
)

"""A pad as it stands: its scores, totals and places, and what comes next."""

from functools import cached_property
from typing import NamedTuple

from games.engine.results import reaches_target, shared_places
from games.scorepad.hands import Hand
from games.scorepad.models import MOST_HOLES, Pad, PadEntry, PadPlayer
from games.words.names import Name
from games.words.pads import tell_lead


class Correction(NamedTuple):
    hole: int
    name: Name
    before: int | None
    after: int | None


class Card:
    def __init__(self, pad: Pad) -> None:
        self.pad = pad
        self.entries = list(pad.entries.all())  # first, so that no entry has a player who is not listed
        self.players = list(pad.players.all())
        self.names = [Name(player.shown_name) for player in self.players]
        self.holes: dict[int, PadEntry] = {entry.hole: entry for entry in self.entries}  # the latest of each

    @property
    def played(self) -> int:
        return len(self.holes)

    @property
    def is_blank(self) -> bool:
        return not self.holes

    @cached_property
    def missed(self) -> set[tuple[int, int]]:
        """Each hole with a player who did not play it."""
        everyone = set(range(len(self.players)))
        return {(hole, number) for hole in self.holes for number in everyone.difference(self.asked_on(hole))}

    @property
    def filled(self) -> list[PadPlayer]:
        """Those who have missed a hole, and are given a score for it."""
        missed = {number for _, number in self.missed}
        return [
            each for number, each in enumerate(self.players) if number in missed and each.fill is not None
        ]

    @cached_property
    def scorecard(self) -> list[list[int | None]]:
        """By hole, then by player."""
        return [
            [
                _or_fill(self.holes[hole].score_of(number), player)
                for number, player in enumerate(self.players)
            ]
            for hole in range(1, self.played + 1)
        ]

    def scores_of(self, number: int) -> list[int]:
        """Without the holes that have none."""
        return [score for scores in self.scorecard if (score := scores[number]) is not None]

    @cached_property
    def totals(self) -> list[int]:
        return [sum(self.scores_of(number)) for number in range(len(self.players))]

    @cached_property
    def places(self) -> dict[int, int]:
        """By player, the best first, for those who have a score on every hole and will go on having one."""
        whole = [
            number
            for number, player in enumerate(self.players)
            if len(self.scores_of(number)) == self.played
            and (self.finished or not player.away or player.fill is not None)
        ]
        in_order = sorted(whole, key=self.totals.__getitem__)
        return dict(zip(in_order, shared_places([self.totals[number] for number in in_order]), strict=True))

    @property
    def lead(self) -> str:
        placed = [(self.names[number], self.totals[number]) for number in self.places]
        return tell_lead(placed, finished=self.finished) if self.played else ""

    @property
    def finished(self) -> bool:
        return self.played >= (self.pad.length or MOST_HOLES) or reaches_target(self.pad.rules, self.totals)

    @property
    def next_hole(self) -> int | None:
        return None if self.finished else self.played + 1

    @property
    def present(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if not player.away]

    def asked_on(self, hole: int) -> list[int]:
        """The players who must have a score on it. Anyone else may."""
        if hole not in self.holes:
            return self.present
        return [
            number for number in range(len(self.players)) if self.holes[hole].score_of(number) is not None
        ]

    def hands_on(self, hole: int) -> dict[int, Hand]:
        """By player. Whatever the cards do not account for was the penalty for going out."""
        entry = self.holes[hole]
        hands = {int(number): Hand(self.pad.rules, ranks) for number, ranks in entry.hands.items()}
        return {
            number: hand._replace(penalty=entry.scores[number] - hand.total) for number, hand in hands.items()
        }

    def dealer_and_first(self) -> tuple[Name, Name]:
        """Of the next hole. The last player deals hole 1, and the deal moves to the next who is there."""
        dealer = self.asked_on(1)[-1]
        for hole in range(2, self.played + 2):
            dealer = _after(dealer, self.asked_on(hole))
        return self.names[dealer], self.names[_after(dealer, self.present)]

    @property
    def corrections(self) -> list[Correction]:
        found, latest = [], dict[int, PadEntry]()
        for entry in self.entries:
            for number, name in enumerate(self.names) if entry.hole in latest else ():
                before, after = latest[entry.hole].score_of(number), entry.score_of(number)
                if before != after:
                    found.append(Correction(entry.hole, name, before, after))
            latest[entry.hole] = entry
        return found


def _or_fill(score: int | None, player: PadPlayer) -> int | None:
    return player.fill if score is None else score


def _after(number: int, playing: list[int]) -> int:
    return next((each for each in playing if each > number), playing[0])

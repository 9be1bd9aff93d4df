"""A position put to the player, on the board or as a puzzle: what each move is worth, and their try."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.bots.facts import Fact, WinsMore
from games.bots.reasons import why
from games.bots.review import Grade, grade, harm
from games.bots.weighing import Weighed, weigh
from games.engine.moves import Move
from games.engine.presses import KEEP, opens_flip
from games.engine.results import MatchScore
from games.engine.view import View
from games.words.analysis import judge_miss, judge_solution, tell_cost, tell_how_to_try
from games.words.hints import describe, instruct
from games.words.names import Name
from games.words.reasons import tell_reason
from games.words.tips import fact_tip

ANSWER = "answer"  # a press that asks for it


class ValuedMove(NamedTuple):
    move: Move
    described: str
    value: float  # the margin that Pro then expects for the hole
    lost: float
    plays_to_win: bool  # and so loses nothing by any points that it gives up
    chance: float  # of winning the match, like the next. Both are 0 unless that decides the best move
    chance_lost: float

    @property
    def grade(self) -> Grade | None:
        return grade(harm(self.lost, self.chance_lost))

    @property
    def cost(self) -> str:
        return tell_cost(self.lost, self.chance, self.chance_lost)


@dataclass(frozen=True)
class Question:
    view: View
    names: Sequence[Name]
    played: Move  # when the position came up
    pressed: str = ""  # a move to try, the first press of one, or ANSWER
    missed: str = ""  # the latest wrong try before this press
    score: MatchScore | None = None  # without one, the hole stands alone
    own: bool = True  # and not an opponent's move

    @cached_property
    def _weighed(self) -> Weighed:
        return weigh(self.view, self.score, self.played)

    @property
    def for_the_match(self) -> bool:
        """Whether the best move is the one with the best chance, rather than the best score."""
        return self._weighed.to_win is not None

    @cached_property
    def moves(self) -> list[ValuedMove]:
        """The best first."""
        weighed, to_win = self._weighed, self.for_the_match
        valued = [
            ValuedMove(
                move=move,
                described=describe(self.view, move, own=self.own),
                value=value,
                lost=weighed.lost(move),
                plays_to_win=weighed.plays_to_win(move),
                chance=weighed.chances[move] if to_win else 0,
                chance_lost=weighed.chance_lost(move) if to_win else 0,
            )
            for move, value in weighed.values.items()
        ]
        if to_win:
            return sorted(valued, key=lambda each: (each.move != weighed.best, -each.chance, -each.value))
        return sorted(
            valued, key=lambda each: (each.lost, each.move != self.played, each.move != weighed.best)
        )

    @property
    def best(self) -> ValuedMove:
        return self.moves[0]

    @property
    def as_played(self) -> ValuedMove:
        return next(each for each in self.moves if each.move == self.played)

    @property
    def mistake(self) -> ValuedMove | None:
        """The move that was played, if it was one."""
        return self.as_played if self.as_played.grade else None

    @property
    def tried(self) -> ValuedMove | None:
        return self._named(self.pressed)

    @property
    def wrong_try(self) -> ValuedMove | None:
        """This one, or else the latest."""
        tries = (self.tried, self._named(self.missed))
        return next((each for each in tries if each and each.grade), None)

    @property
    def awaiting_flip(self) -> bool:
        return opens_flip(self.view, self.pressed)

    @property
    def view_now(self) -> View:
        """With any first press made."""
        return self.view._replace(awaiting_flip=self.awaiting_flip)

    @property
    def refused(self) -> bool:
        return not (self.tried or self.awaiting_flip or self.pressed in ("", KEEP, ANSWER))

    @property
    def solved(self) -> bool:
        return self.tried is not None and not self.tried.grade

    @property
    def answered(self) -> bool:
        return self.solved or self.pressed == ANSWER

    @property
    def found_best(self) -> bool:
        return self.tried is not None and (
            self.tried == self.best or not (self.tried.lost or self.for_the_match)
        )

    @property
    def shown_try(self) -> ValuedMove | None:
        return self.tried or self.wrong_try

    @property
    def judgement(self) -> str:
        """Of the try that is shown."""
        tried = self.shown_try
        assert tried
        if tried.grade:
            return judge_miss(tried.lost, tried.chance, tried.chance_lost)
        return judge_solution(found_best=self.found_best)

    @property
    def advice(self) -> str:
        return instruct(self.view, self.best.move)

    @property
    def what_was_played(self) -> str:
        return instruct(self.view, self.played)

    @property
    def what_was_tried(self) -> str:
        return instruct(self.view, self.shown_try.move) if self.shown_try else ""

    @property
    def fact(self) -> Fact:
        """Why the best move beats the wrong try, or else the mistake, or else the natural alternative."""
        best, rival = self.best, self.wrong_try or self.mistake
        if not self.for_the_match:
            return why(self.view, best.move, rival.move if rival else None)
        by_score = self._weighed.best_score
        against = rival.move if rival and rival.chance_lost else by_score
        return WinsMore(best.chance, self._weighed.chances[against], rival_scores_best=against == by_score)

    @property
    def why(self) -> str:
        return tell_reason(self.fact, self.names)

    @property
    def tip(self) -> str:
        return fact_tip(self.fact) if self.mistake else ""

    @property
    def how_to_try(self) -> str:
        return tell_how_to_try(self.view_now)

    def _named(self, move: str) -> ValuedMove | None:
        return next((each for each in self.moves if str(each.move) == move), None)

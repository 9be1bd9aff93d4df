"""A position put to the player, on the board or as a puzzle: what each move is worth, and their try."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.bots.pro.values import best_move, forecast
from games.bots.reasons import why
from games.bots.review import Grade, grade, values_on_offer
from games.engine.moves import Move
from games.engine.presses import KEEP, opens_flip
from games.engine.view import View
from games.words.analysis import judge_try, tell_how_to_try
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

    @property
    def grade(self) -> Grade | None:
        return grade(self.lost)


@dataclass(frozen=True)
class Question:
    view: View
    names: Sequence[Name]
    played: Move  # when the position came up
    pressed: str = ""  # a move to try, the first press of one, or ANSWER

    @cached_property
    def moves(self) -> list[ValuedMove]:
        """The best first."""
        values = values_on_offer(self.view, self.played, forecast(self.view))
        best = best_move(values)
        valued = (
            ValuedMove(move, describe(self.view, move), value, max(0, round(values[best] - value, 2)))
            for move, value in values.items()
        )
        return sorted(valued, key=lambda each: (each.lost, each.move != self.played, each.move != best))

    @property
    def best(self) -> ValuedMove:
        return self.moves[0]

    @cached_property
    def mistake(self) -> ValuedMove | None:
        """The move that was played, if it was one."""
        return next((each for each in self.moves if each.move == self.played and each.grade), None)

    @cached_property
    def tried(self) -> ValuedMove | None:
        return next((each for each in self.moves if str(each.move) == self.pressed), None)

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
    def judgement(self) -> str:
        """Of the move that was tried."""
        assert self.tried
        return judge_try(self.tried.lost, solved=self.solved)

    @property
    def advice(self) -> str:
        return instruct(self.view, self.best.move)

    @property
    def what_was_played(self) -> str:
        return instruct(self.view, self.played)

    @property
    def what_was_tried(self) -> str:
        return instruct(self.view, self.tried.move) if self.tried else ""

    @property
    def why(self) -> str:
        """Why the best move beats the mistake or, if there was none, the natural alternative."""
        return tell_reason(why(self.view, self.best.move, self.mistake and self.played), self.names)

    @property
    def tip(self) -> str:
        return fact_tip(why(self.view, self.best.move, self.played)) if self.mistake else ""

    @property
    def how_to_try(self) -> str:
        return tell_how_to_try(self.view_now)

"""The analysis board: one moment of a finished hole, and the ways to step from it.

The hole stops here. What draws and words the moment is given views and turns.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from games.bots.review import Verdict
from games.coach.decisions import Decision, PastHole, all_mistakes
from games.coach.past_table import PastTable, past_table, where_noted, where_pressed
from games.coach.question import Question
from games.coach.steps import ListedTurn, listed_turns, mover_at, taken_between
from games.engine.hole import Hole
from games.engine.moves import KNOCK
from games.engine.presses import THROW, flip_opener, moves_on_offer
from games.engine.view import View, view
from games.table.viewers import Viewer
from games.words.analysis import tell_end, tell_pick_up, tell_situation
from games.words.cards import Note
from games.words.names import Name
from games.words.turns import tell_turn

CHANCE = "chance"  # as the chart that is asked for


class Moment(NamedTuple):
    hole: int
    move: int  # that is about to be made, from 1. After the last comes the end of the hole


@dataclass(frozen=True)
class AnalysisBoard:
    viewer: Viewer
    holes: Sequence[PastHole]  # all that it steps through
    at: Moment
    one_hole: bool  # the review is of this hole alone
    pressed: str = ""
    missed: str = ""  # the latest wrong try at this moment
    chart: str = ""

    @cached_property
    def hole(self) -> PastHole:
        return next(hole for hole in self.holes if hole.number == self.at.hole)

    @property
    def _position(self) -> Hole:
        return self.hole.positions[self.at.move - 1]

    @cached_property
    def seen(self) -> View:
        """The hole is over, so another seat's move is shown with the cards that it went by."""
        position = self._position
        seen = view(position, self.hole.seat)
        grids = (
            position.own_grid(seat) if seat == position.seat and not position.over else grid
            for seat, grid in enumerate(seen.grids)
        )
        return seen._replace(held=position.held, grids=tuple(grids))

    @property
    def over(self) -> bool:
        return self._position.over

    @property
    def verdict(self) -> Verdict | None:
        return None if self.over else self.hole.verdict(self.at.move)

    @property
    def own_move(self) -> bool:
        return self._position.seat == self.hole.seat

    @property
    def opponent(self) -> Name | None:
        """Their name, if it is their move."""
        return None if self.own_move else self.viewer.names[self._position.seat]

    @cached_property
    def question(self) -> Question | None:
        if not self.verdict:
            return None
        return Question(
            view(self._position, self._position.seat),
            # A reason is spoken to whoever is to move, so it must not call anyone else You.
            (self.viewer if self.own_move else Viewer(self.viewer.seat, own=False)).names,
            self.verdict.played,
            pressed=self.pressed if self.own_move else "",
            missed=self.missed if self.own_move else "",
            score=self.hole.match_score,
            own=self.own_move,
        )

    @property
    def hides_answer(self) -> bool:
        """Whether the answer is still for the player to find."""
        question = self.question
        if not (question and self.own_move) or question.answered:
            return False
        return bool(question.mistake or question.tried or question.awaiting_flip)

    @property
    def offers_throw(self) -> bool:
        """Whether a discard that turns up a card needs a button of its own."""
        question = self.question
        return bool(
            self.hides_answer
            and question
            and not question.awaiting_flip
            and flip_opener(question.view) == THROW
        )

    @property
    def offers_knock(self) -> bool:
        return bool(self.hides_answer and self.question and KNOCK in self.question.view.legal)

    @property
    def table(self) -> PastTable:
        names, question = self.viewer.names, self.question
        if self.over:
            return past_table(self.seen, names)
        notes = {Note.PLAYED: self.hole.played.moves[self.at.move - 1]}
        if question and question.tried:
            notes[Note.TRIED] = question.tried.move
        if question and not self.hides_answer and (question.mistake or question.solved):
            notes[Note.BEST] = question.best.move
        offered = moves_on_offer(question.view_now) if question and self.hides_answer else []
        tries = {where_pressed(move): move for move in offered}
        return past_table(self.seen, names, mover=self._position.seat, notes=where_noted(notes), tries=tries)

    @property
    def told(self) -> str:
        """What happens at this moment. Of the player's own move, only what they knew."""
        position, names = self._position, self.viewer.names
        if self.over:
            return tell_end(self.seen, position.scores, names)
        if self.own_move and self.verdict:
            return tell_situation(self.seen, names)
        name, after = mover_at(names, self.hole, self.at.move), self.hole.positions[self.at.move]
        if after.held:
            return tell_pick_up(name, taken_between(position, after))
        return tell_turn(position.variant, after.last_turn, name)

    @cached_property
    def turns(self) -> list[ListedTurn]:
        return list(listed_turns(self.viewer.names, self.hole))

    # Addresses. Each is empty if there is nowhere to go.

    def url(self, hole: int, move: int) -> str:
        return self.viewer.page_url("try_again", hole, move, **self._kept)

    def try_url(self, pressing: str) -> str:
        return self.viewer.page_url("try_again", *self.at, **self.try_fields | {"try": pressing})

    @property
    def try_fields(self) -> dict[str, str]:
        """What a try on the table sends besides its move."""
        wrong = self.question and self.question.wrong_try
        return self._kept | ({"missed": str(wrong.move)} if wrong else {})

    @property
    def _kept(self) -> dict[str, str]:
        """From one step to the next."""
        return ({"from": "hole"} if self.one_hole else {}) | (
            {"chart": CHANCE} if self.chart == CHANCE else {}
        )

    @property
    def review_url(self) -> str:
        return self.viewer.page_url("review", hole=self.at.hole if self.one_hole else None)

    @property
    def here(self) -> str:
        return self.url(*self.at)

    @property
    def lead_url(self) -> str:
        return replace(self, chart="").here

    @property
    def chance_url(self) -> str:
        return replace(self, chart=CHANCE).here

    @property
    def end_url(self) -> str:
        return self.url(self.at.hole, len(self.hole.positions))

    @property
    def back_url(self) -> str:
        if self.at.move > 1:
            return self.url(self.at.hole, self.at.move - 1)
        earlier = [hole for hole in self.holes if hole.number < self.at.hole]
        return self.url(earlier[-1].number, len(earlier[-1].played.moves) + 1) if earlier else ""

    @property
    def forward_url(self) -> str:
        if not self.over:
            return self.url(self.at.hole, self.at.move + 1)
        return next((self.url(hole.number, 1) for hole in self.holes if hole.number > self.at.hole), "")

    @cached_property
    def next_mistake(self) -> Decision | None:
        """After the last comes the first again."""
        others = [each for each in all_mistakes(self.holes) if (each.hole, each.move) != self.at]
        return next((each for each in others if (each.hole, each.move) > self.at), next(iter(others), None))

    @property
    def next_mistake_url(self) -> str:
        return self.url(self.next_mistake.hole, self.next_mistake.move) if self.next_mistake else ""

    @property
    def next_mistake_is_first(self) -> bool:
        return self.next_mistake is not None and (self.next_mistake.hole, self.next_mistake.move) < self.at

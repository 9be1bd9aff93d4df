"""The first lesson, laid out on the table that matches are played at."""

from dataclasses import dataclass

from django.urls import reverse

from games.bots.levels import Level
from games.coach.lesson import ENDING, LEARNER, OPPONENT, STEPS, table_at
from games.engine.moves import DISCARD
from games.engine.variants import SIX
from games.play.computer_names import COMPUTER_NAMES
from games.play.models import Seat, StoredMatch
from games.play.point_of_view import PointOfView
from games.table.controls import Controls, controls
from games.table.drawing import Button, Place
from games.table.prompts import Notice, Prompt
from games.table.scene import Scene, lay_table, seen_by
from games.table.seats import drawn_seats


@dataclass(frozen=True)
class LessonSeat(PointOfView):
    """At a match that is never saved."""

    step: int = 0

    @classmethod
    def at(cls, step: int) -> "LessonSeat":
        match = StoredMatch(variant=SIX.key, length=1, opponents=1)
        match.seating = [
            Seat(match=match, number=LEARNER),
            Seat(match=match, number=OPPONENT, level=Level.CASUAL, name=COMPUTER_NAMES[0]),
        ]
        return cls(match.seating[LEARNER], step=step)

    @property
    def url(self) -> str:
        return reverse("lesson_step", args=[self.step])


def lesson_scene(pov: LessonSeat, notice: Notice | None) -> Scene:
    table = table_at(pov.step)
    view, awaiting_flip = seen_by(pov, table)
    if table.match.over:
        own, other = table.match.totals
        asked, move = Prompt("headed fine", f"You win, {own} to {other}!", ENDING), ""
    else:
        step = STEPS[pov.step]
        asked, move = Prompt("headed", step.topic, step.text), step.move
    buttons = _lighting_only(controls(view, awaiting_flip, hinted=None), move)
    player, opponent = drawn_seats(pov, table, view, buttons.slots, company=None)
    return lay_table(
        view, awaiting_flip, player, [opponent], buttons, asked.led_by(notice) if notice else asked
    )


def _lighting_only(buttons: Controls, move: str) -> Controls:
    def button(usual: Button, marked: bool = True) -> Button:
        taught = usual.move == move
        return usual._replace(
            lit=taught, hinted=taught and marked, warning=usual.warning * taught, predictable=False
        )

    def pile(usual: Place) -> Place:
        """Pressing the pile would discard too, but marking it would seem to say Take."""
        assert usual.button
        return usual._replace(button=button(usual.button, marked=move != str(DISCARD)))

    slots, actions = tuple(map(button, buttons.slots)), tuple(map(button, buttons.actions))
    return Controls(pile(buttons.stock), pile(buttons.pile), slots, actions)

"""The first lesson, laid out on the table that matches are played at."""

from django.utils.translation import pgettext

from games.engine.moves import DISCARD
from games.engine.view import View
from games.lobby.lesson import LEARNER, OPPONENT, STEPS
from games.table.drawing.cards import Button, Place
from games.table.drawing.controls import Controls, controls
from games.table.drawing.felt import Felt, draw_felt
from games.table.drawing.seats import drawn_seats
from games.words.lesson import OPPONENT_NAME, ending_prompt, step_prompt
from games.words.names import Name
from games.words.notices import Notice
from games.words.players import Player, Sitter


def lesson_felt(view: View, step: int, notice: Notice | None) -> Felt:
    if view.match_over:
        asked, move = ending_prompt(*view.scorecard[-1]), ""
    else:
        asked, move = step_prompt(STEPS[step].topic), STEPS[step].move
    buttons = _enabling_only(controls(view, hinted=None), move)
    return draw_felt(view, drawn_seats(view, lesson_players(), buttons.slots), buttons, asked.led_by(notice))


def lesson_players() -> list[Player]:
    return [
        Player(LEARNER, Name.yours(), own=True),
        Player(OPPONENT, Name(OPPONENT_NAME), Sitter.COMPUTER, OPPONENT_NAME),
    ]


def _enabling_only(buttons: Controls, move: str) -> Controls:
    def button(usual: Button, marked: bool = True) -> Button:
        taught = usual.move == move
        return usual._replace(
            enabled=taught,
            hinted=taught and marked,
            mark=pgettext("what to do to the marked card", "Press"),
            warning=usual.warning * taught,
            predictable=False,
        )

    def pile(usual: Place) -> Place:
        """Pressing the pile would discard too, but marking it would seem to say Take."""
        assert usual.button
        return usual._replace(button=button(usual.button, marked=move != str(DISCARD)))

    slots, actions = tuple(map(button, buttons.slots)), tuple(map(button, buttons.actions))
    return Controls(pile(buttons.stock), pile(buttons.pile), slots, actions, knock=None)

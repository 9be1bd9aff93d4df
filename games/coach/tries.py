"""What a second try at a decision is worth."""

from typing import NamedTuple

from games.bots.hints import describe
from games.bots.pro.values import NOISE, move_values
from games.coach.decisions import Decision
from games.engine.moves import Move


class Try(NamedTuple):
    move: Move
    described: str
    judgement: str
    solved: bool


def judge_try(decision: Decision, move: Move) -> Try:
    verdict, values = decision.verdict, move_values(decision.view)
    lost = round(max(values.values()) - values[move], 2)
    cost = f"costs about {lost:.1f} strokes"
    if lost == 0:
        judgement = "That’s it. Pro has nothing better."
    elif lost <= NOISE:
        judgement = "That will do. It is too close to Pro’s move to call."
    elif move == verdict.played:
        judgement = f"Same as before. It {cost}."
    elif lost < verdict.lost - NOISE:
        judgement = f"Better than before, but it still {cost}."
    else:
        judgement = f"Not that one. It {cost}."
    return Try(move, describe(decision.view, move), judgement, solved=lost <= NOISE)

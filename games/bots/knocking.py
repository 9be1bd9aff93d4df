"""Why to knock, or not to. Each fact is one that the player can count for themselves."""

from collections.abc import Iterator

from games.bots import facts
from games.bots.counting import CardCount
from games.bots.facts import Fact, Saving
from games.bots.patterns import stakes
from games.engine.view import View

LITTLE = 1.5  # points at the stakes of Six Card Golf, under which a turn is hardly worth having
LOW = 0.7  # of what a grid is dealt on average


def for_knocking(view: View) -> Iterator[Fact]:
    count = CardCount(view)
    most = max(count.best_swap(view.grid, view.discards[-1].rank), Saving(count.average_draw(), exact=False))
    if most.points < LITTLE * stakes(view.variant):
        yield facts.LittleToGain(most)
    if (score := count.own_score()).points < LOW * view.variant.slots * count.face_down_average:
        yield facts.KnocksLow(score, view.variant.last_round)


def against_knocking(view: View, taking: Saving | None) -> Iterator[Fact]:
    """`taking` is what the top discard saves, if the better move is to take it."""
    saving = taking or Saving(CardCount(view).average_draw(), exact=False)
    if saving.points >= 1:
        yield facts.MoreToGain(saving, by_drawing=taking is None)
    if view.variant.out_penalty != "none":
        yield facts.AvoidsKnockPenalty()
    if view.variant.last_round:
        yield facts.WaitsToKnock()

"""Where no single fact explains a move: how often each of two moves leads to what, in trial deals."""

from collections.abc import Iterator

from games.bots import facts
from games.bots.effects import cancelling_saves
from games.bots.facts import Fact
from games.bots.pro.trials import Outcomes, play_out
from games.engine.moves import Move, Phase, Verb
from games.engine.scoring import lines_of
from games.engine.view import View

# Smaller differences may come from the trials' plain play, and not hold for Pro's.
CLEARLY_OFTENER = 0.1
CLEARLY_FEWER = 1.0  # points


def what_follows(view: View, better: Move, rival: Move) -> Iterator[Fact]:
    """The widest difference first."""
    if view.variant.played_face_down or view.phase is Phase.SETUP:
        return
    own, other = play_out(view, better), play_out(view, rival)
    against = facts.Rival(rival.verb, same_verb=rival.verb is better.verb)
    found: list[facts.CancelsMoreOften | facts.OutFirst] = [*_cancelling(view, better, own, other, against)]
    if abs(own.out_first - other.out_first) >= CLEARLY_OFTENER:
        found.append(facts.OutFirst(own.out_first, other.out_first, against))
    yield from sorted(found, key=lambda fact: -abs(fact.share - fact.rival_share))
    if view.variant.out_penalty != "none":
        return  # the trials' scores leave it out
    if other.score - own.score >= CLEARLY_FEWER:
        yield facts.EndsLower(own.score, other.score, against)
    if own.others_score - other.others_score >= CLEARLY_FEWER:
        yield facts.OthersEndHigher(own.others_score, other.others_score, against)


def _cancelling(
    view: View, better: Move, own: Outcomes, other: Outcomes, against: facts.Rival
) -> Iterator[facts.CancelsMoreOften]:
    """Only columns, which a player can name by their place. Not one whose minus points would be lost."""
    grid = view.grid
    if view.held and better.verb is Verb.SWAP and better.slot is not None:
        grid = grid.with_card(better.slot, view.held)
    for column, line in enumerate(lines_of(view.variant)[: view.variant.columns]):
        ranks = [card.rank for slot in line.slots if (card := grid[slot])]
        is_wanted = all(cancelling_saves(view.variant, rank) > 0 for rank in ranks)
        if is_wanted and own.cancels[column] - other.cancels[column] >= CLEARLY_OFTENER:
            yield facts.CancelsMoreOften(
                own.cancels[column], other.cancels[column], against, column, grid.columns
            )

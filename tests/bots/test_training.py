from itertools import pairwise, permutations
from statistics import fmean

import numpy as np
import pytest

from games.bots.pro.net import WEIGHTS, shipped
from games.bots.pro.options import TAKEN, opening_options, option_of, positions_of, reveals, turn_options
from games.bots.pro.standing import standing
from games.bots.pro.values import start_of_turn
from games.bots.training import table
from games.bots.training.learner import Learner
from games.bots.training.selfplay import self_play
from games.bots.training.train import train
from games.engine.cards import RANKS, Card
from games.engine.grids import grid_points
from games.engine.hole import Phase, Source, slot_played
from games.engine.variants import NINE, SIX
from tests.bots.samples import TABLE_IDS, human_holes, to_move
from tests.positions import TABLES, position

every_table = pytest.mark.parametrize(("variant", "seats"), TABLES, ids=TABLE_IDS)


def comparable(positions):
    """Within a column, the training table turns up the first face-down card, so order may differ."""
    variant, grids, top, unseen, out = positions
    by_column = np.sort(grids.reshape(-1, variant.rows, 3), axis=1) if variant.chooses_flip else grids
    return by_column.tolist(), top.tolist(), unseen.tolist(), out.tolist()


@every_table
def test_the_training_table_follows_the_engine(variant, seats):
    for holes in human_holes(variant, seats):
        for hole, following in pairwise(holes):
            if hole.phase is Phase.DRAW:
                continue
            seen, move = to_move(hole), following.moves[-1]
            before = positions_of([start_of_turn(seen)])
            if hole.phase is Phase.SETUP:
                options, hand = opening_options(before), 0
            else:
                options = turn_options(before)
                hand = TAKEN if hole.source is Source.DISCARD else RANKS.index(hole.held.rank)
            option = option_of(variant, move)
            assert options.ends_hole[0, 0, option] == following.over
            if following.over:
                continue
            revealed = hole.grids[hole.seat][slot_played(variant, move, seen.face_down) or 0]
            outcomes = reveals(options, np.array([hand]), np.array([option]))
            played = table.play(outcomes, np.array([RANKS.index(revealed.rank)]))
            played = table.pass_turn(played, (following.seat - hole.seat) % seats)
            assert comparable(played) == comparable(positions_of([to_move(following)]))


@every_table
def test_the_training_table_deals_as_the_engine_does(variant, seats):
    dealt = table.deal(variant, seats, 1, np.random.default_rng(1))
    real = positions_of([to_move(human_holes(variant, seats)[0][0])])
    assert ((dealt.grids < len(RANKS)) == (real.grids < len(RANKS))).all()
    assert dealt.unseen.sum() == real.unseen.sum()


def test_a_rank_is_revealed_as_often_as_it_is_unseen():
    unseen = np.tile(np.array([0, 3, 0, 1, *[0] * 9], np.float32), (4000, 1))
    counts = np.bincount(table.any_unseen(unseen, np.random.default_rng(1)), minlength=13)
    assert counts / 1000 == pytest.approx(unseen[0], abs=0.1)
    assert counts[1] + counts[3] == 4000


@pytest.mark.parametrize(
    "grids",
    [("Q 2 ? / Q 5 ?", "7 K 3 / ? A 4"), ("2 8 J / ? 8 3 / 2 ? 3", "5 5 9 / 5 A K / 5 ? 6")],
    ids=["six", "nine"],
)
def test_the_standing_is_the_average_over_every_way_the_hidden_cards_could_lie(grids):
    seen = to_move(position(*grids))
    # With most of the deck discarded, every arrangement can be listed.
    unseen = [Card(rank, "S") for rank, count in seen.unseen().items() for _ in range(count)]
    kept = [card for card in unseen if card.rank in "27"]
    seen = seen._replace(discards=(*(card for card in unseen if card.rank not in "27"), *seen.discards))

    def margin(cards):
        own, other = ([card or cards.pop() for card in grid] for grid in seen.grids)
        return grid_points(other) - grid_points(own)

    expected = fmean(margin(list(cards)) for cards in permutations(kept, 3))
    margins = standing(turn_options(positions_of([seen])))[0, TAKEN, -1, :2]
    assert margins == pytest.approx([expected, -expected], abs=1e-4)


def test_the_gradients_are_the_slopes_of_the_error():
    rng = np.random.default_rng(1)
    learner = Learner(SIX, 2, rng)
    examples = self_play(shipped(SIX, 2), SIX, 2, 4, rng)

    def error():
        missed = learner.net.correction(examples.features)[:, 0, 0].astype(float) - examples.corrections
        return (missed**2 * learner.importance / learner.units).sum(1).mean() / 2

    for weights, gradient in zip(
        (learner.by_trait, *learner.learnt), learner.gradients(examples), strict=True
    ):
        size = np.linalg.norm(gradient)
        nudge = 0.003 * gradient / size
        weights += nudge
        above = error()
        weights -= 2 * nudge
        below = error()
        weights += nudge
        assert (above - below) / 0.006 == pytest.approx(size, rel=0.05)


def test_the_same_seed_trains_the_same_weights():
    first, again, other = (train(NINE, 2, 10, seed, lambda holes: None) for seed in (1, 1, 2))
    assert all(map(np.array_equal, first, again))
    assert not np.array_equal(first.columns, other.columns)


def test_a_little_training_brings_the_net_nearer_to_the_shipped_one():
    examples = self_play(shipped(SIX, 2), SIX, 2, 30, np.random.default_rng(2))
    said = train(SIX, 2, 1000, 1, lambda holes: None).correction(examples.features)[:, 0, 0]
    assert (said - examples.corrections)[:, 0].std() < 0.8 * examples.corrections[:, 0].std()


def test_the_weights_are_small_and_load_once():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 2_000_000
    assert all(shipped(*each) is shipped(*each) for each in TABLES)

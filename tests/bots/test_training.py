from itertools import pairwise, permutations
from random import Random
from statistics import fmean

import numpy as np
import pytest

from games.bots.pro.net import WEIGHTS, shipped
from games.bots.pro.options import TAKEN, opening_options, option_of, positions_of, reveals, turn_options
from games.bots.pro.standing import standing
from games.bots.pro.tables import OWN_NETS, net_layout, playing_net
from games.bots.pro.values import start_of_turn
from games.bots.training import table
from games.bots.training.learner import Learner
from games.bots.training.rule_sets import training_table
from games.bots.training.selfplay import self_play
from games.bots.training.train import train
from games.engine.cards import ALL_RANKS, JOKER, Card
from games.engine.house_rules import RULES, choices, house_rules, setting
from games.engine.moves import Phase, Source, slot_played
from games.engine.scoring import score
from games.engine.variants import FOUR, SIX, VARIANTS
from tests.bots.samples import ALL_TABLES, human_holes, to_move
from tests.positions import TABLES, position, random_tables, table_id

# A game that is played face down is trained on the engine itself.
FACE_UP = [(variant, seats) for variant, seats in ALL_TABLES if not variant.played_face_down]
every_table = pytest.mark.parametrize(
    ("variant", "seats"), FACE_UP, ids=[table_id(*each) for each in FACE_UP]
)


def comparable(positions):
    """Within a column, the training table turns up the first face-down card, so order may differ."""
    variant, grids, top, unseen, out, _ = positions
    by_column = np.sort(grids.reshape(-1, variant.rows, variant.columns), axis=1)
    return (
        (by_column if variant.lines == "columns" else grids).tolist(),
        top.tolist(),
        unseen.tolist(),
        out.tolist(),
    )


@every_table
@pytest.mark.slow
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
                hand = TAKEN if hole.source is Source.DISCARD else ALL_RANKS.index(hole.held.rank)
            option = option_of(variant, move)
            assert options.ends_hole[0, 0, option] == following.over
            if following.over:
                continue
            revealed = hole.grids[hole.seat][slot_played(variant, move, seen.face_down) or 0]
            outcomes = reveals(options, np.array([hand]), np.array([option]))
            played = table.play(outcomes, np.array([ALL_RANKS.index(revealed.rank)]))
            played = table.pass_turn(played, (following.seat - hole.seat) % seats)
            assert comparable(played) == comparable(positions_of([to_move(following)]))


@every_table
@pytest.mark.slow
def test_the_training_table_deals_as_the_engine_does(variant, seats):
    dealt = table.deal(variant, seats, 1, np.random.default_rng(1))
    real = positions_of([to_move(human_holes(variant, seats)[0][0])])
    assert ((dealt.grids < len(ALL_RANKS)) == (real.grids < len(ALL_RANKS))).all()
    assert dealt.unseen.sum() == real.unseen.sum()


def test_a_rank_is_revealed_as_often_as_it_is_unseen():
    unseen = np.tile(np.array([0, 3, 0, 1, *[0] * 9], np.float32), (4000, 1))
    counts = np.bincount(table.random_unseen(unseen, np.random.default_rng(1)), minlength=13)
    assert counts / 1000 == pytest.approx(unseen[0], abs=0.1)
    assert counts[1] + counts[3] == 4000


@pytest.mark.parametrize(
    ("grids", "rules"),
    [
        (("Q 2 ? / Q 5 ?", "7 K 3 / ? A 4"), {}),
        (("2 8 J / ? 8 3 / 2 ? 3", "5 5 9 / 5 A K / 5 ? 6"), {}),
        (("7 7 X 2 / 7 ? ? 2", "2 K 3 5 / ? A 4 5"), {}),
        (("7 7 ? / 4 7 3 / ? 5 3", "2 2 ? / 2 A K / 2 9 6"), {"lines": "diagonals", "minus_keeps": True}),
    ],
)
def test_the_standing_is_the_average_over_every_way_the_hidden_cards_could_lie(grids, rules):
    seen = to_move(position(*grids, rules=rules))
    # With most of the deck discarded, every arrangement can be listed.
    unseen = [Card(rank, "S") for rank, count in seen.unseen().items() for _ in range(count)]
    kept = [card for card in unseen if card.rank in "27" + JOKER]
    seen = seen._replace(discards=(*(card for card in unseen if card not in kept), *seen.discards))

    def margin(cards):
        own, other = ([card or cards.pop() for card in grid] for grid in seen.grids)
        return score(seen.variant, other).total - score(seen.variant, own).total

    expected = fmean(margin(list(cards)) for cards in permutations(kept, 3))
    margins = standing(turn_options(positions_of([seen])))[0, TAKEN, -1, :2]
    assert margins == pytest.approx([expected, -expected], abs=1e-4)


@pytest.mark.parametrize(("rule", "paid"), [("ten", 10), ("double", 12)])
def test_the_standing_charges_for_going_out_behind_and_not_for_a_tie(rule, paid):
    def margin(other):
        seen = to_move(position("5 4 K / K 3 ?", other, discard="K", rules={"out_penalty": rule}))
        return standing(turn_options(positions_of([seen])))[0, TAKEN, 5, 0]

    assert margin("A 3 4 / A 5 2") == pytest.approx(10 - 12 - paid, abs=0.01)
    assert margin("A 3 4 / A 7 2") == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("seats", [2, 5], ids=["own", "general"])
def test_the_gradients_are_the_slopes_of_the_error(seats):
    rng = np.random.default_rng(1)
    learner = Learner(SIX, seats, rng)
    examples = self_play(shipped(SIX, seats), SIX, seats, 4, rng)

    def error():
        missed = learner.net.correction(examples.features)[:, 0, 0].astype(float) - examples.corrections
        return np.nansum(missed**2 * learner.importance / learner.units, axis=1).mean() / 2

    for weights, gradient in zip(
        (learner.by_trait, *learner.learnt), learner.gradients(examples), strict=True
    ):
        if not weights.size:
            continue  # a general net has no columns
        size = np.linalg.norm(gradient)
        nudge = 0.003 * gradient / size
        weights += nudge
        above = error()
        weights -= 2 * nudge
        below = error()
        weights += nudge
        assert (above - below) / 0.006 == pytest.approx(size, rel=0.05)


@pytest.mark.parametrize("net", ["nine-2", "face-down-pairs", "face-down-playing"])
def test_the_same_seed_trains_the_same_weights(net):
    first, again, other = (train(net, 10, seed, lambda holes: None) for seed in (1, 1, 2))
    assert all(map(np.array_equal, first, again))
    assert not np.array_equal(first.last, other.last)


@pytest.mark.slow
def test_a_little_training_brings_the_net_nearer_to_the_shipped_one():
    examples = self_play(shipped(SIX, 2), SIX, 2, 30, np.random.default_rng(2))
    said = train("six-2", 1000, 1, lambda holes: None).correction(examples.features)[:, 0, 0]
    assert (said - examples.corrections)[:, 0].std() < 0.8 * examples.corrections[:, 0].std()


def test_the_weights_are_small_and_load_once():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 3_000_000
    assert all(shipped(*each) is shipped(*each) for each in TABLES)


def test_a_tables_own_net_serves_no_other_rules():
    for variant, seats in random_tables(600, seed=1):
        hole_rules = house_rules(variant).keys() - {"target"}
        is_own = not hole_rules and (VARIANTS[variant.key], seats) in TABLES
        assert (net_layout(variant, seats).net in OWN_NETS.values()) == is_own


def test_each_net_is_trained_on_the_tables_it_serves_and_on_every_value_of_their_rules():
    rng, seen = Random(1), set()
    for net in (path.stem for path in WEIGHTS.iterdir()):
        for _ in range(300):
            variant, seats = training_table(net, rng)
            assert net in (net_layout(variant, seats).net, playing_net(variant, seats))
            seen |= {(name, str(setting(variant, name))) for name in RULES}
    few_values = [name for name in RULES if len(list(choices(FOUR, name))) < 10]
    assert {(name, str(value)) for name in few_values for value in choices(FOUR, name)} <= seen

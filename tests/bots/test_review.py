import json
from random import Random

import pytest

from games.bots import review as review_module
from games.bots.habits import Habit, habit
from games.bots.hints import hint
from games.bots.pro import net
from games.bots.pro.values import NOISE, move_values
from games.bots.review import EVALUATOR, read_review, review_hole, write_review
from games.engine.hole import deal, play
from games.engine.house_rules import with_house_rules
from games.engine.moves import parse_move
from games.engine.record import positions
from games.engine.variants import SIX
from games.words.tips import habit_name, habit_tip
from tests.bots.samples import TABLE_IDS, holding, human_holes, to_move
from tests.positions import TABLES, after, position, seeded_shuffle

every_table = pytest.mark.parametrize(("variant", "seats"), TABLES, ids=TABLE_IDS)


def follow_hints(hole, shuffle):
    while not hole.over:
        hole = play(hole, hint(to_move(hole)).move, shuffle)
    return hole


@every_table
@pytest.mark.slow
def test_each_move_is_charged_the_gap_to_the_best_one(variant, seats):
    for holes in human_holes(variant, seats)[:4]:
        verdicts = review_hole(holes[-1]).verdicts
        for hole, move, verdict in zip(holes[:-1], holes[-1].moves, verdicts, strict=True):
            values = move_values(to_move(hole))
            assert (verdict.seat, verdict.played) == (hole.seat, move)
            assert verdict.expected == pytest.approx(max(values.values()), abs=0.01)
            assert verdict.lost == pytest.approx(values[verdict.best] - values[move], abs=0.01)
            assert verdict.is_mistake == (verdict.lost > NOISE) == (verdict.habit is not None)


@every_table
@pytest.mark.slow
def test_following_the_hints_loses_no_strokes(variant, seats):
    shuffle = seeded_shuffle(Random(1))
    for number in range(1, 5):
        hole = follow_hints(deal(variant, seats, number, shuffle(variant.deck)), shuffle)
        assert {verdict.lost for verdict in review_hole(hole).verdicts} == {0}


@every_table
@pytest.mark.slow
def test_a_verdict_is_unchanged_when_the_cards_hidden_at_the_time_are_shuffled(variant, seats):
    shuffle = seeded_shuffle(Random(1))
    for holes in human_holes(variant, seats)[:4]:
        finished, moves = holes[-1], 20
        moment = holes[moves - 1]
        hidden = [seat * variant.slots + slot for seat in range(seats) for slot in moment.face_down[seat]]
        hidden += range(len(variant.deck) - len(moment.stock), len(variant.deck))
        deck = list(finished.deck)
        for place, card in zip(hidden, shuffle([deck[place] for place in hidden]), strict=True):
            deck[place] = card
        other = after(
            deal(variant, seats, finished.leader + 1, tuple(deck)), *map(str, finished.moves[:moves])
        )
        other = follow_hints(other, shuffle)
        assert other.deck != finished.deck
        assert review_hole(other).verdicts[:moves] == review_hole(finished).verdicts[:moves]


@every_table
def test_the_parts_of_an_account_add_up_to_the_real_margin(variant, seats):
    hole = human_holes(variant, seats)[0][-1]
    review = review_hole(hole)
    breakdowns = [review.breakdown(seat, hole.scores) for seat in range(seats)]
    for seat, (margin, own, opponents, luck) in enumerate(breakdowns):
        assert margin == pytest.approx(
            (sum(hole.scores) - hole.scores[seat]) / (seats - 1) - hole.scores[seat]
        )
        assert own == review.strokes_lost(seat)
        assert luck - own + opponents == pytest.approx(margin)
    assert sum(breakdown.luck for breakdown in breakdowns) == pytest.approx(0, abs=0.1)  # rounding


def test_feeding_the_next_seat_gives_it_more_than_it_gives_the_others():
    fed = [
        (review.effects[move], verdict)
        for review in (review_hole(holes[-1]) for holes in human_holes(SIX, 3))
        for move, verdict in enumerate(review.verdicts)
        if verdict.habit is Habit.FEEDING
    ]
    assert len(fed) > 3
    for effects, verdict in fed:
        own, following, other = (effects[(verdict.seat + step) % 3] for step in range(3))
        assert own == -verdict.lost
        assert following > verdict.lost / 2 > other


def test_a_review_stored_without_effects_shares_each_loss_equally():
    hole = human_holes(SIX, 3)[0][-1]
    review = read_review({"verdicts": write_review(review_hole(hole))["verdicts"]})
    theirs = review.strokes_lost(1) + review.strokes_lost(2)
    assert review.breakdown(0, hole.scores).opponents == pytest.approx(theirs / 2)


def test_the_last_move_of_a_hole_that_reveals_nothing_is_valued_exactly():
    seen = holding("3", "K 9 4 / K 8 ?", "A 2 5 / A 6 7", out=1)
    values = move_values(seen)
    assert values[parse_move("swap 5")] == pytest.approx(16 - 24, abs=1e-4)
    assert values[parse_move("swap 1")] - values[parse_move("swap 4")] == pytest.approx(1, abs=1e-4)


@every_table
def test_a_stored_review_reads_back_the_same(variant, seats):
    review = review_hole(human_holes(variant, seats)[0][-1])
    stored = read_review(json.loads(json.dumps(write_review(review))))
    assert (stored, stored.effects) == (review, review.effects)


def test_a_hole_with_a_new_stock_is_reviewed():
    hole = after(deal(SIX, 4, 1, SIX.deck), *["flip 0", "flip 1"] * 4)
    shuffle = seeded_shuffle(Random(1))
    while not hole.reshuffles:
        hole = play(after(hole, "draw"), parse_move("swap 0"), shuffle)
    hole = follow_hints(hole, shuffle)
    assert len(review_hole(hole).verdicts) == len(positions(hole)) - 1


def test_the_evaluator_changes_with_the_weights(tmp_path, monkeypatch):
    assert f"{review_module.METHOD}-{net.fingerprint()}" == EVALUATOR
    retrained = net.shipped(SIX, 2)
    net.save(retrained._replace(last_bias=retrained.last_bias + 1), tmp_path / "six-2.npz")
    for path in net.WEIGHTS.glob("*.npz"):
        if not (tmp_path / path.name).exists():
            (tmp_path / path.name).write_bytes(path.read_bytes())
    monkeypatch.setattr(net, "WEIGHTS", tmp_path)
    assert net.fingerprint() not in EVALUATOR


MINA = "Q 3 ? / 9 ? ?"


@pytest.mark.parametrize(
    ("seen", "played", "best", "kind"),
    [
        (to_move(position("8 4 ? / ? ? ?", MINA, discard="2")), "draw", "take", Habit.PASSING),
        (to_move(position("8 4 ? / ? ? ?", MINA, discard="7")), "take", "draw", Habit.TAKING),
        (holding("5", "9 8 7 / J 6 ?", MINA), "swap 5", "swap 3", Habit.OUT_TOO_EARLY),
        (holding("3", "K 5 2 / K 5 ?", MINA), "discard", "swap 5", Habit.OUT_TOO_LATE),
        (holding("K", "Q J 3 / 4 4 ?", MINA), "swap 0", "swap 1", Habit.FEEDING),
        (holding("8", "8 4 ? / 7 ? ?", MINA), "discard 2", "swap 3", Habit.MISSING_A_MATCH),
        (holding("A", "8 4 ? / 8 ? ?", MINA), "swap 0", "swap 2", Habit.BREAKING),
        (holding("4", "J K ? / 7 ? ?", MINA), "discard 2", "swap 0", Habit.THROWING),
        (holding("7", "8 4 ? / ? ? ?", MINA), "swap 2", "discard 2", Habit.KEEPING),
        (holding("K", "J 4 ? / ? ? ?", MINA), "swap 1", "swap 0", Habit.MISPLACING),
        (holding("J", "8 4 ? / ? ? ?", MINA), "discard 3", "discard 2", Habit.TURNING),
    ],
)
def test_a_mistake_is_named_for_its_kind(seen, played, best, kind):
    assert habit(seen, parse_move(played), parse_move(best)) is kind


def test_every_habit_has_a_label_and_a_tip():
    assert all(habit_name(kind) and habit_tip(kind).endswith(".") for kind in Habit)


def test_from_the_fiftieth_turn_the_best_move_is_one_that_was_on_offer():
    variant = with_house_rules(SIX, {"opening": "top row", "after_discard": "nothing"})
    hole, shuffle = deal(variant, 2, 1, variant.deck), seeded_shuffle(Random(1))
    for slot in [0] * 2 * 49 + [3, 3, 4, 4, 5, 5]:
        hole = play(after(hole, "draw"), parse_move(f"swap {slot}"), shuffle)
    late = zip(positions(hole)[-12::2], review_hole(hole).verdicts[-11::2], strict=True)
    assert all(to_move(before).turns_up(verdict.best) for before, verdict in late)

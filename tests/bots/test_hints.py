from random import Random

import pytest

from games.bots.hints import describe, hint, reason
from games.bots.pro.values import NOISE, move_values, start_of_turn
from games.engine.hole import deal
from games.engine.moves import DISCARD, DRAW, TAKE, parse_move
from games.engine.variants import SIX
from tests.bots.samples import NAMES, TABLE_IDS, holding, human_positions, to_move
from tests.positions import TABLES, after, position, with_hidden_cards_shuffled

every_table = pytest.mark.parametrize(("variant", "seats"), TABLES, ids=TABLE_IDS)


@pytest.mark.parametrize(
    ("seen", "move", "words"),
    [
        (
            to_move(position("Q 4 ? / 9 ? ?", "5 ? ? / ? 8 ?", discard="Q")),
            "take",
            "Take the queen: that cancels a column of queens.",
        ),
        (
            to_move(position("3 ? ? / A ? ?", "5 ? ? / ? 8 ?", discard="T")),
            "draw",
            "Draw from the stock: the ten would not lower your expected score.",
        ),
        (holding("9", "K A 7 / K 8 ?", "9 3 ? / J ? ?"), "swap 2", "keeps a nine from Mina"),
        (holding("K", "Q J 3 / 4 4 ?", "Q 3 ? / 9 ? ?"), "swap 1", "keeps your queen from Mina"),
        (holding("A", "K 5 2 / K 5 ?", "9 8 ? / J ? ?"), "swap 5", "goes out about"),
        (holding("K", "3 3 6 / A K ?", "2 2 K / K A ?"), "swap 2", "behind Mina"),
        (holding("K", "J 4 K / 3 4 ?", "5 K 3 / ? 8 A"), "swap 0", "replacing the jack saves 10 points"),
        (holding("7", "7 K A / 9 ? ? / ? ? ?", "5 3 4 / ? ? ? / ? ? ?"), "swap 3", "pairs sevens"),
    ],
)
def test_a_hint_marks_the_move_and_gives_the_reason(seen, move, words):
    advice = hint(seen, NAMES)
    assert advice.move == parse_move(move)
    assert words in advice.text


def test_a_hint_says_by_how_much_its_move_is_best():
    seen = to_move(position("Q 4 ? / 9 ? ?", "5 ? ? / ? 8 ?", discard="Q"))
    values = move_values(seen)
    assert hint(seen, NAMES).text.endswith(f"Best by {values[TAKE] - values[DRAW]:.1f} strokes.")


def test_the_first_flip_is_a_toss_up():
    assert hint(to_move(deal(SIX, 2, 1, SIX.deck)), NAMES).text.endswith("It is a toss-up.")


def test_two_like_slots_do_not_make_a_toss_up():
    seen = holding("2", "K 5 ? / K 5 ?", "9 8 ? / J ? ?")
    assert "Best by" in hint(seen, NAMES).text


def test_a_card_taken_by_mistake_should_be_put_back():
    seen = to_move(after(position("3 ? ? / A ? ?", "5 ? ? / ? 8 ?", discard="T"), "take"))
    advice = hint(seen, NAMES)
    assert advice.text.startswith("Put it back and draw")
    assert advice.move == DRAW


def test_a_hint_aims_at_the_hole_whatever_the_match_score():
    seen = holding("7", "K 5 4 / K 5 3 / K 5 ?", "A 2 6 / A 3 6 / A 4 ?")
    assert hint(seen._replace(totals=(0, 9)), NAMES) == hint(seen._replace(totals=(22, 0)), NAMES)


@every_table
def test_every_hint_is_legal_best_and_short_enough_for_a_phone(variant, seats):
    for seen in map(to_move, human_positions(variant, seats)):
        advice, values = hint(seen, NAMES), move_values(seen)
        assert tuple(values) == seen.legal
        if advice.text.startswith("Put it back"):
            values = move_values(start_of_turn(seen))
        assert values[advice.move] == pytest.approx(max(values.values()), abs=NOISE / 100)
        assert len(advice.text) <= 130


@every_table
def test_shuffling_the_hidden_cards_changes_no_hint(variant, seats):
    rng = Random(1)
    for hole in human_positions(variant, seats)[::5]:
        assert hint(to_move(with_hidden_cards_shuffled(hole, rng)), NAMES) == hint(to_move(hole), NAMES)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("swap 1", "Swap it for the nine in row 1, column 2"),
        ("swap 5", "Swap it for the face-down card in row 2, column 3"),
        ("discard 3", "Discard it and turn up row 2, column 1"),
    ],
)
def test_moves_are_described_with_rows_and_columns_counted_from_one(move, words):
    assert describe(holding("4", "K 9 ? / ? ? ?", "5 ? ? / ? 8 ?"), parse_move(move)) == words


def test_a_reason_sets_the_better_move_against_the_one_played():
    seen = holding("9", "Q 4 3 / Q 2 ?", "5 ? ? / ? 8 ?")
    assert reason(seen, DISCARD, NAMES, parse_move("swap 0")) == "That leaves your cancelled column alone."


def test_under_a_penalty_going_out_is_measured_against_the_best_opponent():
    grids = "5 K 4 / 5 A ?", "A 3 K / A K ?", "9 8 7 / J Q ?", "9 8 7 / T J ?"
    seen = holding("8", *grids, rules={"out_penalty": "ten"})
    why = reason(seen, DISCARD, NAMES, parse_move("swap 5"))
    assert why == "That avoids going out about 4 behind Mina, and the penalty."

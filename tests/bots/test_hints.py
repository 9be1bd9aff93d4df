import re
from random import Random

import pytest

from games.bots.effects import effect
from games.bots.facts import Cancels, KeepsChanceOfMatch, Withholds
from games.bots.hints import hint
from games.bots.pro.values import NOISE, move_values, start_of_turn
from games.engine.hole import deal
from games.engine.moves import DISCARD, DRAW, TAKE, parse_move
from games.engine.variants import SIX
from games.words.hints import describe
from tests.bots.samples import NAMES, TABLE_IDS, hint_text, holding, human_positions, reason, tip, to_move
from tests.positions import TABLES, after, position, with_hidden_cards_shuffled

every_table = pytest.mark.parametrize(("variant", "seats"), TABLES, ids=TABLE_IDS)
FAR_APART = "A K 2 / K 3 ?", "9 8 7 / J Q ?", "9 8 7 / T J ?"


@pytest.mark.parametrize(
    ("seen", "move", "words"),
    [
        (
            to_move(position("Q 4 ? / 9 ? ?", "5 ? ? / ? 8 ?", discard="Q")),
            "take",
            "Take the queen. That cancels a column of queens.",
        ),
        (
            to_move(position("3 ? ? / A ? ?", "5 ? ? / ? 8 ?", discard="T")),
            "draw",
            "Draw from the stock. On average, a ten would not lower your score.",
        ),
        (holding("9", "K A 7 / K 8 ?", "9 3 ? / J ? ?"), "swap 2", "keeps the nine from Mina"),
        (holding("K", "Q J 3 / 4 4 ?", "Q 3 ? / 9 ? ?"), "swap 1", "keeps your queen from Mina"),
        (holding("A", "K 5 2 / K 5 ?", "9 8 ? / J ? ?"), "swap 5", "go out about"),
        (holding("K", "3 3 6 / A K ?", "2 2 K / K A ?"), "swap 2", "behind Mina"),
        (holding("K", "J 4 K / 3 4 ?", "5 K 3 / ? 8 A"), "swap 0", "for your jack. That saves 10 points"),
        (holding("7", "7 K A / 9 ? ? / ? ? ?", "5 3 4 / ? ? ? / ? ? ?"), "swap 3", "lines up two sevens"),
    ],
)
def test_a_hint_marks_the_move_and_gives_the_reason(seen, move, words):
    advice = hint(seen)
    assert advice.move == parse_move(move)
    assert words in hint_text(seen)


def test_like_cards_make_no_toss_up():
    assert (
        hint_text(to_move(deal(SIX, 2, 1, SIX.deck)))
        == "Turn up your top left card. Any other move is about as good."
    )
    assert "as good" not in hint_text(holding("2", "K 5 ? / K 5 ?", "9 8 ? / J ? ?"))


def test_a_draw_is_not_said_to_save_more_than_it_does():
    seen = to_move(position("7 5 2 / 6 4 ?", "K 5 2 / 2 ? 3", discard="4"))
    assert "saves" not in reason(seen, DRAW, NAMES, TAKE)


def test_a_low_card_is_taken_for_its_own_sake():
    seen = to_move(position("7 6 ? / ? ? ?", "8 6 ? / ? ? ?", discard="2"))
    assert re.fullmatch(
        r"Take the two. It saves .* and an average draw saves about \d points.", hint_text(seen)
    )


def test_a_swap_that_adds_points_is_not_said_to_take_any_off():
    seen = holding("J", "2 A 9 / A ? ?", "5 K 3 / 4 A ?")
    why = reason(seen, parse_move("swap 2"), NAMES, parse_move("swap 4"))
    assert why == "That adds 1 point. The other swap adds about 4 points."


def test_a_ruinous_swap_is_not_told_that_it_saved_a_little():
    seen, played = holding("J", "2 4 ? / ? ? ?", "5 ? ? / ? 8 ?"), parse_move("swap 0")
    better = parse_move("discard 2")
    assert reason(seen, better, NAMES, played) == "The swap adds 12 points."
    assert tip(seen, better, played) == "Before you choose, work out what each move does to your score."


def test_going_out_behind_is_never_called_a_lead():
    behind = holding("3", "5 K 4 / 4 A ?", "A K 2 / K 3 ?"), holding("3", "5 K 4 / 4 A ?", *FAR_APART)
    for seen in behind:
        words = reason(seen, parse_move("swap 5"), NAMES, DISCARD) + tip(seen, parse_move("swap 5"), DISCARD)
        assert not re.search("ahead|lead", words)


def test_two_swaps_for_face_down_cards_are_told_apart_by_where_they_go():
    seen = holding("2", "Q 9 ? / ? ? ?", "7 5 ? / ? ? ?")
    why = reason(seen, parse_move("swap 2"), NAMES, parse_move("swap 3"))
    assert why == "That leaves room in your queen’s column for a match."


def test_a_card_taken_by_mistake_should_be_put_back():
    seen = to_move(after(position("3 ? ? / A ? ?", "5 ? ? / ? 8 ?", discard="T"), "take"))
    advice = hint(seen)
    assert hint_text(seen).startswith("Put it back and draw")
    assert advice.move == DRAW


def test_a_move_that_is_just_as_good_never_undoes_the_reason():
    told = [
        (seen, given)
        for seen in map(to_move, human_positions(SIX, 2))
        if (given := hint(seen)).as_good and isinstance(given.fact, Withholds | Cancels | KeepsChanceOfMatch)
    ]
    assert told
    for seen, given in told:
        other = effect(seen, given.as_good)
        assert other.cancels if isinstance(given.fact, Cancels) else other.thrown != given.fact.rank


@every_table
@pytest.mark.slow
def test_every_hint_is_legal_best_and_short_enough_for_a_phone(variant, seats):
    for seen in map(to_move, human_positions(variant, seats)[::3]):
        advice, values = hint(seen), move_values(seen)
        assert tuple(values) == seen.legal
        if hint_text(seen).startswith("Put it back"):
            values = move_values(start_of_turn(seen))
        assert values[advice.move] == pytest.approx(max(values.values()), abs=NOISE / 100)
        assert len(hint_text(seen)) <= 130


@every_table
@pytest.mark.slow
def test_shuffling_the_hidden_cards_changes_no_hint(variant, seats):
    rng = Random(1)
    for hole in human_positions(variant, seats)[::5]:
        assert hint(to_move(with_hidden_cards_shuffled(hole, rng))) == hint(to_move(hole))


@pytest.mark.parametrize(
    ("move", "own", "anothers"),
    [
        ("swap 1", "Swap it for your top middle nine", "Swap it for the nine in the top middle"),
        ("swap 5", "Swap it for your bottom right card", "Swap it for the bottom right card"),
        (
            "discard 3",
            "Discard it and turn up your bottom left card",
            "Discard it and turn up the bottom left card",
        ),
    ],
)
def test_moves_are_described_by_where_the_card_lies(move, own, anothers):
    seen = holding("4", "K 9 ? / ? ? ?", "5 ? ? / ? 8 ?")
    assert [describe(seen, parse_move(move), own=each) for each in (True, False)] == [own, anothers]


def test_a_reason_sets_the_better_move_against_the_one_played():
    seen = holding("9", "Q 4 3 / Q 2 ?", "5 ? ? / ? 8 ?")
    assert (
        reason(seen, DISCARD, NAMES, parse_move("swap 0")) == "That leaves your column of queens cancelled."
    )


def test_going_out_is_measured_against_the_best_opponent():
    grids = "5 K 4 / 5 A ?", "A 3 K / A K ?", "9 8 7 / J Q ?", "9 8 7 / T J ?"
    seen = holding("8", *grids, rules={"out_penalty": "ten"})
    why = reason(seen, DISCARD, NAMES, parse_move("swap 5"))
    assert why == "That avoids going out about 4 points behind Mina, and risking the penalty."

"""What the computer players do that is particular to Four Card Golf."""

import json
from math import inf

import numpy as np
import pytest

from games.bots.habits import Habit
from games.bots.hints import hint
from games.bots.levels import Level, choose
from games.bots.pro.options import positions_of
from games.bots.pro.values import move_values
from games.bots.protocol import ProtocolError, read_view
from games.bots.reading import ceilings
from games.bots.review import review_hole
from games.engine.hole import deal
from games.engine.house_rules import with_house_rules
from games.engine.moves import DRAW, KNOCK, TAKE, Phase
from games.engine.variants import FOUR
from tests.bots.samples import play_hole, protocol_view, to_move
from tests.positions import after, position, stacked_deck


def played(*moves, own="Q 6 / 7 3", other="J 9 / 8 K", discard="T", stock="", rules=None):
    variant = with_house_rules(FOUR, rules or {})
    return after(deal(variant, 2, 1, stacked_deck(variant, own, other, discard=discard, stock=stock)), *moves)


def test_a_turn_puts_a_ceiling_on_each_card_that_was_looked_at():
    hole = played("draw", "discard", "draw", "swap 2", stock="9 2")
    assert ceilings(to_move(hole)) == [[inf, inf, 9.5, 9.5], [inf, inf, 7.5, 8.5]]


def test_drawing_past_a_low_discard_says_more_than_the_card_thrown():
    hole = played("draw", "discard", "draw", "discard", stock="3 Q")
    assert ceilings(to_move(hole))[1][2:] == [3.5, 3.5]


@pytest.mark.slow
def test_reading_the_table_guesses_hidden_cards_better_than_counting_does():
    read, counted = [], []
    for seed in range(60):
        for hole in play_hole(FOUR, 2, seed, Level.CLUB)[:-1]:
            if hole.phase is Phase.DRAW and hole.turns[0] > 1:
                positions, other = positions_of([to_move(hole)]), 1 - hole.seat
                for slot in hole.secret[other]:
                    points = FOUR.rank_points[hole.grids[other][slot].rank]
                    read.append(positions.beliefs.chances[0, 1, slot] @ FOUR.points - points)
                    counted.append(np.average(FOUR.points, weights=positions.unseen[0]) - points)
    assert abs(np.mean(read)) < 0.5 < 2 < np.mean(counted)
    assert np.mean(np.square(read)) < 0.5 * np.mean(np.square(counted))


def test_pro_risks_a_penalty_only_against_someone_whose_throws_show_poor_cards():
    def worth_of_knocking(their_draws):
        own_turn, rules = ("draw", "discard"), {"out_penalty": "ten"}
        moves = ("draw", "swap 0", "draw", "swap 0", "draw", "swap 1", "draw", "swap 1", *own_turn * 4)
        stock = f"2 K 3 A 9 {their_draws[0]} 9 {their_draws[1]}"
        values = move_values(
            to_move(played(*moves, own="Q J / 2 A", other="Q J / K A", stock=stock, rules=rules))
        )
        return values[KNOCK] - max(values[DRAW], values[TAKE])

    assert worth_of_knocking("TT") > worth_of_knocking("23") + 2


@pytest.mark.parametrize("level", Level)
class TestEveryLevel:
    def test_knocks_with_a_fine_grid_and_not_with_a_poor_one(self, level):
        fine, poor = (to_move(position(own, "? ? / 7 4", discard="9")) for own in ("A K / 2 K", "Q 9 / J 8"))
        assert (choose(level, fine), choose(level, poor)) == (KNOCK, DRAW)

    def test_knocks_from_the_fiftieth_turn_whatever_it_holds(self, level):
        assert choose(level, to_move(position("Q 9 / J 8", "? ? / 7 4"))._replace(turns=49)) == KNOCK


def test_a_seat_that_has_seen_every_card_still_gets_moves_hints_and_a_review():
    hole = played(*(move for slot in range(4) for move in ("take", f"swap {slot}") * 2))
    hole = after(hole, *("draw", "discard") * (len(hole.stock) - 1), "draw")
    seen = to_move(hole)
    assert not any(seen.unseen().values())
    assert {choose(level, seen) for level in Level} | {hint(seen).move} <= set(seen.legal)
    for move in seen.legal:
        assert review_hole(after(hole, str(move))).verdicts[-1].lost >= 0


def test_a_hint_says_to_put_a_card_back_when_a_knock_is_better():
    assert hint(to_move(after(position("A K / 2 K", "? ? / 7 4", discard="Q"), "take"))).move == KNOCK


def test_the_review_names_a_knock_that_came_too_soon_and_one_that_was_missed():
    assert review_hole(played("knock", own="3 4 / Q J")).verdicts[0].habit is Habit.KNOCKING
    moves = ("take", "swap 0", "draw", "discard", "draw", "swap 1", "draw", "discard", "draw")
    lingered = played(*moves, own="9 9 / K K", discard="A", stock="Q A Q")
    assert review_hole(lingered).verdicts[-1].habit is Habit.LINGERING


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"history": None}, "'four' needs 'history'"),
        ({"history": []}, r"'grids'\[0\] should show the slots \[2, 3\]"),
        ({"history": [{"seat": 2, "source": "knock"}]}, r"'history'\[0\] is not a turn"),
        ({"history": [{"seat": 0, "source": "discard", "discarded": "Q"}]}, r"'history'\[0\] is not a turn"),
        ({"history": [{"seat": 0, "source": "stock", "slot": 4, "discarded": "Q"}]}, "is not a turn"),
        ({"history": [{"seat": 0, "source": "pile"}]}, r"'history'\[0\]\[source\]"),
        ({"legal": ["draw", "take"]}, "knock"),
        ({"out": 1}, "'out' must be the one seat that knocked"),
        ({"history": [1]}, "should be a JSON object"),
    ],
)
def test_a_view_whose_history_does_not_fit_is_refused(change, message):
    written = protocol_view(to_move(played("draw", "swap 0", "take", "swap 1")))
    assert read_view(json.dumps(written)).legal == (DRAW, TAKE, KNOCK)
    with pytest.raises(ProtocolError, match=message):
        read_view(json.dumps(written | change))


@pytest.mark.slow
def test_the_review_expects_neither_of_two_equal_players_to_lead():
    """A net that counts on the other seat's mistakes would charge every knock for cutting them short."""
    expected = []
    for seed in range(150):
        verdicts = review_hole(play_hole(FOUR, 2, seed, Level.PRO)[-1]).verdicts
        expected += [next(each.expected for each in verdicts if each.seat == seat) for seat in (0, 1)]
    assert abs(np.mean(expected)) < 0.8


@pytest.mark.parametrize(("held", "own"), [("T", "A 2 / 4 K"), ("Q", "? ? / 6 K"), ("T", "5 ? / 2 A")])
def test_a_hint_never_offers_to_trade_a_low_card_for_a_high_one(held, own):
    given = hint(to_move(after(position(own, "? ? / 7 4", stock=held), "draw")))
    assert (str(given.move), given.as_good) == ("discard", None)


def test_a_card_taken_on_the_fiftieth_turn_still_gets_a_hint():
    hole = position("A K / 2 K", "? ? / 7 4", discard="Q")._replace(turns=(49, 49))
    assert hint(to_move(after(hole, "take")).on_offer()).move == KNOCK

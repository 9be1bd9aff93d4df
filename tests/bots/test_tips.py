"""Holds the tips on the help pages to Pro's values, in ordinary positions of each game."""

from statistics import fmean

import pytest

from games.bots.pro.values import best_move, move_values
from games.engine.cards import DECK
from games.engine.hole import deal
from games.engine.moves import DRAW, KNOCK, TAKE, Verb, parse_move
from games.engine.variants import EIGHT, FOUR, SIX
from tests.bots.samples import holding, to_move
from tests.positions import after, position

SIX_START = ("8 6 ? / ? ? ?", "7 9 ? / ? ? ?")
NINE_START = ("8 6 J / ? ? ? / ? ? ?", "7 9 Q / ? ? ? / ? ? ?")
both_games = pytest.mark.parametrize("start", [SIX_START, NINE_START], ids=["six", "nine"])


def best(seen):
    return best_move(move_values(seen))


def gap(seen, better, worse):
    values = move_values(seen)
    return values[parse_move(better)] - values[parse_move(worse)]


def test_an_unseen_card_averages_about_five_and_a_half():
    assert fmean(SIX.rank_points[card.rank] for card in DECK) == pytest.approx(5.5, abs=0.05)


@both_games
def test_a_two_or_a_king_is_worth_taking(start):
    assert {best(to_move(position(*start, discard=rank))) for rank in "2K"} == {TAKE}


@both_games
def test_a_four_or_higher_that_matches_nothing_is_left_on_the_pile(start):
    assert {best(to_move(position(*start, discard=rank))) for rank in "45T"} == {DRAW}


@both_games
def test_a_drawn_two_king_or_ace_is_kept_and_a_ten_is_thrown(start):
    assert {best(holding(rank, *start)).verb for rank in "2KA"} == {Verb.SWAP}
    assert best(holding("T", *start)).verb is Verb.DISCARD


@pytest.mark.parametrize(
    "grids",
    [("Q 6 ? / Q ? ?", SIX_START[1]), ("Q 6 J / Q ? ? / Q ? ?", "7 9 4 / 3 5 ? / ? ? ?")],
    ids=["six", "nine"],
)
def test_a_cancelled_column_is_not_broken_even_for_a_two(grids):
    seen = holding("2", *grids)
    assert gap(seen, str(best(seen)), "swap 0") > 5


class TestSixCard:
    def test_the_opening_flips_go_in_different_columns(self):
        for rank in range(13):
            deck = SIX.deck[4 * rank :] + SIX.deck[: 4 * rank]
            assert best(to_move(after(deal(SIX, 2, 1, deck), "flip 0"))).slot % 3 != 0

    def test_a_pair_beats_a_low_card(self):
        assert gap(holding("8", "8 J ? / 3 ? ?", SIX_START[1]), "swap 3", "swap 1") > 2

    def test_twos_are_kept_apart(self):
        assert best(holding("2", "2 6 ? / ? ? ?", SIX_START[1])).slot % 3 != 0

    def test_early_on_a_low_card_goes_in_blind_and_a_high_card_waits_for_its_match(self):
        seen = holding("K", "Q 9 ? / ? ? ?", "7 5 ? / ? ? ?")
        assert best(seen).slot % 3 == 2

    def test_early_on_a_drawn_four_or_five_is_thrown_to_turn_up_a_card(self):
        assert {best(holding(rank, *SIX_START)).verb for rank in "45"} == {Verb.DISCARD}

    def test_even_a_queen_is_kept_rather_than_cancel_the_next_players_column(self):
        assert best(holding("Q", SIX_START[0], "Q 9 ? / ? ? ?")).verb is Verb.SWAP
        assert best(holding("Q", SIX_START[0], "J 9 ? / ? ? ?")).verb is Verb.DISCARD

    def test_going_out_needs_a_lead_since_the_others_get_one_more_turn(self):
        ahead, level = (holding("3", "5 K 4 / 4 A ?", other) for other in ("9 8 ? / 7 ? ?", "6 A ? / 3 K ?"))
        assert ahead.goes_out(best(ahead))
        assert not level.goes_out(best(level))


class TestNineCard:
    def test_an_ace_is_worth_taking_and_a_drawn_three_worth_keeping(self):
        assert best(to_move(position(*NINE_START, discard="A"))) == TAKE
        assert best(holding("3", *NINE_START)).verb is Verb.SWAP

    def test_a_drawn_card_that_makes_a_pair_is_kept_early_on(self):
        assert best(holding("8", *NINE_START)).slot % 3 == 0

    def test_a_pair_waits_for_its_third_while_there_is_time(self):
        seen = holding("A", "9 6 J / 9 ? ? / ? ? ?", "7 5 Q / 4 ? ? / ? ? ?")
        assert best(seen).slot % 3 != 0

    def test_a_pair_is_given_up_when_the_hole_is_about_to_end(self):
        assert best(holding("A", "9 3 K / 9 4 A / 5 ? ?", "2 5 K / 4 5 3 / K 5 ?")).slot in (0, 3)

    def test_two_twos_may_share_a_column_but_not_three(self):
        assert best(holding("2", "2 6 J / 2 ? ? / ? ? ?", "7 9 Q / 4 ? ? / ? ? ?")).slot % 3 != 0

    def test_the_third_of_the_opponents_pair_is_kept_back(self):
        assert best(holding("Q", "8 6 J / 3 ? ? / ? ? ?", "7 9 Q / ? ? Q / ? ? ?")).verb is Verb.SWAP

    def test_a_lead_is_cashed_at_once_since_nobody_gets_another_turn(self):
        seen = holding("3", "5 K 4 / 4 A 2 / 3 6 ?", "9 8 7 / 7 J ? / ? ? ?")
        assert seen.goes_out(best(seen))


class TestEightCard:
    START = ("8 6 ? ? / ? ? ? ?", "7 9 ? ? / ? ? ? ?")

    def test_a_joker_is_well_worth_taking(self):
        assert gap(to_move(position(*self.START, discard="X")), "take", "draw") > 2

    def test_the_opening_flips_go_in_different_columns(self):
        for rank in range(13):
            deck = EIGHT.deck[4 * rank :] + EIGHT.deck[: 4 * rank]
            assert best(to_move(after(deal(EIGHT, 2, 1, deck), "flip 0"))).slot % EIGHT.columns != 0

    def test_a_pair_beats_a_low_card(self):
        assert gap(holding("8", "8 J ? ? / 3 ? ? ?", self.START[1]), "swap 4", "swap 1") > 2

    def test_the_fourth_seven_is_worth_more_than_a_joker(self):
        grids = "7 7 4 ? / 7 ? ? ?", "6 9 ? ? / 3 ? ? ?"
        seven, joker = (to_move(position(*grids, discard=rank)) for rank in "7X")
        assert gap(seven, "take", "draw") > gap(joker, "take", "draw")

    def test_even_a_queen_is_kept_rather_than_earn_the_next_player_a_bonus(self):
        assert best(holding("Q", self.START[0], "Q Q ? ? / Q ? ? ?")).verb is Verb.SWAP
        assert best(holding("Q", self.START[0], "J J ? ? / J ? ? ?")).verb is Verb.DISCARD

    def test_going_out_needs_a_lead_since_the_others_get_one_more_turn(self):
        others = "9 8 J ? / 7 6 ? ?", "9 A 5 ? / 6 K 5 ?"
        level = holding("3", "5 K 4 9 / 4 A 8 ?", others[1])
        assert not level.goes_out(best(level))
        ahead = holding("3", "5 K 4 A / 5 A 4 ?", others[0])
        assert ahead.goes_out(best(ahead))


class TestFourCard:
    OTHER = "? ? / 7 4"

    def test_a_king_an_ace_or_a_two_is_worth_taking(self):
        assert {best(to_move(position("? ? / 9 5", self.OTHER, discard=rank))) for rank in "KA2"} == {TAKE}

    def test_an_unseen_card_is_worth_about_six(self):
        assert fmean(FOUR.rank_points[card.rank] for card in DECK) == pytest.approx(6, abs=0.25)
        assert best(holding("A", "? ? / T 4", self.OTHER)).slot == 2
        assert best(holding("A", "? ? / 3 4", self.OTHER)).slot in (0, 1)

    def test_a_grid_with_little_to_gain_knocks(self):
        assert best(to_move(position("A K / 2 3", self.OTHER, discard="9"))) == KNOCK

    def test_a_grid_with_a_jack_or_a_queen_does_not_knock(self):
        for drawing in ("A K / 2 Q", "J K / K A", "? ? / J K"):
            assert best(to_move(position(drawing, self.OTHER, discard="9"))) == DRAW

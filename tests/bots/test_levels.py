from functools import partial
from itertools import pairwise
from random import Random

import pytest

from games.bots.duel import duel
from games.bots.levels import Level, choose
from games.engine.hole import play
from games.engine.house_rules import NAMED_SETS
from games.engine.moves import DISCARD, DRAW, TAKE, Verb, parse_move
from games.engine.variants import EIGHT, FOUR, NINE, SIX
from games.engine.view import HURRY_FROM
from tests.bots.samples import TABLE_IDS, holding, human_positions, play_hole, to_move
from tests.positions import TABLES, position, seeded_shuffle, with_hidden_cards_shuffled

every_level = pytest.mark.parametrize("level", Level)
every_table = pytest.mark.parametrize(("variant", "seats"), TABLES, ids=TABLE_IDS)


@every_level
@every_table
@pytest.mark.slow
def test_every_level_plays_legally_and_ends_its_holes(level, variant, seats):
    # The engine refuses an illegal move, so reaching the end is the proof.
    for seed in range(40 // seats):
        assert max(play_hole(variant, seats, seed, level)[-1].turns) < HURRY_FROM + variant.slots


@every_level
@every_table
@pytest.mark.slow
def test_shuffling_the_hidden_cards_changes_no_move(level, variant, seats):
    rng = Random(1)
    for hole in human_positions(variant, seats)[::5]:
        shuffled = with_hidden_cards_shuffled(hole, rng)
        assert choose(level, to_move(shuffled)) == choose(level, to_move(hole))


@every_level
def test_a_ten_that_matches_nothing_is_left_on_the_pile(level):
    seen = to_move(position("3 ? ? / A ? ?", "5 ? ? / ? 8 ?", discard="T"))
    assert {choose(level, seen._replace(turns=turns)) for turns in range(40)} == {DRAW}


@every_level
@pytest.mark.parametrize(
    "grids",
    [("K A 2 / K A ?", "2 K A / 2 K ?"), ("K A 2 / K A 3 / K A ?", "2 K A / 3 K A / 3 K ?")],
    ids=["six", "nine"],
)
def test_a_hole_ends_when_two_players_have_one_face_down_card_each(level, grids):
    hole, shuffle = position(*grids), seeded_shuffle(Random(1))
    while not hole.over:
        assert max(hole.turns) <= HURRY_FROM
        hole = play(hole, choose(level, to_move(hole)), shuffle)


@every_level
def test_from_the_fiftieth_turn_a_card_is_turned_up_whatever_it_costs(level):
    seen = holding("Q", "9 8 7 / 5 6 ?", "K A 2 / K A ?")
    assert choose(level, seen._replace(turns=48)) != parse_move("swap 5")
    assert choose(level, seen._replace(turns=49)) == parse_move("swap 5")


@pytest.mark.parametrize("level", [Level.CLUB, Level.PRO])
class TestSeriousPlayers:
    def test_take_the_card_that_cancels_a_column(self, level):
        assert choose(level, to_move(position("Q 4 ? / 9 ? ?", "5 ? ? / ? 8 ?", discard="Q"))) == TAKE

    def test_keep_back_the_card_that_the_next_player_needs(self, level):
        assert choose(level, holding("K", "Q J 3 / 4 4 ?", "Q 3 ? / 9 ? ?")) == parse_move("swap 1")
        assert choose(level, holding("K", "Q J 3 / 4 4 ?", "J 3 ? / 9 ? ?")) == parse_move("swap 0")

    def test_go_out_with_a_lead(self, level):
        assert choose(level, holding("A", "K 5 2 / K 5 ?", "9 8 ? / J ? ?")) == parse_move("swap 5")

    def test_hold_back_when_behind(self, level):
        seen = holding("5", "9 8 7 / J 6 ?", "K A ? / K ? ?")
        assert not seen.goes_out(choose(level, seen))


def test_club_counts_the_cards():
    seen = holding("6", "K A 2 / K A ?", "9 8 ? / J Q ?")
    low_cards_gone = tuple(card for card in SIX.deck if card.rank in "345")
    high_cards_gone = tuple(card for card in SIX.deck if card.rank in "9TJQ" and card.suit != "S")
    assert choose(Level.CLUB, seen._replace(discards=low_cards_gone)) == parse_move("swap 5")
    assert choose(Level.CLUB, seen._replace(discards=high_cards_gone)) == DISCARD


@every_table
@pytest.mark.slow
def test_casual_never_makes_an_absurd_swap(variant, seats):
    for seed in range(30):
        holes = play_hole(variant, seats, seed, Level.CASUAL)
        for hole, following in pairwise(holes):
            move, seen = following.moves[-1], to_move(hole)
            if move.verb is not Verb.SWAP:
                continue
            column, replaced = seen.grid.column_of(move.slot), seen.grid[move.slot]
            matches = seen.held.rank in [card.rank for card in column if card]
            if all(column) and len({card.rank for card in column}) == 1:
                assert seen.held.rank == "2" or column[0].rank == "2"
            elif not matches:
                assert variant.rank_points[seen.held.rank] <= (
                    variant.rank_points[replaced.rank] if replaced else 8
                )


@pytest.mark.parametrize(
    "variant",
    [SIX, EIGHT, NINE, FOUR, *NAMED_SETS.values()],
    ids=["six", "eight", "nine", "four", *NAMED_SETS],
)
@pytest.mark.parametrize(("stronger", "weaker"), [(Level.PRO, Level.CLUB), (Level.CLUB, Level.CASUAL)])
@pytest.mark.slow
def test_each_level_outscores_the_one_below(variant, stronger, weaker):
    outcome = duel(
        variant,
        2,
        partial(choose, stronger),
        partial(choose, weaker),
        matches={SIX: 16, FOUR: 40}.get(variant, 6),
        seed=1,
    )
    assert outcome.points < outcome.opponents_points


class TestProPlaysForTheMatch:
    """On the last hole, going out with a five is safe, and staying in is a gamble."""

    def last_hole(self, lead):
        seen = holding("7", "K 5 4 / K 5 3 / K 5 ?", "A 2 6 / A 3 6 / A 4 ?")
        return seen._replace(totals=(100, 100 + lead), holes_left=0)

    def test_it_ends_a_hole_that_it_is_losing_when_that_wins_the_match(self):
        seen = self.last_hole(lead=9)
        assert seen.goes_out(choose(Level.PRO, seen))

    def test_it_gambles_when_nothing_else_can_win(self):
        seen = self.last_hole(lead=-22)
        assert choose(Level.PRO, seen) != parse_move("swap 8")

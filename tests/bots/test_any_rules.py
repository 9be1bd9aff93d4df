"""The computer players, hints and the review, under rules drawn at random."""

import json
from itertools import product
from math import isfinite, prod
from random import Random

import pytest

from games.bots.expectation import Expectation, ranks
from games.bots.hints import hint
from games.bots.levels import Level, choose
from games.bots.protocol import ProtocolError, read_view
from games.bots.review import review_hole
from games.engine.cards import ALL_RANKS, Card
from games.engine.house_rules import with_house_rules
from games.engine.moves import DRAW, TAKE, Source, parse_move
from games.engine.scoring import score
from games.engine.variants import EIGHT, FOUR, NINE, SIX
from games.engine.view import HURRY_FROM
from tests.bots.samples import holding, play_hole, protocol_view, to_move
from tests.positions import HOUSE_TABLES, position, random_tables, table_id, with_hidden_cards_shuffled

EXTREMES = [
    (with_house_rules(game, {"points": dict.fromkeys(ALL_RANKS, points), "after_discard": "nothing"}), 2)
    for game, points in ((SIX, 0), (EIGHT, 25), (NINE, -5), (FOUR, 0), (FOUR, -5))
]
TABLES = [*HOUSE_TABLES, *EXTREMES, *random_tables(24, seed=3)]
every_table = pytest.mark.parametrize(("variant", "seats"), TABLES, ids=[table_id(*each) for each in TABLES])


@every_table
@pytest.mark.parametrize("level", Level)
@pytest.mark.slow
def test_every_level_ends_its_hole_and_is_blind_to_hidden_cards(level, variant, seats):
    # The engine refuses an illegal move, so reaching the end shows that each was legal.
    holes, rng = play_hole(variant, seats, 1, level), Random(1)
    assert max(holes[-1].turns) < HURRY_FROM + variant.slots
    for index in rng.choices(range(len(holes) - 1), k=5):
        seen = to_move(with_hidden_cards_shuffled(holes[index], rng))
        assert choose(level, seen) == holes[index + 1].moves[-1]
        assert choose(level, read_view(json.dumps(protocol_view(seen)))) == holes[index + 1].moves[-1]


@every_table
@pytest.mark.slow
def test_a_hint_is_blind_to_hidden_cards_and_the_review_agrees_with_it(variant, seats):
    holes, rng = play_hole(variant, seats, 2, Level.CASUAL, blunders=0.3), Random(1)
    verdicts = review_hole(holes[-1]).verdicts
    assert all(isfinite(verdict.expected) and verdict.lost >= 0 for verdict in verdicts)
    for index in rng.choices(range(len(verdicts)), k=6):
        hole, verdict = holes[index], verdicts[index]
        given = hint(to_move(hole))
        assert given == hint(to_move(with_hidden_cards_shuffled(hole, rng)))
        if verdict.is_mistake and hole.source is not Source.DISCARD:
            assert given.move == verdict.best


@every_table
def test_an_expected_score_is_the_average_of_every_way_the_cards_could_lie(variant, seats):
    rng = Random(1)
    for _ in range(10):
        # Few ranks, so that lines are often complete and the ways can be listed.
        odds = dict(zip(rng.sample(variant.ranks, 2), (0.75, 0.25), strict=True))
        grid = [
            Card(rng.choice(list(odds)), "S") if rng.random() < 0.6 else None for _ in range(variant.slots)
        ]
        ways = product(
            *([(card, 1)] if card else [(Card(rank, "S"), odds[rank]) for rank in odds] for card in grid)
        )
        average = sum(
            prod(chance for _, chance in way) * score(variant, [card for card, _ in way]).total
            for way in ways
        )
        assert Expectation(variant, odds).grid(ranks(grid)) == pytest.approx(average)


@pytest.mark.parametrize("level", [Level.CLUB, Level.PRO])
class TestSeriousPlayersFollowTheRules:
    def test_a_king_is_taken_only_while_it_is_cheap(self, level):
        def pile_or_stock(points):
            rules = {"points": {"K": points}}
            return choose(
                level, to_move(position("9 8 ? / J ? ?", "7 5 ? / ? ? ?", discard="K", rules=rules))
            )

        assert (pile_or_stock(-4), pile_or_stock(20)) == (TAKE, DRAW)

    @pytest.mark.parametrize(
        ("lines", "drawing", "slot"),
        [("rows", "Q Q 4 / 3 ? ? / 5 ? ?", 2), ("diagonals", "Q 3 4 / ? Q ? / 5 ? 6", 8)],
    )
    def test_a_row_or_a_diagonal_is_completed(self, level, lines, drawing, slot):
        seen = holding("Q", drawing, "7 9 4 / 3 ? ? / ? ? ?", rules={"lines": lines})
        assert choose(level, seen) == parse_move(f"swap {slot}")

    def test_a_cancelled_row_is_left_alone(self, level):
        seen = holding("2", "Q Q Q / 3 ? ? / 5 ? ?", "7 9 4 / 3 ? ? / ? ? ?", rules={"lines": "rows"})
        assert choose(level, seen).slot > 2

    def test_a_king_is_given_up_for_the_bonus(self, level):
        seen = holding("3", "3 3 ? ? / 3 K ? ?", "7 9 4 ? / ? ? ? ?")
        assert choose(level, seen) == parse_move("swap 5")

    def test_a_penalty_stops_them_going_out_in_second_place(self, level):
        def goes_out(penalty):
            grids = "5 K 4 / 5 A ?", "A 2 K / A K ?", "9 8 7 / J Q ?", "9 8 7 / T J ?"
            seen = holding("3", *grids, rules={"out_penalty": penalty, "last_round": False})
            return seen.goes_out(choose(level, seen._replace(holes_left=8)))

        assert (goes_out("none"), goes_out("ten")) == (True, False)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rules": {"lines": "rows"}}, "'lines' is not a rule of 'six'"),
        ({"rules": {"wild": True}}, "'wild' is not a house rule"),
        ({"rules": "jokers"}, "'rules' must be a JSON object"),
        ({"discards": ["X"]}, "the rule 'jokers' is false"),
    ],
)
def test_a_view_with_a_bad_rule_names_it(change, message):
    written = protocol_view(to_move(position("9 8 ? / J ? ?", "7 5 ? / ? ? ?")))
    with pytest.raises(ProtocolError, match=message):
        read_view(json.dumps(written | change))

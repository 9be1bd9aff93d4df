import json
from random import Random

import pytest

from games.engine.hole import deal, legal_moves
from games.engine.house_rules import (
    NAMED_SETS,
    HouseRuleError,
    house_rules,
    read_house_rules,
    with_house_rules,
    write_house_rules,
)
from games.engine.moves import Phase
from games.engine.scoring import out_penalty, score
from games.engine.table import Table
from games.engine.variants import EIGHT, NINE, SIX, VARIANTS
from tests.positions import GAMES, after, grid, position, random_hole, random_tables


@pytest.mark.parametrize(
    ("drawing", "rules", "points"),
    [
        ("2 5 K / 2 3 A", {}, 9),
        ("2 5 K / 2 3 A", {"minus_keeps": True}, 5),
        ("X 5 K / X 3 A", {"jokers": True}, 9),
        ("X K K / A K K", {"jokers": True, "points": {"X": -5}}, -4),
        ("9 4 K / 9 2 7", {"points": {"2": 2}}, 13),
        ("7 3 7 / 7 4 7", {"four_bonus": 10}, -3),
        ("4 8 8 3 / 4 8 8 J", {}, 3),
        ("X 3 X 7 / X 6 X 4", {}, -10),
        ("4 4 8 8 / 4 4 8 8", {}, -20),
        ("4 4 4 9 / 4 4 4 A", {}, 0),
        ("4 4 4 4 / 4 4 4 4", {}, -20),
        ("8 8 8 / 3 K 6 / A 2 5", {}, 37),
        ("8 8 8 / 3 K 6 / A 2 5", {"lines": "rows"}, 13),
        ("5 5 5 / 5 3 4 / 5 K A", {"lines": "rows"}, 8),
        ("9 3 4 / A 9 K / 5 6 9", {}, 46),
        ("9 3 4 / A 9 K / 5 6 9", {"lines": "rows"}, 46),
        ("9 3 4 / A 9 K / 5 6 9", {"lines": "diagonals"}, 19),
        ("4 3 9 / A 9 K / 9 6 5", {"lines": "diagonals"}, 19),
        ("2 2 2 / 2 3 4 / 2 K A", {"lines": "rows", "minus_keeps": True}, -2),
    ],
)
def test_a_grid_scores(drawing, rules, points):
    cards = grid(drawing)
    assert score(with_house_rules(GAMES[len(cards)], rules), cards).total == points


@pytest.mark.parametrize(
    ("totals", "rule", "points"),
    [
        ((12, 8, 20), "none", 12),
        ((12, 8, 20), "ten", 22),
        ((12, 8, 20), "double", 24),
        ((8, 8), "ten", 8),
        ((8, 8), "double", 8),
        ((-2, -4), "double", -2),
        ((-2, -4), "ten", 8),
    ],
)
def test_going_out_costs_only_when_another_scores_less(totals, rule, points):
    assert totals[0] + out_penalty(with_house_rules(SIX, {"out_penalty": rule}), totals, 0) == points


def test_only_the_first_player_out_pays_the_penalty():
    grids = "5 4 K / K 3 ?", "9 8 7 / 6 5 ?", "A 3 (2) / A 3 (K)"
    hole = position(*grids, stock="K J Q", rules={"out_penalty": "ten"})
    assert after(hole, "draw", "swap 5", "draw", "swap 5", "draw", "discard 2").scores == (22, 45, -2)


@pytest.mark.parametrize(
    ("rule", "drawing", "discards", "left_down"),
    [
        ("turn one", "5 4 K / K ? ?", ["discard 4", "discard 5"], (4,)),
        ("turn one", "5 4 K / K 3 ?", ["discard"], (5,)),
        ("turn next", "5 ? K / K ? 3", ["discard"], (4,)),
        ("turn next", "5 4 K / K 3 ?", ["discard"], ()),
        ("may turn", "5 4 K / K ? ?", ["discard 4", "discard 5", "discard"], (4, 5)),
        ("may turn", "5 4 K / K 3 ?", ["discard 5", "discard"], (5,)),
        ("nothing", "5 4 K / K ? ?", ["discard"], (4, 5)),
    ],
)
def test_what_a_discard_turns_up(rule, drawing, discards, left_down):
    hole = after(position(drawing, "9 8 ? / ? ? ?", rules={"after_discard": rule}), "draw")
    assert [str(move) for move in legal_moves(hole)][6:] == discards
    assert after(hole, discards[-1]).face_down[0] == left_down


@pytest.mark.parametrize("game", [SIX, EIGHT, NINE], ids=["six", "eight", "nine"])
@pytest.mark.parametrize("opening", [0, 1, 2, 3, "top row"])
def test_play_begins_with_the_opening_cards_face_up_and_the_leader_to_move(game, opening):
    holes = random_hole(with_house_rules(game, {"opening": opening}), 3, Random(1), number=2)
    first = next(hole for hole in holes if hole.phase is Phase.DRAW)
    face_up = game.columns if opening == "top row" else opening
    assert (first.seat, {game.slots - len(down) for down in first.face_down}) == (1, {face_up})


@pytest.mark.parametrize(
    ("variant", "seats", "cards"),
    [(SIX, 4, 52), (SIX, 5, 104), (NAMED_SETS["jokers"], 2, 54), (EIGHT, 2, 108), (NINE, 6, 104)],
)
def test_the_size_of_the_deck(variant, seats, cards):
    seen = Table(9, (), deal(variant, seats, 1, variant.deck_for(seats))).view(0)
    assert sum(seen.unseen().values()) + 1 + seats * variant.dealt_face_up == cards


@pytest.mark.parametrize(("before", "over"), [(7, False), (8, True)])
def test_a_match_ends_after_the_hole_in_which_a_total_reaches_the_target(before, over):
    rules = {"target": 20, "last_round": False}
    hole = position("5 4 K / K 3 ?", "A 3 (2) / A 3 (K)", stock="K", rules=rules)
    assert not Table(9, ((before, 0),), hole).over
    assert Table(9, ((before, 0),), after(hole, "draw", "swap 5")).over == over


@pytest.mark.parametrize(
    ("game", "written", "message"),
    [
        (SIX, '{"joker": true}', "'joker' is not a house rule"),
        (SIX, '{"decks": 2}', "'decks' is not a house rule"),
        (SIX, '{"jokers": "yes"}', "'jokers' takes true or false, not 'yes'"),
        (
            SIX,
            '{"opening": "any three cards that you like the look of"}',
            "not 'any three ca...e the look of'",
        ),
        (SIX, '{"opening": true}', "'opening' takes a whole number from 0 to 3 or \"top row\", not true"),
        (SIX, '{"opening": 2.0}', "'opening' takes"),
        (SIX, '{"after_discard": ["nothing"]}', "'after_discard' takes"),
        (SIX, '{"target": 19}', "'target' takes null or a whole number from 20 to 500, not 19"),
        (SIX, '{"target": NaN}', "'target' takes"),
        (SIX, '{"four_bonus": 26}', "'four_bonus' takes a whole number from 0 to 25"),
        (SIX, '{"points": 3}', "'points' takes ranks"),
        (SIX, '{"points": {"10": 3}}', "'points' takes the ranks"),
        (SIX, '{"points": {"": 3}}', "'points' takes the ranks"),
        (SIX, '{"points": {"K": -6}}', "'points' for K takes a whole number from -5 to 25"),
        (EIGHT, '{"lines": "rows"}', "'lines' is not a rule of 'eight'"),
        (NINE, '{"four_bonus": 10}', "'four_bonus' is not a rule of 'nine'"),
        (SIX, "[]", "'rules' must be a JSON object"),
        (SIX, "{jokers}", "'rules' is not JSON"),
        (SIX, "[" * 1999, "'rules' is not JSON"),
        (SIX, " " * 2001, "'rules' is longer than 2,000"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else value.key,
)
def test_a_bad_rule_is_named(game, written, message):
    with pytest.raises(HouseRuleError, match=message):
        read_house_rules(game, written)


@pytest.mark.parametrize(
    ("written", "carried"),
    [
        ({"target": 19}, ("target", "", "19")),
        ({"points": {"K": "ten"}}, ("points", "K", "'ten'")),
        ({"points": {"Z": 1}}, ("points", "", "'Z'")),
        ({"lines": "rows"}, ("lines", "", "'rows'")),
    ],
)
def test_a_refusal_carries_its_rule_its_rank_and_what_was_given(written, carried):
    with pytest.raises(HouseRuleError) as refusal:
        with_house_rules(SIX, written)
    assert (refusal.value.rule, refusal.value.rank, refusal.value.given) == carried


def test_equal_rules_are_one_value_and_are_written_alike():
    for variant, _ in random_tables(200, seed=1):
        game, written = VARIANTS[variant.key], house_rules(variant)
        again = read_house_rules(game, json.dumps(dict(reversed(written.items())), indent=1))
        assert (again, hash(again), write_house_rules(again)) == (
            variant,
            hash(variant),
            write_house_rules(variant),
        )

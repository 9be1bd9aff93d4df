import json

import pytest

from games.engine.grids import SeenBy
from games.engine.hole import deal, legal_moves, put_back
from games.engine.house_rules import HouseRuleError, with_house_rules
from games.engine.moves import DISCARD, DRAW, KNOCK, TAKE, IllegalMoveError
from games.engine.presses import READY, press
from games.engine.record import Record, read_record, write_record
from games.engine.scoring import newly_cancelled, score
from games.engine.stored_table import read_table, write_table
from games.engine.table import begin
from games.engine.variants import FOUR, NINE, SEATS, SIX
from games.engine.view import view
from tests.positions import after, grid, stacked_deck

LINES = ("none", "columns", "rows", "diagonals")


def dealt(*drawings, discard="5", stock="A 9 8", **rules):
    variant = with_house_rules(FOUR, rules)
    drawings = drawings or ("Q 6 / 7 3", "J 2 / 4 K")
    return deal(variant, len(drawings), 1, stacked_deck(variant, *drawings, discard=discard, stock=stock))


def known(seen):
    return ["".join(card.rank if card else "?" for card in each) for each in seen.grids]


@pytest.mark.parametrize(
    ("drawing", "totals"),
    [
        ("7 7 / 3 7", [24, 10, 10, 10]),
        ("7 7 / 3 3", [20, 20, 0, 0]),
        ("7 3 / 3 7", [20, 20, 20, 0]),
        ("7 7 / 7 7", [28, 0, 0, 0]),
        ("2 K / J A", [13, 13, 13, 13]),
    ],
)
def test_a_card_is_in_one_pair_at_most(drawing, totals):
    assert [score(with_house_rules(FOUR, {"lines": lines}), grid(drawing)).total for lines in LINES] == totals


def test_a_third_of_a_kind_makes_no_new_pair():
    rows = with_house_rules(FOUR, {"lines": "rows"})
    assert newly_cancelled(rows, grid("7 7 / Q 3"), grid("7 7 / 7 3")) == []
    assert [line.kind for line in newly_cancelled(rows, grid("7 7 / Q 3"), grid("7 7 / 3 3"))] == ["row"]


def test_one_deck_serves_any_table():
    assert {len(FOUR.deck_for(seats)) for seats in SEATS} == {52}


@pytest.mark.parametrize(("look", "seen"), [(2, ["??73", "??4K"]), (1, ["??7?", "??4?"])])
def test_each_player_looks_at_their_near_cards_and_at_nobody_elses(look, seen):
    hole = dealt(look=look)
    assert [known(view(hole, 0)), known(view(hole, 1))] == [[seen[0], "????"], ["????", seen[1]]]
    assert known(view(hole, -1)) == ["????", "????"]


def test_a_drawn_card_goes_in_secretly_and_a_taken_one_for_all_to_know():
    hole = after(dealt(), "draw", "swap 0", "take", "swap 2")
    assert (known(view(hole, 0)), known(view(hole, 1))) == (["A?73", "??Q?"], ["????", "??QK"])
    own, others = view(hole, 0).history[0], view(hole, 1).history[0]
    assert (own.held.rank, others.held, others.slot, others.thrown.rank) == ("A", None, 0, "Q")
    assert [view(hole, 0).grids[1].seen_by(slot) for slot in (0, 2, 3)] == [
        SeenBy.NOBODY,
        SeenBy.EVERYONE,
        SeenBy.OWNER,
    ]
    assert known(view(after(hole, "draw", "discard", "draw", "swap 2"), 0)) == ["A?73", "????"]


def test_a_discard_turns_nothing_up_and_a_take_can_be_put_back():
    hole = dealt()
    assert DISCARD in legal_moves(after(hole, "draw"))
    assert known(view(after(hole, "draw", "discard"), 0)) == ["??73", "????"]
    assert put_back(after(hole, "take")) == hole


def test_after_a_knock_each_other_seat_has_one_turn_with_no_knock_and_every_grid_hidden():
    hole = after(dealt("Q 6 / 7 3", "J 2 / 4 K", "T T / 2 2"), "knock")
    for _ in range(2):
        assert (legal_moves(hole), known(view(hole, -1))) == ((DRAW, TAKE), ["????"] * 3)
        hole = after(hole, "draw", "discard")
    assert (hole.out, hole.scores, known(view(hole, -1))[0]) == (0, (26, 16, 24), "Q673")


@pytest.mark.parametrize(("penalty", "scores"), [("none", (26, 16)), ("ten", (36, 16)), ("double", (52, 16))])
def test_with_no_last_round_a_knock_ends_the_hole_and_may_be_paid_for(penalty, scores):
    assert after(dealt(last_round=False, out_penalty=penalty), "knock").scores == scores


def test_from_the_fiftieth_turn_only_the_knock_is_offered_unless_someone_has_knocked():
    hole = dealt()._replace(turns=(49, 49))
    assert view(hole._replace(turns=(48, 48)), 0).on_offer().legal == (DRAW, TAKE, KNOCK)
    assert view(hole, 0).on_offer().legal == (KNOCK,)
    last_turn = after(hole, "knock", "draw")
    assert view(last_turn, 1).on_offer().legal == legal_moves(last_turn)


def test_its_records_are_format_2():
    record = Record(FOUR, ("Ann", "Bo"), (after(dealt(), "knock", "take", "swap 0"),))
    written = json.loads(json.dumps(write_record(record)))
    assert (written["format"], written["holes"][0]["moves"][0], read_record(written)) == (2, "knock", record)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (FOUR, {"opening": 2}),
        (FOUR, {"after_discard": "turn one"}),
        (FOUR, {"four_bonus": 10}),
        (FOUR, {"look": 3}),
        (SIX, {"look": 1}),
        (NINE, {"from_memory": True}),
        (NINE, {"lines": "none"}),
    ],
)
def test_a_rule_of_another_game_is_refused_by_name(game, rules):
    with pytest.raises(HouseRuleError, match=f"'{next(iter(rules))}'"):
        with_house_rules(game, rules)


def test_from_memory_nobody_moves_until_all_have_looked_and_the_look_is_stored_but_not_recorded():
    hole = dealt(from_memory=True)
    table = press(begin(hole.variant, 2, 1, hole.deck), 0, READY)
    assert [known(table.view(seat).on_screen()) for seat in (0, 1)] == [["????", "????"], ["????", "??4K"]]
    with pytest.raises(IllegalMoveError):
        press(table, 0, "draw")
    table = press(read_table(hole.variant, 2, 1, json.loads(json.dumps(write_table(table)))), 1, READY)
    assert (table.hole.moves, table.view(0).legal, known(table.view(0))) == (
        (),
        (DRAW, TAKE, KNOCK),
        ["??73", "????"],
    )

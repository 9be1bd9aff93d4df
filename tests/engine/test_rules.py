from dataclasses import replace

import pytest

from games.engine.hole import deal, legal_moves, put_back
from games.engine.moves import DISCARD, DRAW, SWAPS, IllegalMoveError, MalformedMoveError, Phase, parse_move
from games.engine.results import Result, result
from games.engine.scoring import score
from games.engine.table import begin, next_hole
from games.engine.variants import NINE, SIX
from games.engine.view import view
from tests.positions import after, grid, position

FRESH = "3 4 ? / ? ? ?"
ONE_LEFT = "5 6 7 / 9 T ?"
FRESH_NINE = "3 4 5 / ? ? ? / ? ? ?"


@pytest.mark.parametrize(
    ("column", "points"),
    [
        ("2 2", 0),
        ("J Q", 20),
        ("2 2 2", 0),
        ("2 2 K", -4),
        ("Q Q J", 30),
        ("Q Q Q", 0),
        ("Q Q ?", 20),
        ("? ?", 0),
    ],
)
def test_a_column_of_one_rank_cancels(column, points):
    game = SIX if len(column.split()) == 2 else NINE
    assert score(game, grid(" / ".join(f"{rank} ? ?" for rank in column.split()))).total == points


def test_rows_and_diagonals_never_cancel():
    assert score(NINE, grid("5 5 5 / A 5 3 / 4 6 5")).total == 39


def test_a_match_found_by_the_final_reveal_cancels():
    hole = position("8 3 K / (8) A 2", ONE_LEFT, seat=1, stock="4 4")
    hole = after(hole, "draw", "swap 5", "draw", "discard")
    assert hole.scores[0] == 2


@pytest.mark.parametrize(
    ("variant", "seats", "stock"), [(SIX, 2, 39), (SIX, 3, 33), (SIX, 4, 27), (NINE, 2, 85)]
)
def test_the_stock_is_what_the_deal_leaves(variant, seats, stock):
    assert len(deal(variant, seats, 1, variant.deck).stock) == stock


def test_the_last_round_is_neither_cut_short_nor_restarted():
    holes = [position(FRESH, FRESH, ONE_LEFT, ONE_LEFT, seat=2)]
    while not holes[-1].over:
        holes.append(after(holes[-1], "draw" if holes[-1].phase is Phase.DRAW else "swap 5"))
    assert [(turn.seat, turn.goes_out) for turn in view(holes[-1], 0).history] == [
        (2, True),
        (3, False),
        (0, False),
        (1, False),
    ]


def test_nine_card_ends_as_soon_as_a_grid_is_face_up():
    hole = after(position("3 4 5 / 6 7 8 / 9 T ?", FRESH_NINE), "draw")
    assert view(hole, 0).ends_hole(DISCARD)
    assert not view(hole, 0).ends_hole(SWAPS[0])
    assert after(hole, "discard").over


def test_a_nine_card_discard_turns_up_the_next_card_in_reading_order():
    hole = after(position("3 4 5 / 6 ? ? / ? 7 ?", FRESH_NINE), "draw", "discard")
    assert hole.face_down[0] == (5, 6, 8)


def test_a_six_card_discard_leaves_the_last_card_face_down():
    hole = after(position(ONE_LEFT, FRESH), "draw")
    assert not view(hole, 0).goes_out(DISCARD)
    assert view(hole, 0).goes_out(SWAPS[5])
    assert after(hole, "discard").face_down[0] == (5,)


def test_a_taken_card_cannot_be_discarded():
    assert legal_moves(after(position(FRESH, FRESH), "take")) == SWAPS[:6]


def test_putting_back_a_taken_card_leaves_no_trace():
    hole = position(FRESH, FRESH)
    assert put_back(after(hole, "take")) == hole


def test_a_draw_is_never_undone():
    with pytest.raises(IllegalMoveError):
        put_back(after(position(FRESH, FRESH), "draw"))


def test_an_empty_stock_is_replaced_and_the_top_discard_stays():
    hole = position(FRESH, FRESH)
    last, *gone = hole.stock
    hole = hole._replace(stock=(last,), discards=(*hole.discards, *gone))
    refilled = after(hole, "draw", "discard 2")
    assert refilled.discards == (last,)
    assert sorted(refilled.stock) == sorted(hole.discards)
    assert DRAW in legal_moves(refilled)


def test_each_six_card_hole_opens_face_down_and_the_lead_moves_along():
    match = begin(SIX, 2, 9, SIX.deck)
    match = match._replace(hole=after(position(ONE_LEFT, FRESH), "draw", "swap 5", "draw", "swap 0"))
    hole = next_hole(match, SIX.deck).hole
    assert view(hole, 0).grids == (grid("? ? ? / ? ? ?"),) * 2
    hole = after(hole, "flip 0", "flip 1", "flip 4", "flip 5")
    assert (hole.phase, hole.seat) == (Phase.DRAW, 1)


def test_the_next_hole_waits_for_this_one_and_never_follows_the_last():
    match = begin(SIX, 2, 1, SIX.deck)
    finished = match._replace(hole=after(position(ONE_LEFT, FRESH), "draw", "swap 5", "draw", "swap 0"))
    for stuck in (match, finished):
        with pytest.raises(IllegalMoveError):
            next_hole(stuck, SIX.deck)


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ((61, 61), Result.DRAWN),
        ((-3, 12, 40), Result.WON),
        ((9, 5, 5), Result.LOST),
        ((5, 5, 4), Result.LOST),
    ],
)
def test_the_lowest_total_wins_and_sharing_it_is_a_draw(totals, expected):
    assert result(totals, 0) is expected


@pytest.mark.parametrize("text", ["", "swap", "swap 9", "swap -1", "swap ٣", "draw 1", "flip", "knock 1"])
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)


def test_a_drawn_card_shows_only_to_the_seat_that_holds_it():
    hole = after(position(FRESH, FRESH, stock="K"), "draw")
    assert (view(hole, 0).held.rank, view(hole, 1).held) == ("K", None)


def test_a_hole_prints_none_of_its_cards():
    assert repr(position(FRESH, FRESH)) == "<Hole of 'six' after 0 moves>"


def test_a_card_can_be_known_and_still_lie_face_down():
    hole = after(position("K 5 ? / K 5 (7)", "9 8 ? / J ? ?", stock="3"), "draw")
    seen = view(hole, 0)
    known = replace(seen.grid, cards=(*seen.grid.cards[:5], hole.grids[0][5]))
    peeking = seen._replace(grids=(known, seen.grids[1]))
    assert peeking.face_down == seen.face_down == (2, 5)
    assert (peeking.turns_up(SWAPS[5]), peeking.goes_out(SWAPS[2])) == (True, False)
    assert score(SIX, peeking.grid).total == score(SIX, seen.grid).total + 7
    assert peeking.unseen()["7"] == seen.unseen()["7"] - 1

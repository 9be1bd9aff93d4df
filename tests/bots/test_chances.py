"""The chance of winning where a move settles the scores, against a count of every way the cards can lie."""

from itertools import permutations
from statistics import fmean

import pytest

from games.bots.weighing import weigh
from games.engine.hole import play
from games.engine.moves import parse_move
from games.engine.results import MatchScore
from tests.bots.samples import to_move
from tests.positions import after, position


def counted(hole, move, totals):
    """Seat 0's share of the win, if that move ends the hole."""
    places = [(seat, slot) for seat, slots in enumerate(hole.face_down) for slot in slots]
    shares = []
    for cards in permutations([*hole.stock, *(hole.grids[seat][slot] for seat, slot in places)], len(places)):
        grids = list(map(list, hole.grids))
        for (seat, slot), card in zip(places, cards, strict=True):
            grids[seat][slot] = card
        scores = play(hole._replace(grids=tuple(map(tuple, grids))), move).scores
        final = [total + score for total, score in zip(totals, scores, strict=True)]
        shares.append((final[0] == min(final)) / final.count(min(final)))
    return fmean(shares)


@pytest.mark.parametrize(
    ("grids", "table", "totals"),
    [
        (("K 9 4 / K 8 ?", "A 2 5 / A 6 7"), {"out": 1}, (0, 0)),
        (("K 5 4 / K 8 ?", "A 2 5 / A 6 7"), {"out": 1, "rules": {"out_penalty": "ten"}}, (9, 0)),
        (
            ("K 5 4 / K 5 ?", "A 2 5 / A 6 ?"),
            {"rules": {"last_round": False, "out_penalty": "double"}},
            (3, 0),
        ),
    ],
)
def test_a_move_that_ends_the_hole_has_its_real_chance(grids, table, totals):
    hole = after(position(*grids, stock="3", **table), "draw")
    seen = to_move(hole)
    chances = weigh(seen, MatchScore(totals, 0)).chances
    real = {move: counted(hole, move, totals) for move in filter(seen.ends_hole, seen.legal)}
    assert any(0.1 < each < 0.9 for each in real.values())
    assert {move: chances[move] for move in real} == pytest.approx(real, abs=0.03)


@pytest.mark.parametrize(
    ("rules", "score"), [({}, MatchScore((0, 0), 0)), ({"target": 20}, MatchScore((9, 9), 5))]
)
def test_going_out_beyond_the_reach_of_the_others_last_turn_has_no_chance(rules, score):
    seen = to_move(after(position("9 4 3 / 8 K ?", "A K 2 / A K ?", stock="2", rules=rules), "draw"))
    weighed = weigh(seen, score)
    assert weighed.chances[parse_move("swap 5")] == 0 < weighed.chances[weighed.best]

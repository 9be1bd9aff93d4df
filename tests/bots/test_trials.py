"""Trial deals, and the reasons that come from them, against holes played out on the engine itself."""

import re
from random import Random
from statistics import fmean

import pytest

from games.bots.effects import effect
from games.bots.levels import Level, choose
from games.bots.pro.trials import play_out
from games.engine.hole import play
from games.engine.moves import parse_move
from games.engine.scoring import lines_of, score
from tests.bots.samples import ALL_TABLE_IDS, ALL_TABLES, NAMES, human_positions, reason, to_move
from tests.positions import after, position, seeded_shuffle, with_hidden_cards_shuffled


def played_out(hole, move, times=100):
    rng, ends = Random(1), []
    for _ in range(times):
        end = play(with_hidden_cards_shuffled(hole, rng), move, shuffle := seeded_shuffle(rng))
        while not end.over:
            end = play(end, choose(Level.PRO, to_move(end)._replace(holes_left=8)), shuffle)
        ends.append(end)
    return ends


def test_on_a_last_turn_the_shares_are_the_odds_of_the_face_down_card():
    seen = to_move(after(position("K 9 4 / K 8 ?", "A 2 5 / A 6 7", stock="3", out=1), "draw"))
    outcomes, unseen = play_out(seen, parse_move("swap 1")), seen.unseen()
    assert outcomes.cancels == pytest.approx((1, 0, unseen["4"] / sum(unseen.values())), abs=0.02)
    assert (outcomes.out_first, outcomes.others_score) == (0, 16)


@pytest.mark.slow
@pytest.mark.sqlite_only
@pytest.mark.parametrize(("variant", "seats"), ALL_TABLES, ids=ALL_TABLE_IDS)
def test_the_first_move_is_made_as_the_engine_makes_it(variant, seats):
    """A move that goes out, or cancels a column in a last turn, does so in every trial."""
    holes = [hole for hole in human_positions(variant, seats) if hole.held and not variant.played_face_down]
    for hole in [each for each in holes if each.out is not None or len(each.face_down[each.seat]) == 1][:3]:
        for move in to_move(hole).legal[-2:]:
            outcomes, then = play_out(to_move(hole), move), play(hole, move)
            if then.out is not None:
                showing = score(variant, effect(to_move(hole), move).grid).cancelled
                assert outcomes.out_first == (then.out == hole.seat)
                assert all(outcomes.cancels[lines_of(variant).index(line)] == 1 for line in showing)


@pytest.mark.slow
def test_where_no_fact_explains_a_move_the_reason_says_what_follows_from_each():
    hole = after(position("K 3 ? / ? ? ?", "6 Q 4 / 3 Q ?", stock="5"), "draw")
    better, worse = parse_move("discard 2"), parse_move("swap 3")
    told = reason(to_move(hole), better, NAMES[:2], worse)
    said = re.fullmatch(
        r"In test deals, your right column cancels (\d+)% of the time. With a swap it is (\d+)%.", told
    )
    real = [
        100 * fmean(end.grids[0][2].rank == end.grids[0][5].rank for end in played_out(hole, move))
        for move in (better, worse)
    ]
    assert list(map(int, said.groups())) == pytest.approx(real, abs=12)

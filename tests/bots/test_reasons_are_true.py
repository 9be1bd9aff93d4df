"""Reads every hint, reason and tip back, and holds each word and number to a separate reckoning."""

import re
from collections import Counter
from itertools import count
from random import Random

import pytest

from games.bots import reasons
from games.bots.hints import hint
from games.bots.levels import Level
from games.bots.pro.values import NOISE, best_move, move_values, values_beside
from games.bots.weighing import weigh
from games.engine.hole import play, put_back
from games.engine.moves import DISCARD, DRAW, KNOCK, SWAPS, TAKE, Phase, Verb
from tests.bots.claims import (
    DRAWING,
    JUDGEMENT,
    KNOCKING,
    LOWER,
    NOT_KNOCKING,
    PLACING,
    POSITIONS,
    RANK,
    RANK_NAMES,
    TAKING,
    TIPS,
)
from tests.bots.reckoning import Reckoning
from tests.bots.samples import ALL_TABLE_IDS, ALL_TABLES, NAMES, hint_text, play_hole, reason, tip, to_move
from tests.positions import after, position

DECISIONS = 5_000
STYLES = {"sensible": (Level.CLUB, 0.0), "careless": (Level.CASUAL, 0.25)}


def read(claims, clause):
    for pattern, claim in claims.items():
        if caught := re.fullmatch(pattern, clause):
            return claim, caught.groups()
    raise AssertionError(f"nothing checks {clause!r}")


def holds(clause, table, better, rivals):
    """Against one of the `rivals`, each of which is clearly worse."""
    if gains := re.fullmatch(JUDGEMENT, clause):
        values = move_values(to_move(table.hole))
        gaps = [values[better] - values[rival] for rival in rivals]
        return any(abs(gap - int(gains[1])) < 0.501 for gap in gaps)
    if table.hole.phase is Phase.DRAW:
        top = table.hole.discards[-1].rank
        most = table.best_saving(table.grid, top)
    if better == KNOCK:
        claim, words = read(KNOCKING, clause)
        return bool(rivals) and claim(table, most, *words)
    if "knock" in clause:
        claim, words = read(NOT_KNOCKING, clause)
        return KNOCK in rivals and claim(table, better, most if better == TAKE else table.draw_saving, *words)
    if lower := re.fullmatch(LOWER, clause):
        below = sum(left for rank, left in table.unseen.items() if table.points[rank] < table.points[top])
        return (
            (TAKE if better == DRAW else DRAW) in rivals
            and (better == DRAW) == clause.startswith("wait")
            and (int(lower[2] or 0), RANK[lower[4]]) == (below, top)
            and lower[3] in (None, str(table.unseen.total()))
        )
    if better == DRAW:
        claim, (word, *words) = read(DRAWING, clause)
        return TAKE in rivals and RANK[word] == top and claim(table, most, *words)
    if better == TAKE:
        claim, words = read(TAKING, clause)
        taken = play(table.hole, TAKE)
        use = Reckoning(taken).plays[weigh(to_move(taken)).best]
        return DRAW in rivals and claim(table, use, *words)
    claim, words = read(PLACING, clause)
    own = table.plays[better]
    both_turn_up = "column" in clause and "you " in clause and "your" not in clause
    others = [table.plays[move] for move in rivals]
    return any(
        claim(own, rival, *words) for rival in others if not both_turn_up or rival.turned_up is not None
    )


def move_meant(words, table):
    """The one legal move that an instruction can mean."""
    if table.hole.phase is Phase.DRAW:
        top = RANK_NAMES[table.hole.discards[-1].rank]
        return {"draw from the stock": DRAW, f"take the {top}": TAKE, "knock": KNOCK}[words]
    verb = {"swap": Verb.SWAP, "discard": Verb.DISCARD, "turn": Verb.FLIP}[words.split()[0]]
    positions = POSITIONS[table.variant.slots].split(", ")
    if place := re.search(rf"your ({'|'.join(positions)}) (\w+)$", words):
        slots = [positions.index(place[1])]
        assert table.grid[slots[0]] == RANK.get(place[2])
    elif card := re.fullmatch(r"swap it for your (.*)", words):
        slots = [slot for slot, rank in enumerate(table.grid) if rank == RANK.get(card[1])]
    else:
        slots = [None]
    (move,) = (move for move in table.plays if move.verb is verb and move.slot in slots)
    return move


def in_lower_case(sentence):
    return sentence[0].lower() + sentence[1:].removesuffix(".")


def check_hint(hole, names):
    advice = hint(to_move(hole))
    text = hint_text(to_move(hole), names)
    if text.startswith("Put it back and draw"):
        hole, text = put_back(hole), text.replace("Put it back and draw", "Draw from the stock")
    if text.startswith("Put it back and knock"):
        hole, text = put_back(hole), text.replace("Put it back and knock", "Knock")
    table, values = Reckoning(hole), move_values(to_move(hole))
    advised, _, as_good = text.partition(" Just as good: ")
    instruction, _, because = in_lower_case(advised).partition(". ")
    clause = because and in_lower_case(because)
    assert move_meant(instruction, table) == advice.move
    leeway = NOISE if hole.variant.played_face_down and hole.held else 0
    assert values[advice.move] > max(values.values()) - leeway - 0.001
    beside = values_beside(to_move(hole), advice.move)
    worse = [move for move in values if beside[advice.move] - beside[move] > NOISE]
    if clause == "any other move is about as good":
        assert not worse
    elif clause in ("", "it is a close call"):
        assert any(values[advice.move] - values[move] < 1 for move in values if move != advice.move)
    else:
        assert holds(clause, table, advice.move, worse), (text, to_move(hole))
    if as_good:
        assert move_meant(in_lower_case(as_good), table) not in (advice.move, *worse)
    return clause


def check_reason(hole, names, best, instead_of):
    seen = to_move(hole)
    clause, values = in_lower_case(reason(seen, best, names, instead_of)), move_values(seen)
    if clause == "it is a close call" or values[best] - values[instead_of] <= NOISE:
        assert clause == "it is a close call"
        assert values[best] - values[instead_of] < 1
    else:
        assert holds(clause, Reckoning(hole), best, [instead_of]), (clause, seen, best, instead_of)
    if advice := tip(seen, best, instead_of):
        (fitting,) = (pattern for words, pattern in TIPS.items() if words in advice)
        assert re.search(fitting, clause), (advice, clause)
    return clause


def decisions(variant, seats, style):
    for seed in count():
        holes = play_hole(variant, seats, f"{style}/{seed}", *STYLES[style])
        yield from zip(holes, holes[-1].moves, strict=False)


@pytest.fixture
def without_trial_deals(monkeypatch):
    """They are too slow for so many decisions, and `test_trials.py` checks them."""
    monkeypatch.setattr(reasons, "what_follows", lambda *moves: ())
    reasons.why.cache_clear()
    yield
    reasons.why.cache_clear()


@pytest.mark.usefixtures("without_trial_deals")
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("variant", "seats"), ALL_TABLES, ids=ALL_TABLE_IDS)
@pytest.mark.slow
def test_every_hint_reason_and_tip_is_true_and_tells_the_moves_apart(variant, seats, style):
    share, rng, said = -(-DECISIONS // (len(ALL_TABLES) * len(STYLES))), Random(1), Counter()
    for _, (hole, played) in zip(range(share), decisions(variant, seats, style), strict=False):
        values, names = move_values(to_move(hole)), NAMES[:seats]
        best = best_move(values)
        said[check_hint(hole, names)] += 1
        if others := [move for move in values if move != best]:
            said[check_reason(hole, names, best, rng.choice(others) if played == best else played)] += 1
    assert (
        sum(times for clause, times in said.items() if re.fullmatch(JUDGEMENT, clause)) < 0.2 * said.total()
    )


def test_so_are_those_that_play_seldom_brings_about():
    assert (
        check_hint(position("K K / K K", "? ? / 7 4", discard="Q"), NAMES[:2])
        == "no card could lower your score"
    )
    hole = after(position("J 9 4 / 3 5 7 / Q 2 ?", "Q J 4 / 5 2 8 / 7 K ?", stock="9"), "draw")
    assert check_reason(hole, NAMES[:2], DISCARD, SWAPS[1]) == "that ends the hole"
    assert "cut the hole short" in tip(to_move(hole), DISCARD, SWAPS[1])

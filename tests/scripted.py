"""Holes in which every seat throws away what it draws, so that the deal decides the scores."""

from random import Random

from games.engine.hole import Phase, deal, legal_moves, play
from games.engine.moves import DRAW, SWAPS, Verb
from games.play import models, services
from games.play.table import PLAYER
from tests.playing import QUICK, set_table
from tests.positions import seeded_shuffle, stacked_deck
from tests.rounds import new_match


def seed_deals(monkeypatch, seed=1):
    monkeypatch.setattr(models, "shuffled", seeded_shuffle(Random(seed)))


def scripted_move(hole):
    """In six-card a discard never goes out, so Mina swaps her last card and the player moves last."""
    legal, face_down = legal_moves(hole), hole.face_down[hole.seat]
    if hole.phase is not Phase.PLACE:
        return DRAW if DRAW in legal else legal[0]
    if hole.variant.last_round and hole.seat == PLAYER + 1 and len(face_down) == 1:
        return SWAPS[face_down[0]]
    return next(move for move in legal if move.verb is Verb.DISCARD)


def before_the_last_press(match, deck):
    """Put the match's next hole one press from its end, and return that press."""
    earlier = [hole.record["scores"] for hole in match.holes.all()]
    hole = deal(match.rules, match.seats, len(earlier) + 1, deck)
    while not (following := play(hole, scripted_move(hole))).over:
        hole = following
    assert hole.seat == PLAYER
    set_table(match, hole, earlier)
    return str(scripted_move(hole))


def finish_hole(match, deck=None):
    press = before_the_last_press(match, deck or match.deck_for(match.holes.count() + 1))
    services.play_press(match, match.table(), press, signed_in=match.golfer.user_id is not None)
    return match


def scripted_match(golfer, chosen=QUICK, holes=None, **kind):
    match = new_match(golfer, chosen, **kind)
    for _ in range(chosen.length if holes is None else holes):
        finish_hole(match)
    return match


def ending_with(golfer, own, minas, chosen=QUICK):
    """A match whose first hole ends with these grids. Mina's last draw is of the rank it replaces."""
    match = new_match(golfer, chosen)
    return finish_hole(match, stacked_deck(match.rules, own, minas, stock="? " * 7 + minas[-1]))

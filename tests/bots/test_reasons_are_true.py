"""Reads each reason back, and checks it by playing the move on the engine and counting afresh."""

import re
from random import Random
from statistics import fmean

import pytest

from games.bots.expectation import Expectation, good_draw, ranks
from games.bots.hints import reason
from games.bots.pro.values import best_move, move_values
from games.engine.cards import RANK_NAMES
from games.engine.grids import columns
from games.engine.hole import legal_moves, play
from games.engine.moves import DRAW, TAKE, Verb
from games.engine.scoring import lines_of, score
from games.engine.view import face_up
from tests.bots.samples import ALL_TABLE_IDS, ALL_TABLES, NAMES, human_positions, to_move

RANK = {word: rank for rank, name in RANK_NAMES.items() for word in (name, f"{name}s", f"{name}es")}
ABOUT = 0.75  # half a point for rounding, and a little for the way the odds are counted


class Played:
    """A swap or a discard, as the table would show it before any hidden card is turned."""

    def __init__(self, hole, move):
        self.hole, self.move, self.seen, self.then = hole, move, to_move(hole), play(hole, move)
        self.next_seat = (hole.seat + 1) % hole.seats
        self.swaps = move.verb is Verb.SWAP
        self.grid = tuple(
            hole.held if self.swaps and slot == move.slot else card
            for slot, card in enumerate(self.seen.grid)
        )
        self.thrown = self.seen.grid[move.slot] if self.swaps else hole.held
        self.was, self.now = score(hole.variant, self.seen.grid), score(hole.variant, self.grid)
        self.points = hole.variant.rank_points
        self.goes_out = hole.out is None and self.then.out is not None
        self.turns_up = self.then.face_down != hole.face_down

    def average(self, grid):
        """test_expectation.py holds this to the average of every way that the cards could lie."""
        return Expectation(self.hole.variant, self.seen.unseen()).grid(ranks(grid))

    def cancels(self, kind, word):
        lines = set(self.now.cancelled) - set(self.was.cancelled)
        return any(line.kind == kind and copies(self.grid, line, word) for line in lines)

    def one_short(self, grid, kind, word):
        lines = lines_of(self.hole.variant)
        return any(line.kind == kind and copies(grid, line, word) == len(line.slots) - 1 for line in lines)

    @property
    def saving(self):
        return self.average(self.seen.grid) - self.average(self.grid)

    def lead_over(self, whom):
        """Under a penalty, only the lead over the best of the others is worth telling."""
        others = {NAMES[seat]: self.average(grid) for seat, grid in enumerate(self.seen.grids)}
        del others[NAMES[self.hole.seat]]
        if len(others) > 1 and self.hole.variant.out_penalty == "none":
            assert whom == "the field"
            return fmean(others.values()) - self.average(self.grid)
        assert others[whom] == min(others.values())
        return others[whom] - self.average(self.grid)

    def throws(self, word):
        return self.thrown is not None and self.thrown.rank == RANK[word]

    def keeps_from(self, word, name):
        held_or_showing = [card.rank for card in self.grid if card]
        return (
            name == NAMES[self.next_seat]
            and RANK[word] in held_or_showing
            and self.hole.out != self.next_seat
        )

    def ways(self):
        return [Played(self.hole, move) for move in legal_moves(self.hole)]

    def tempting(self):
        return max(self.ways(), key=lambda way: way.saving)


def copies(grid, line, word):
    return [ranks(grid)[slot] for slot in line.slots].count(RANK[word])


def led_by(played, points, side, whom):
    lead, real = int(points) * (1 if side == "ahead of" else -1), played.lead_over(whom)
    return played.goes_out and lead * real > 0 and abs(real - lead) < ABOUT


def could_save(own, word, points):
    grid, card = own.seen.grids[own.next_seat], own.hole.held._replace(rank=RANK[word])
    best = min(own.average((*grid[:slot], card, *grid[slot + 1 :])) for slot in range(len(grid)))
    return abs(own.average(grid) - best - int(points)) < ABOUT


KEEPS = r"that keeps (?:an?|your) (\w+) from (\w+)"
LEAD = r"about (\d+) (ahead of|behind) ([\w ]+)"
# Each claim is given the better move, its rival, and the words that the pattern caught.
PLACING = {
    r"that cancels a (\w+) of (\w+)": lambda own, rival, kind, word: own.cancels(kind, word),
    r"that makes two columns of (\w+), for a bonus of (\d+) points? off": lambda own, rival, word, points: (
        own.cancels("column", word) and own.now.bonus - own.was.bonus == int(points)
    ),
    r"that leaves your cancelled (\w+) alone": lambda own, rival, kind: any(
        line.kind == kind and line in own.now.cancelled and line not in rival.now.cancelled
        for line in own.was.cancelled
    ),
    r"(\w+) that fill a (\w+) cancel, and lose their minus points": lambda own, rival, word, kind: (
        rival.cancels(kind, word) and own.points[RANK[word]] < 0 == rival.now.by_slot[rival.move.slot]
    ),
    r"that does not risk the penalty for going out": lambda own, rival: (
        rival.goes_out and not own.goes_out and own.hole.variant.out_penalty != "none"
    ),
    rf"that avoids going out {LEAD}": lambda own, rival, *lead: not own.goes_out and led_by(rival, *lead),
    rf"that avoids going out {LEAD}, and the penalty": lambda own, rival, *lead: (
        not own.goes_out and led_by(rival, *lead) and own.hole.variant.out_penalty != "none"
    ),
    rf"that goes out {LEAD}": lambda own, rival, *lead: led_by(own, *lead),
    r"that goes out, leaving only one more round to improve in": lambda own, rival: (
        own.goes_out and not own.then.over
    ),
    r"that ends the hole before (\w+) can improve": lambda own, rival, name: (
        own.then.over and name == NAMES[own.next_seat]
    ),
    rf"{KEEPS}, who has a (\w+) to cancel": lambda own, rival, word, name, kind: (
        own.keeps_from(word, name)
        and not own.throws(word)
        and own.one_short(own.seen.grids[own.next_seat], kind, word)
    ),
    rf"{KEEPS}, who could save about (\d+)": lambda own, rival, word, name, points: (
        own.keeps_from(word, name) and not own.throws(word) and could_save(own, word, points)
    ),
    r"that takes about (\d+) points? more off your expected score": lambda own, rival, points: (
        abs(own.saving - rival.saving - int(points)) < ABOUT
    ),
    r"that is sure to get rid of an? (\w+)": lambda own, rival, word: own.swaps and own.throws(word),
    r"that puts off going out, so you have time to improve": lambda own, rival: (
        rival.goes_out and own.then.out is None
    ),
    r"that pairs (\w+) for a third to cancel, with (\d+) unseen": lambda own, rival, word, unseen: (
        any(
            (copies(own.seen.grid, line, word), copies(own.grid, line, word), len(line.slots)) == (1, 2, 3)
            for line in lines_of(own.hole.variant)
        )
        and own.seen.unseen()[RANK[word]] == int(unseen) > 0
        and not own.then.over
    ),
    r"that leaves a (\w+) waiting for an? (\w+), with (\d+) unseen": lambda own, rival, kind, word, unseen: (
        own.one_short(own.grid, kind, word)
        and own.seen.unseen()[RANK[word]] == int(unseen) > 0
        and own.then.out is None
    ),
    r"that (?:turns up a|uses up a face-down) card, a step nearer to going out": lambda own, rival: (
        own.turns_up and own.hole.out is None
    ),
    r"that keeps a card face down, so you have time to improve": lambda own, rival: (
        rival.turns_up and not own.turns_up and own.then.out is None
    ),
    r"pro finds that card the more useful one to know": lambda own, rival: own.turns_up and not own.swaps,
    r"a swap saves little, and a later card may save more": lambda own, rival: (
        not own.swaps and rival.saving < good_draw(own.hole.variant) and own.then.out is None
    ),
    r"replacing the (\w+) saves (\d+) points?": lambda own, rival, word, points: (
        own.throws(word) and own.was.total - own.now.total == int(points)
    ),
    r"an? (\w+) beats a face-down card, which averages ([\d.]+)": lambda own, rival, word, average: (
        own.thrown is None
        and RANK[word] == own.hole.held.rank
        and own.points[RANK[word]] <= float(average)
        and abs(fmean(own.points[card.rank] for card in hidden(own.hole)) - float(average)) < 0.051
    ),
    r"an? (\w+) would not lower your expected score": lambda own, rival, word: (
        own.throws(word) and own.tempting().saving < 0.2
    ),
    r"an? (\w+) would save less than a point": lambda own, rival, word: (
        own.throws(word) and own.tempting().saving < 1.2
    ),
    r"pro expects the hole to end better that way": lambda own, rival: True,
}
# Each is given the best use of the top discard.
DRAWING = {
    r"the (\w+) would not lower your expected score": lambda use, word: use.saving < 0.2,
    rf"the (\w+)'s best use goes out {LEAD}": lambda use, word, *lead: led_by(use, *lead),
    r"the (\w+) would save less than a point; a draw promises more": lambda use, word: use.saving < 1.2,
    r"the (\w+) would save about (\d+) points?; a draw promises more": lambda use, word, points: (
        abs(use.saving - int(points)) < ABOUT
    ),
}
# Each is given the grid as the flip leaves it.
FLIPPING = {
    r"every face-down card is as good as another": lambda grid: sum(map(bool, grid)) == 1,
    r"that shows you the whole of one column": lambda grid: any(map(all, columns(grid))),
    r"that gives you a card to match in a second column": lambda grid: sum(map(any, columns(grid))) == 2,
    r"that gives you a card to match in a third column": lambda grid: sum(map(any, columns(grid))) == 3,
    r"pro finds that card the more useful one to know": lambda grid: True,
}


def hidden(hole):
    return [
        *hole.stock,
        *(hole.grids[seat][slot] for seat in range(hole.seats) for slot in hole.face_down[seat]),
    ]


def read(claims, sentence):
    clause = sentence[0].lower() + sentence[1:].removesuffix(".")
    for pattern, claim in claims.items():
        if caught := re.fullmatch(pattern, clause):
            return claim, caught.groups()
    raise AssertionError(f"nothing checks {sentence!r}")


def is_true(sentence, hole, better, instead_of):
    if better.verb is Verb.FLIP:
        return read(FLIPPING, sentence)[0](face_up(play(hole, better), hole.seat))
    if better in (DRAW, TAKE):
        hole = play(hole, TAKE)
        if better == DRAW:
            claim, words = read(DRAWING, sentence)
            use = Played(hole, legal_moves(hole)[0]).tempting()
            return RANK[words[0]] == hole.held.rank and claim(use, *words)
        better, instead_of = best_move(move_values(to_move(hole))), None
    claim, words = read(PLACING, sentence)
    own = Played(hole, better)
    return any(
        claim(own, rival, *words) for rival in ([Played(hole, instead_of)] if instead_of else own.ways())
    )


@pytest.mark.parametrize(("variant", "seats"), ALL_TABLES, ids=ALL_TABLE_IDS)
def test_no_reason_is_false(variant, seats):
    rng = Random(1)
    for hole in human_positions(variant, seats):
        seen = to_move(hole)
        values = move_values(seen)
        best = best_move(values)
        worse = [move for move in values if values[move] < values[best]]
        for instead_of in (None, *rng.sample(worse, min(2, len(worse)))):
            sentence = reason(seen, best, NAMES, instead_of)
            assert is_true(sentence, hole, best, instead_of), (sentence, seen, best, instead_of)

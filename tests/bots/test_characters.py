from functools import cache
from itertools import groupby
from random import Random

import pytest

from games.bots.characters import LINES, Cue, Mood, Sitters, line_said, moods
from games.bots.levels import Level, choose
from games.engine.hole import deal, play
from games.engine.presses import finish_looking
from games.engine.results import Result
from games.engine.table import begin, next_hole
from games.engine.variants import FOUR, SIX, VARIANTS
from games.words import characters
from games.words.names import COMPUTER_NAMES, SPARE_NAME
from tests.positions import after, seeded_shuffle, stacked_deck, with_hidden_cards_shuffled

MINA = Sitters([1], 0, {})
OPENING = ("flip 0", "flip 1", "flip 0", "flip 1")


@cache
def tables_of(variant, seats, seed):
    """Each that the person in seat 0 would see, through nine holes."""
    shuffle, seen = seeded_shuffle(Random(seed)), []
    table = begin(variant, seats, 9, shuffle(variant.deck_for(seats)))
    while True:
        table = finish_looking(table, range(seats))
        while not table.hole.over:
            seen += [table] * (table.hole.seat == 0)
            move = choose(Level.CASUAL, table.view(table.hole.seat))
            table = table._replace(hole=play(table.hole, move, shuffle))
        seen.append(table)
        if table.over:
            return seen
        table = next_hole(table, shuffle(variant.deck_for(seats)))


def sitters(seats):
    return Sitters(range(1, seats), 0, {0: Result.LOST, 1: Result.WON})


def test_each_character_has_its_own_short_lines_for_every_cue():
    assert set(characters.LINES) == {*COMPUTER_NAMES, SPARE_NAME}
    lines = [str(own[cue][each]) for own in characters.LINES.values() for cue in Cue for each in range(LINES)]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 28


@pytest.mark.parametrize(
    ("variant", "grids", "top", "moves", "cue", "mood"),
    [
        (SIX, ("9 8 7 / 6 5 4", "Q J 7 / 6 5 4"), "9", ("take", "swap 3"), Cue.THEY_CANCEL, Mood.SURPRISED),
        (
            SIX,
            ("K 8 7 / 6 5 4", "Q J 7 / 6 5 4"),
            "3",
            ("take", "swap 0", "take", "swap 0"),
            Cue.GETS_GOOD_CARD,
            Mood.PLEASED,
        ),
        (FOUR, ("9 8 / 2 A", "Q J / 6 5"), "7", ("knock",), Cue.THEY_KNOCK, Mood.SURPRISED),
    ],
)
def test_a_character_answers_what_has_just_happened(variant, grids, top, moves, cue, mood):
    deck = stacked_deck(variant, *grids, discard=top)
    hole = after(deal(variant, 2, 1, deck), *OPENING * (variant is SIX), *moves)
    view = begin(variant, 2, 1, deck)._replace(hole=hole).view(0)
    assert (line_said(view, MINA, seed=1).cue, moods(view, MINA)) == (cue, {1: mood})


@pytest.mark.parametrize("seats", [2, 5])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_they_speak_seldom_and_never_repeat_within_a_match(variant, seats):
    for seed in range(10):
        shown = [
            (table.number, line_said(table.view(0), sitters(seats), seed))
            for table in tables_of(variant, seats, seed % 2)
        ]
        said = [(hole, line) for (hole, line), _ in groupby(shown) if line]
        lines = [line for _, line in said]
        assert 2 <= len(set(lines)) == len(lines)
        assert max(len(list(each)) for hole, each in groupby(hole for hole, _ in said if hole > 1)) <= 2


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_no_line_or_face_depends_on_a_hidden_card(variant):
    rng = Random(1)
    for table in tables_of(variant, 2, 0):
        seen, people = table.view(0), sitters(2)
        other = table._replace(hole=with_hidden_cards_shuffled(table.hole, rng, viewer=0))
        # Nor on one that only the reader has seen, or the computer players would seem to have looked.
        for view in (other.view(0), seen.without_secrets()):
            assert line_said(view, people, 1) == line_said(seen, people, 1)
            assert moods(view, people) == moods(seen, people)

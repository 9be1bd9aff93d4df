"""The puzzles that the site comes with: mistakes from computer play that have one clear, simple answer."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from hashlib import sha256
from itertools import chain, count, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from games.bots.duel import play_match
from games.bots.effects import unlike_moves
from games.bots.habits import Habit
from games.bots.levels import Level, choose
from games.bots.pro.values import best_move, move_values
from games.bots.reasons import natural_alternative, simple_facts
from games.bots.review import review_hole
from games.engine.hole import Hole
from games.engine.moves import Move, Source
from games.engine.record import positions, read_hole, write_hole
from games.engine.variants import VARIANTS, Variant
from games.engine.view import View, view

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
CLEAR = 1.5  # the fewest points that a mistake must lose to make a puzzle
CLEAR_ANSWER = 1.0  # points by which the best move must beat each move that really differs
LEVELS = (Level.CASUAL, Level.CLUB, Level.CASUAL)  # who makes the mistakes, by seat
FEWEST_HABITS = 7  # no habit gets more than one in this many of a game's puzzles


class ShippedPuzzle(NamedTuple):
    key: str  # from its content, so that progress never passes to another puzzle
    game: str
    habit: Habit
    written: dict[str, Any]  # the hole, up to and with the mistake

    def position(self) -> tuple[View, Move]:
        """The view before the mistake, and the mistake."""
        written = self.written
        *_, before, after = read_hole(VARIANTS[self.game], written["seats"], written["hole"], written)
        return view(before, before.seat), after.moves[-1]


@cache
def shipped_puzzles() -> dict[str, ShippedPuzzle]:
    """By key, in the order that they are set."""
    found = {}
    for line in SHIPPED.read_bytes().splitlines():
        key, written = sha256(line).hexdigest()[:10], json.loads(line)
        found[key] = ShippedPuzzle(key, written["variant"], Habit(written["habit"]), written)
    return found


def write_puzzles(each_game: int, seed: int) -> str:
    """A line of JSON for each, taking the games in turn."""
    by_game = [_varied(variant, each_game, seed) for variant in VARIANTS.values()]
    return "".join(
        f"{json.dumps(each, separators=(',', ':'))}\n" for each in chain(*zip(*by_game, strict=True))
    )


def makes_a_puzzle(seen: View, played: Move) -> bool:
    values = move_values(seen)
    best = best_move(values)
    rivals = ((natural_alternative(seen, best, values) or played, False), (played, True))
    return (
        seen.source is not Source.DISCARD  # the answer could be to put it back
        and values[best] - values[played] >= CLEAR
        and all(values[best] - values[move] >= CLEAR_ANSWER for move in unlike_moves(seen, best))
        and all(any(simple_facts(seen, best, rival, rival_is_named=named)) for rival, named in rivals)
    )


def _varied(variant: Variant, wanted: int, seed: int) -> list[dict[str, Any]]:
    """`wanted` puzzles for one game, taking the habits in turn."""
    by_habit: dict[Habit, list[dict[str, Any]]] = defaultdict(list)
    candidates = _candidates(variant, seed)
    while sum(map(len, by_habit.values())) < wanted:
        habit, hole = next(candidates)
        if len(by_habit[habit]) < wanted / FEWEST_HABITS:
            about = {"variant": variant.key, "seats": hole.seats, "hole": hole.leader + 1, "habit": habit}
            by_habit[habit].append(about | write_hole(hole))
    return list(filter(None, chain(*zip_longest(*by_habit.values()))))


def _candidates(variant: Variant, seed: int) -> Iterator[tuple[Habit, Hole]]:
    """At most one from a hole, as it stood once the mistake was made. One match in four has three seats."""
    for number in count():
        players = [partial(choose, level) for level in LEVELS[: 3 if number % 4 == 3 else 2]]
        for hole in play_match(variant, players, f"puzzles {seed}/{number}").holes:
            played = positions(hole)
            mistakes = zip(review_hole(hole).verdicts, played, played[1:], strict=False)
            for verdict, before, after in sorted(mistakes, key=lambda each: -each[0].lost):
                if verdict.habit and makes_a_puzzle(view(before, before.seat), verdict.played):
                    yield verdict.habit, after
                    break

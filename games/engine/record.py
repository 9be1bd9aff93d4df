"""The match record: writing it, and replaying it under the rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from games.engine.cards import Cards, card_codes, parse_cards
from games.engine.hole import Hole, deal, play
from games.engine.house_rules import RULES, HouseRuleError, house_rules, with_house_rules
from games.engine.moves import Move, parse_move
from games.engine.results import Scores, add_up, reaches_target
from games.engine.variants import NINE, SEATS, SIX, VARIANTS, Variant

FORMAT = 1  # still written for the tables that it always held, so that older readers can read them
FORMAT_WITH_RULES = 2
_FORMAT_1_TABLES = {(SIX, 2), (SIX, 3), (SIX, 4), (NINE, 2)}
STAND_IN_KEY = "stand_in"  # in a hole
MOST_MOVES = 2000  # in a hole; far past real play, and the cost of a replay grows with its square

T = TypeVar("T")


class RecordError(ValueError):
    """The record is broken, or breaks the rules. The message says where."""


class Record(NamedTuple):
    variant: Variant
    seats: tuple[str, ...]
    holes: tuple[Hole, ...]  # each played to its end

    @property
    def totals(self) -> Scores:
        return add_up([hole.scores for hole in self.holes], len(self.seats))


def write_hole(hole: Hole) -> dict[str, Any]:
    """A hole still in play has no scores, and must never leave the server."""
    written = {
        "deck": card_codes(hole.deck),
        "reshuffles": [card_codes(stock) for stock in hole.reshuffles],
        "moves": [str(move) for move in hole.moves],
    }
    return {**written, "scores": list(hole.scores)} if hole.over else written


def write_record(record: Record) -> dict[str, Any]:
    return assemble_record(record.variant, record.seats, [write_hole(hole) for hole in record.holes])


def assemble_record(
    variant: Variant, seats: Sequence[str], holes: Sequence[Mapping[str, Any]]
) -> dict[str, Any]:
    """From finished holes that are written already. Their moves are not replayed."""
    rules = house_rules(variant)
    return {
        "format": FORMAT if (variant, len(seats)) in _FORMAT_1_TABLES else FORMAT_WITH_RULES,
        "variant": variant.key,
        **({"rules": rules} if rules else {}),
        "seats": list(seats),
        "holes": list(holes),
        "totals": list(add_up([_list(hole, "scores", int) for hole in holes], len(seats))),
    }


def read_record(written: object) -> Record:
    """Replay a record parsed from JSON, and check its scores."""
    if not isinstance(written, dict):
        raise RecordError("a record is a JSON object")
    if written.get("format") not in (FORMAT, FORMAT_WITH_RULES) or written["format"] is True:
        raise RecordError(f"'format' must be {FORMAT} or {FORMAT_WITH_RULES}")
    variant, seats = _read_rules(written), tuple(_list(written, "seats", str))
    if len(seats) not in SEATS:
        raise RecordError(f"{variant.key!r} is not played with {len(seats)} in 'seats'")
    if written["format"] == FORMAT and (variant, len(seats)) not in _FORMAT_1_TABLES:
        raise RecordError(
            f"'format' must be {FORMAT_WITH_RULES} for {variant.key!r} with {len(seats)} in 'seats'"
        )
    holes = tuple(
        read_finished_hole(variant, len(seats), number, hole)
        for number, hole in enumerate(_list(written, "holes", dict), start=1)
    )
    _check_target(variant, holes)
    record = Record(variant, seats, holes)
    if not _same_numbers(written.get("totals"), record.totals):
        raise RecordError(f"'totals' should be {list(record.totals)}")
    return record


def read_finished_hole(variant: Variant, seats: int, number: int, written: Mapping[str, Any]) -> Hole:
    hole = read_hole(variant, seats, number, written)[-1]
    if not hole.over:
        raise RecordError(f"hole {number}: the moves stop after move {len(hole.moves)}, before the hole ends")
    if not _same_numbers(written.get("scores"), hole.scores):
        raise RecordError(f"hole {number}: 'scores' should be {list(hole.scores)}")
    return hole


def read_stand_in_moves(number: int, written: Mapping[str, Any]) -> list[int]:
    """Of a hole that has been read already: which moves the computer made for a person, counted from 0."""
    marked, moves = written.get(STAND_IN_KEY, []), range(len(written["moves"]))
    if not isinstance(marked, list) or not all(type(move) is int and move in moves for move in marked):
        raise RecordError(f"hole {number}: '{STAND_IN_KEY}' must list indexes of 'moves', from 0")
    return marked


def read_hole(variant: Variant, seats: int, number: int, written: Mapping[str, Any]) -> list[Hole]:
    """Replay a hole, finished or not: the deal, then the position after each move."""
    try:
        deck = parse_cards(codes := _list(written, "deck", str))
        stocks = [
            parse_cards(_items(stock, "reshuffles", str)) for stock in _list(written, "reshuffles", list)
        ]
        moves = _list(written, "moves", str)
        if len(moves) > MOST_MOVES:
            raise ValueError(f"it has more than {MOST_MOVES:,} moves")
        if sorted(codes) != sorted(card_codes(cards := variant.deck_for(seats))):
            raise ValueError(f"'deck' is not the {len(cards)} cards of {variant.key!r}")
    except ValueError as fault:
        raise RecordError(f"hole {number}: {fault}") from None
    replayed = [deal(variant, seats, number, deck)]
    try:
        replayed.extend(_replay(replayed[0], map(parse_move, moves), iter(stocks)))
    except ValueError as fault:
        raise RecordError(f"hole {number}, move {len(replayed)}: {fault}") from None
    if len(replayed[-1].reshuffles) != len(stocks):
        raise RecordError(f"hole {number}: 'reshuffles' holds a stock that was never needed")
    return replayed


def positions(hole: Hole) -> list[Hole]:
    """Every position that led to `hole`. Move i was played from position i."""
    dealt = deal(hole.variant, hole.seats, hole.leader + 1, hole.deck)
    return [dealt, *_replay(dealt, iter(hole.moves), iter(hole.reshuffles))]


def _read_rules(written: Mapping[str, Any]) -> Variant:
    key, rules = written.get("variant"), written.get("rules", {})
    game = VARIANTS.get(key) if isinstance(key, str) else None
    if game is None:
        raise RecordError(f"'variant' must be {' or '.join(VARIANTS)}")
    if written["format"] == FORMAT:
        # Format 1 leaves a key that it does not know to its writer, but must not lose a house rule.
        if isinstance(rules, dict) and (named := [name for name in RULES if name in rules]):
            raise RecordError(f"'format' must be {FORMAT_WITH_RULES} for the house rule '{named[0]}'")
        return game
    try:
        return with_house_rules(game, rules)
    except HouseRuleError as fault:
        raise RecordError(str(fault)) from None


def _check_target(variant: Variant, holes: Sequence[Hole]) -> None:
    totals: list[Scores] = []
    for number, hole in enumerate(holes[:-1], start=1):
        totals = [add_up([*totals, hole.scores], hole.seats)]
        if reaches_target(variant, totals[0]):
            raise RecordError(f"hole {number + 1}: the match ended when hole {number} reached 'target'")


def _replay(hole: Hole, moves: Iterator[Move], stocks: Iterator[Cards]) -> Iterator[Hole]:
    def recorded_shuffle(discards: Cards) -> Cards:
        stock = next(stocks, ())
        if sorted(stock) != sorted(discards):
            raise ValueError("the next stock in 'reshuffles' is not the discards less the top one")
        return stock

    for move in moves:
        hole = play(hole, move, recorded_shuffle)
        yield hole


def _same_numbers(written: object, expected: Scores) -> bool:
    """To Python, true is 1."""
    return isinstance(written, list) and written == list(expected) and bool not in map(type, written)


def _list(written: Mapping[str, Any], key: str, kind: type[T]) -> list[T]:
    return _items(written.get(key), key, kind)


def _items(value: object, key: str, kind: type[T]) -> list[T]:
    if not isinstance(value, list) or not all(isinstance(item, kind) for item in value):
        raise RecordError(f"'{key}' is missing or is not a list of the right kind")
    return value

"""The bot protocol: a view as one line of JSON."""

import json
from collections.abc import Collection
from typing import Any

from games.engine.cards import JOKER, JOKERS, RANKS, SUITS, Card
from games.engine.grids import Grid
from games.engine.hole import Phase, Source, moves_for
from games.engine.house_rules import HouseRuleError, with_house_rules
from games.engine.variants import SEATS, VARIANTS, Variant
from games.engine.view import View

# The protocol has no suits, and no player looks at them.
_CARDS = {rank: Card(rank, SUITS[0]) for rank in RANKS} | {JOKER: JOKERS[0]}
LONGEST_LINE = 1024 * 1024  # bytes
_COUNTS = range(1_000_000)
_TOTALS = range(-1_000_000, 1_000_000)


class ProtocolError(ValueError):
    """The line is not a view in which the seat can move."""


def read_view(line: str | bytes) -> View:
    if len(line) > LONGEST_LINE:
        raise ProtocolError("it is longer than 1 MB, which no view is")
    try:
        written = json.loads(line)
    except (ValueError, RecursionError):
        raise ProtocolError("this is not JSON") from None
    if not isinstance(written, dict):
        raise ProtocolError("a view is a JSON object")
    game = VARIANTS[_word(written.get("variant"), "variant", VARIANTS)]
    try:
        variant = with_house_rules(game, written.get("rules", {}))
    except HouseRuleError as fault:
        raise ProtocolError(str(fault)) from None
    grids = tuple(_grid(variant, grid) for grid in _list(written.get("grids"), "grids"))
    if len(grids) not in SEATS:
        raise ProtocolError(f"{variant.name} is not played with {len(grids)} in 'grids'")
    seats = range(len(grids))
    held, source, out = written.get("held"), written.get("source"), written.get("out")
    view = View(
        variant=variant,
        phase=Phase(_word(written.get("phase"), "phase", (Phase.SETUP, Phase.DRAW, Phase.PLACE))),
        seat=_number(written.get("seat"), "seat", seats),
        grids=grids,
        discards=tuple(
            _card(variant, rank, "discards") for rank in _list(written.get("discards"), "discards")
        ),
        stock=_number(written.get("stock"), "stock", _COUNTS),
        held=None if held is None else _card(variant, held, "held"),
        source=None if source is None else Source(_word(source, "source", tuple(Source))),
        out=None if out is None else _number(out, "out", seats),
        turns=_number(written.get("turns"), "turns", _COUNTS),
        legal=(),
        totals=tuple(_number(total, "totals", _TOTALS) for total in _list(written.get("totals"), "totals")),
        holes_left=_number(written.get("holes_left"), "holes_left", _COUNTS),
    )
    _check_position(view)
    legal = moves_for(variant, view.phase, view.source, view.face_down)
    if sorted(map(str, _list(written.get("legal"), "legal"))) != sorted(map(str, legal)):
        raise ProtocolError(f"'legal' should be {json.dumps([str(move) for move in legal])}")
    return view._replace(legal=legal)


def _check_position(view: View) -> None:
    placing = view.phase is Phase.PLACE
    unseen = view.unseen()
    if (view.held is not None) != placing or (view.source is not None) != placing:
        raise ProtocolError("'held' and 'source' are given in the place phase, and only then")
    if view.phase is Phase.SETUP and not view.variant.opening_flips:
        raise ProtocolError(f"{view.variant.name} has no setup phase with this 'opening'")
    if not view.discards and view.source is not Source.DISCARD:
        raise ProtocolError("'discards' is empty")
    if not view.face_down or view.out == view.seat:
        raise ProtocolError("this seat has gone out, so it has no move")
    if len(view.totals) != len(view.grids):
        raise ProtocolError("'totals' needs one number for each grid")
    if min(unseen.values()) < 0 or sum(unseen.values()) < sum(grid.count(None) for grid in view.grids):
        raise ProtocolError("there are more cards than the deck holds")


def _grid(variant: Variant, written: object) -> Grid:
    if not isinstance(written, list) or len(written) != variant.slots:
        raise ProtocolError(f"each of 'grids' must be a list of {variant.slots} cards")
    return tuple(None if rank is None else _card(variant, rank, "grids") for rank in written)


def _card(variant: Variant, rank: object, key: str) -> Card:
    if rank == JOKER and not variant.jokers:
        raise ProtocolError(f"'{key}' has a joker, but the rule 'jokers' is false")
    return _CARDS[_word(rank, key, list(variant.ranks))]


def _word(value: object, key: str, words: Collection[str]) -> str:
    if not isinstance(value, str) or value not in words:
        raise ProtocolError(f"'{key}' takes {', '.join(words)}, not {value!r:.20}")
    return value


def _number(value: object, key: str, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise ProtocolError(
            f"'{key}' takes whole numbers from {allowed[0]} to {allowed[-1]}, not {value!r:.20}"
        )
    return value


def _list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise ProtocolError(f"'{key}' is missing or is not a list")
    return value

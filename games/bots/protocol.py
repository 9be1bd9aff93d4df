"""The bot protocol: a view as one line of JSON."""

import json
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt, ValidationError

from games.engine.cards import ALL_RANKS, JOKER, JOKERS, RANKS, SUITS, Card
from games.engine.grids import Grid
from games.engine.house_rules import HouseRuleError, with_house_rules
from games.engine.moves import DISCARD, KNOCK, SWAPS, Phase, Source, moves_for
from games.engine.turns import Turn
from games.engine.variants import SEATS, VARIANTS
from games.engine.view import View

LONGEST_LINE = 1024 * 1024  # bytes
# The protocol has no suits, and no player looks at them.
_CARDS = {rank: Card(rank, SUITS[0]) for rank in RANKS} | {JOKER: JOKERS[0]}

_Game = Literal[*VARIANTS]  # type: ignore[valid-type]
_Rank = Literal[*ALL_RANKS]  # type: ignore[valid-type]
_Count = Annotated[StrictInt, Field(ge=0, lt=1_000_000)]
_Total = Annotated[StrictInt, Field(ge=-1_000_000, lt=1_000_000)]


class ProtocolError(ValueError):
    """The line is not a view in which the seat can move."""


class _WrittenTurn(BaseModel):
    seat: _Count
    source: Literal["stock", "discard", "knock"]
    slot: _Count | None = None
    discarded: _Rank | None = None


class _WrittenView(BaseModel):
    variant: _Game
    rules: Any = {}  # the engine checks these
    phase: Literal["setup", "draw", "place"]
    seat: _Count
    grids: list[list[_Rank | None]] = Field(min_length=SEATS[0], max_length=SEATS[-1])
    discards: list[_Rank]
    stock: _Count
    held: _Rank | None = None
    source: Literal["stock", "discard"] | None = None  # an enum's error would quote a value of any depth
    out: _Count | None = None
    turns: _Count
    legal: list[str]
    totals: list[_Total]
    holes_left: _Count
    history: list[_WrittenTurn] | None = None


def read_view(line: str | bytes) -> View:
    written = _parse(line)
    try:
        variant = with_house_rules(VARIANTS[written.variant], written.rules)
    except HouseRuleError as fault:
        raise ProtocolError(str(fault)) from None
    view = View(
        variant=variant,
        phase=Phase(written.phase),
        seat=written.seat,
        grids=tuple(
            Grid.showing((_CARDS[rank] if rank else None for rank in grid), variant.columns)
            for grid in written.grids
        ),
        discards=tuple(_CARDS[rank] for rank in written.discards),
        stock=written.stock,
        held=_CARDS[written.held] if written.held else None,
        source=Source(written.source) if written.source else None,
        out=written.out,
        turns=written.turns,
        legal=(),
        totals=tuple(written.totals),
        holes_left=written.holes_left,
    )
    _check_seats(view)
    _check_cards(view)
    if variant.played_face_down:
        view = _with_history(view, written.history)
    _check_turn(view)
    legal = moves_for(variant, view.phase, view.source, view.face_down, view.out)
    if sorted(written.legal) != sorted(map(str, legal)):
        raise ProtocolError(f"'legal' should be {json.dumps([str(move) for move in legal])}")
    return view._replace(legal=legal)


def _parse(line: str | bytes) -> _WrittenView:
    if len(line) > LONGEST_LINE:
        raise ProtocolError("it is longer than 1 MB, which no view is")
    try:
        parsed = json.loads(line)  # pydantic's own parser refuses a byte-order mark
    except (ValueError, RecursionError):
        raise ProtocolError("this is not JSON") from None
    if not isinstance(parsed, dict):
        raise ProtocolError("a view is a JSON object")
    try:
        return _WrittenView.model_validate(parsed)
    except ValidationError as faults:
        first = faults.errors()[0]
        key, *indexes = first["loc"]
        told = "Input should be a JSON object" if first["type"] == "model_type" else first["msg"]
        raise ProtocolError(f"'{key}'{''.join(f'[{index}]' for index in indexes)}: {told}") from None


def _with_history(view: View, written: list[_WrittenTurn] | None) -> View:
    """It says who knows which card. Each turn gets only what a player reads from it."""
    if written is None:
        raise ProtocolError(f"{view.variant.key!r} needs 'history'")
    slots = tuple(range(view.variant.slots))
    secret, exposed = [set(view.variant.looked_at) for _ in view.grids], [set[int]() for _ in view.grids]
    history = []
    for number, each in enumerate(written):
        history.append(turn := _read_turn(view, number, each))
        if turn.slot is not None:
            gains, loses = (secret, exposed) if turn.source is Source.STOCK else (exposed, secret)
            gains[turn.seat].add(turn.slot)
            loses[turn.seat].discard(turn.slot)
    knocked = [turn.seat for turn in history if turn.move == KNOCK]
    if knocked != ([] if view.out is None else [view.out]):
        raise ProtocolError("'out' must be the one seat that knocked in 'history', or null if none has")
    if knocked and not view.variant.last_round:
        raise ProtocolError("the knock in 'history' ended the hole, since the rule 'last_round' is false")
    for seat, grid in enumerate(view.grids):
        known = exposed[seat] | secret[seat] if seat == view.seat else exposed[seat]
        if known != {slot for slot in slots if grid[slot]}:
            raise ProtocolError(f"by 'history', 'grids'[{seat}] should show the slots {sorted(known)}")
    grids = (
        replace(
            grid, face_down=slots, secret=tuple(sorted(secret[seat])), exposed=tuple(sorted(exposed[seat]))
        )
        for seat, grid in enumerate(view.grids)
    )
    return view._replace(grids=tuple(grids), history=tuple(history))


def _read_turn(view: View, number: int, written: _WrittenTurn) -> Turn:
    if written.discarded and written.discarded not in view.variant.ranks:
        raise ProtocolError("'history' has a joker, but the rule 'jokers' is false")
    knocks, slot = written.source == "knock", written.slot
    allowed = {
        "knock": [None],
        "discard": [*range(view.variant.slots)],
        "stock": [None, *range(view.variant.slots)],
    }
    if (
        written.seat >= len(view.grids)
        or slot not in allowed[written.source]
        or knocks == bool(written.discarded)
    ):
        raise ProtocolError(f"'history'[{number}] is not a turn at this table")
    return Turn(
        number=number,
        seat=written.seat,
        move=KNOCK if knocks else DISCARD if slot is None else SWAPS[slot],
        source=None if knocks else Source(written.source),
        held=None,
        beneath=None,
        stock=0,
        thrown=_CARDS[written.discarded] if written.discarded else None,
        slot=slot,
        grid=view.grids[written.seat],
        goes_out=knocks,
        reshuffles=False,
    )


def _check_seats(view: View) -> None:
    seats = len(view.grids)
    for key, seat in (("seat", view.seat), ("out", view.out)):
        if seat is not None and seat >= seats:
            raise ProtocolError(f"'{key}' is {seat}, but the seats are 0 to {seats - 1}")
    if len(view.totals) != seats:
        raise ProtocolError("'totals' needs one number for each grid")


def _check_cards(view: View) -> None:
    if any(len(grid) != view.variant.slots for grid in view.grids):
        raise ProtocolError(f"each of 'grids' must be a list of {view.variant.slots} cards")
    in_grids = [card for grid in view.grids for card in grid]
    for key, cards in (("grids", in_grids), ("discards", view.discards), ("held", [view.held])):
        if _CARDS[JOKER] in cards and not view.variant.jokers:
            raise ProtocolError(f"'{key}' has a joker, but the rule 'jokers' is false")
    unseen = view.unseen().values()
    if min(unseen) < 0 or sum(unseen) < in_grids.count(None):
        raise ProtocolError("there are more cards than the deck holds")
    if not any(unseen) and view.source is not Source.STOCK:
        raise ProtocolError("no card is left for the stock")


def _check_turn(view: View) -> None:
    placing = view.phase is Phase.PLACE
    if (view.held is not None) != placing or (view.source is not None) != placing:
        raise ProtocolError("'held' and 'source' are given in the place phase, and only then")
    if view.phase is Phase.SETUP and not view.variant.opening_flips:
        cause = "" if view.variant.played_face_down else " with this 'opening'"
        raise ProtocolError(f"{view.variant.key!r} has no setup phase{cause}")
    if not view.discards and view.source is not Source.DISCARD:
        raise ProtocolError("'discards' is empty")
    if not view.face_down or view.out == view.seat:
        raise ProtocolError("this seat has gone out, so it has no move")

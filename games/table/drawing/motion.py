"""What the browser has not yet seen, step by step, for it to act out before it shows the new table.

Each step names the cards that show once it is done, so no rule has to live in JavaScript.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from django.template.loader import render_to_string

from games.engine.cards import Card
from games.engine.grids import Grid
from games.engine.moves import Phase, Verb
from games.engine.scoring import score
from games.engine.turns import Turn
from games.engine.variants import Variant
from games.engine.view import View
from games.table.drawing.cards import seen_by, subtotal, sums
from games.table.drawing.talk import Said
from games.words.cards import seen_by_tag
from games.words.names import Name
from games.words.phrases import signed
from games.words.turns import caption, mover, tell_deal, tell_knock, tell_showing, tell_shown, tell_turn

Step = dict[str, Any]


def progress(view: View) -> str:
    """The hole, then how many turns each seat has finished in it, with its opening flips."""
    counts = Counter(turn.seat for turn in view.history)
    return "-".join(map(str, [view.number, *(counts[seat] for seat in range(len(view.grids)))]))


def steps(view: View, names: Sequence[Name], seen: str, answer: Said | None = None) -> list[Step]:
    """Since the `progress` that was seen. Someone who has missed more than a round gets the table at once."""
    try:
        number, *counts = map(int, seen.split("-"))
    except ValueError:
        return []
    dealt = number == view.number - 1
    unseen = _unseen(view.history, [] if dealt else counts)
    turns_missed = sum(turn.move.verb is not Verb.FLIP for turn in unseen)
    if not (dealt or number == view.number) or turns_missed > len(names) + 1:
        return []
    acted = [_deal(view)] if dealt else []
    for turn in unseen:
        acted.append(_turn(view, turn, names[turn.seat]))
        if answer and turn.goes_out:
            acted.append({"act": "say", "html": render_to_string("table/said.html", {"said": answer})})
    if unseen and view.phase is Phase.OVER:
        acted += _showdown(view, names) if view.variant.played_face_down else [_reveal(view)]
    return acted


def _unseen(history: Sequence[Turn], seen_by_seat: list[int]) -> list[Turn]:
    to_skip, unseen = Counter(dict(enumerate(seen_by_seat))), []
    for turn in history:
        to_skip[turn.seat] -= 1
        if to_skip[turn.seat] < 0:
            unseen.append(turn)
    return unseen


def _deal(view: View) -> Step:
    assert view.dealt
    return {
        "act": "deal",
        "number": view.number,
        "text": tell_deal(view.number),
        "grids": [
            _grid(view.variant, grid, own=seat == view.seat) for seat, grid in enumerate(view.dealt.grids)
        ],
        "discard": _code(view.dealt.discard),
        "stock": view.dealt.stock,
    }


def _turn(view: View, turn: Turn, owner: Name) -> Step:
    variant, name = view.variant, mover(owner, turn.by_stand_in)
    # A caption stays on the table, so it names only what the log may.
    as_logged = next(each for each in view.log() if each.number == turn.number)
    return {
        "act": {Verb.FLIP: "flip", Verb.KNOCK: "knock"}.get(turn.move.verb, "turn"),
        "text": tell_turn(variant, turn, owner, spoken=True),
        "caption": tell_knock(name) if turn.move.verb is Verb.KNOCK else caption(as_logged),
        "seat": turn.seat,
        "name": str(name),
        "standIn": turn.by_stand_in,
        "source": turn.source,
        "held": _code(turn.held),
        "beneath": _code(turn.beneath),
        "stock": turn.stock,
        "swaps": turn.move.verb is Verb.SWAP,
        "slot": turn.slot,
        "thrown": _code(turn.thrown),
        "grid": _grid(variant, turn.grid, own=turn.seat == view.seat),
        "out": turn.goes_out,
    }


def _reveal(view: View) -> Step:
    grids = [_grid(view.variant, *each) for each in zip(view.grids, view.penalties(), strict=True)]
    return {"act": "reveal", "grids": grids}


def _showdown(view: View, names: Sequence[Name]) -> Iterator[Step]:
    """Each seat counts out its cards. The one that knocked comes last, to see whether it was right."""
    assert view.out is not None
    seats, paid = len(names), view.penalties()
    for seat in ((view.out + 1 + step) % seats for step in range(seats)):
        grid = view.grids[seat]
        so_far = (score(view.variant, grid.hiding(range(slot + 1, len(grid)))) for slot in range(len(grid)))
        yield {
            "act": "show",
            "seat": seat,
            "caption": tell_showing(names[seat]),
            "counts": [signed(scored.total) for scored in so_far],
            "text": tell_shown(names[seat], view.scorecard[-1][seat]),
            "grid": _grid(view.variant, grid, paid[seat]),
        }


def _grid(variant: Variant, grid: Grid, penalty: int = 0, *, own: bool = False) -> Step:
    added = sums(variant, grid, penalty)
    seen = [seen_by(variant, grid, slot) for slot in range(len(grid))]
    tags = {"seenBy": seen, "tags": [each and seen_by_tag(each, own=own) for each in seen]}
    return {
        **(tags if variant.played_face_down else {}),
        "cards": [_code(card) for card in grid],
        "sums": [signed(column.points) for column in added.columns],
        "cancelled": [column.cancelled for column in added.columns],
        "ticked": sorted(added.ticked),
        "extras": added.extras,
        "points": subtotal(variant, grid, penalty),
    }


def _code(card: Card | None) -> str | None:
    return str(card) if card else None

"""The table's buttons: what each would do now, and what to know before pressing it."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.grids import cancels, column_of, column_points, with_card
from games.engine.hole import Phase, Source
from games.engine.moves import DISCARD, DISCARDS, DRAW, FLIPS, SWAPS, TAKE, Move, Verb
from games.engine.view import View
from games.play.table import KEEP, NEXT_HOLE, PUT_BACK, discard_needs_flip
from games.table.drawing import card_name, place_name, signed


class Button(NamedTuple):
    label: str
    move: str  # what it sends; the nearest thing to it when it is not lit
    lit: bool
    card: Card | None = None
    warning: str = ""  # that it goes out, or ends the hole
    preview: str = ""  # what the column would show afterwards
    hinted: bool = False
    cancelled: bool = False
    # It changes nothing that the player's next choice depends on, so that press need not wait.
    foreseen: bool = False


class Controls(NamedTuple):
    stock: Button
    pile: Button
    slots: list[Button]
    action: Button  # Discard, Put back, Keep it or Next Hole


def controls(view: View, throwing: bool, hinted: Move | None) -> Controls:
    action = _action(view, throwing, hinted)
    may_draw = DRAW in view.legal
    stock = Button(f"Stock, {view.stock} cards", str(DRAW), may_draw, hinted=may_draw and hinted == DRAW)
    slots = [_slot(view, slot, throwing, hinted) for slot in range(view.variant.slots)]
    return Controls(stock, _pile(view, throwing, hinted, action), slots, action)


def warning(view: View, move: Move) -> str:
    if view.ends_hole(move):
        return "Ends hole"
    return "Goes out" if view.goes_out(move) else ""


def _action(view: View, throwing: bool, hinted: Move | None) -> Button:
    if view.phase is Phase.OVER:
        return Button("Next Hole", NEXT_HOLE, view.holes_left > 0)
    hints_discard = hinted is not None and hinted.verb is Verb.DISCARD
    if throwing:
        return Button("Keep it", KEEP, True, foreseen=True, hinted=hinted is not None and not hints_discard)
    if view.source is Source.DISCARD:
        return Button("Put back", PUT_BACK, bool(view.legal), foreseen=True, hinted=hinted == DRAW)
    if DISCARD in view.legal:
        return Button("Discard", str(DISCARD), True, warning=warning(view, DISCARD), hinted=hints_discard)
    return Button(
        "Discard", str(DISCARD), discard_needs_flip(view.legal), foreseen=True, hinted=hints_discard
    )


def _pile(view: View, throwing: bool, hinted: Move | None, action: Button) -> Button:
    """With a card in hand, pressing the pile lays the card on it."""
    top = view.held if throwing else view.discards[-1] if view.discards else None
    label = f"Discard pile, {card_name(top) if top else 'empty'}"
    if view.phase is Phase.PLACE and not throwing:
        return action._replace(label=f"{label}. {action.label}", card=top, hinted=False)
    return Button(label, str(TAKE), TAKE in view.legal, top, hinted=hinted == TAKE, foreseen=True)


def _slot(view: View, slot: int, throwing: bool, hinted: Move | None) -> Button:
    move = (FLIPS if view.phase is Phase.SETUP else DISCARDS if throwing else SWAPS)[slot]
    card = view.grid[slot]
    button = Button(
        label=place_name(slot, card),
        move=str(move),
        lit=move in view.legal,
        card=card,
        hinted=move == hinted,
        cancelled=cancels(column_of(view.grid, slot)),
        foreseen=view.phase is Phase.SETUP,
    )
    if not button.lit or view.held is None:
        return button
    preview = "" if throwing else _preview(view, slot, view.held)
    return button._replace(warning=warning(view, move), preview=preview)


def _preview(view: View, slot: int, held: Card) -> str:
    column = column_of(with_card(view.grid, slot, held), slot)
    return "cancels" if cancels(column) else f"shows {signed(column_points(column))}"

"""The table's buttons: what each would do now, and what to know before pressing it."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.grids import with_card
from games.engine.hole import Phase, Source
from games.engine.moves import DISCARD, DISCARDS, DRAW, FLIPS, SWAPS, TAKE, Move, Verb
from games.engine.scoring import OUT_PENALTY, score
from games.engine.view import View
from games.play.presses import KEEP, NEXT_HOLE, PUT_BACK, THROW, flip_opener, moves_on_offer
from games.table.drawing import Button, Place, pile_place, signed, sums

_RISKS = {"ten": f"risks\N{NO-BREAK SPACE}+{OUT_PENALTY}", "double": "risks double"}


class Controls(NamedTuple):
    stock: Place
    pile: Place
    slots: tuple[Button, ...]
    action: Button  # Discard, Put back, Keep it or Next Hole
    other_action: Button | None  # where a discard may turn up a card or not, the other way to discard

    @property
    def action_undoes(self) -> bool:
        return self.action.move in (PUT_BACK, KEEP)


def controls(view: View, awaiting_flip: bool, hinted: Move | None) -> Controls:
    offered = moves_on_offer(view, awaiting_flip)
    action = _action(view, offered, awaiting_flip, hinted)
    draw = Button("stock", str(DRAW), DRAW in offered, hinted=DRAW in offered and hinted == DRAW)
    moves = FLIPS if view.phase is Phase.SETUP else DISCARDS if awaiting_flip else SWAPS
    return Controls(
        stock=Place(f"Stock, {view.stock} cards", None, button=draw),
        pile=_pile(view, awaiting_flip, hinted, action),
        slots=tuple(_slot(view, move, move in offered, hinted) for move in moves[: view.variant.slots]),
        action=action,
        other_action=_other_action(view, awaiting_flip, hinted),
    )


def _warning(view: View, move: Move) -> str:
    if view.goes_out(move) and view.variant.out_penalty in _RISKS:
        return f"{'Ends hole' if view.ends_hole(move) else 'Goes out'}, {_RISKS[view.variant.out_penalty]}"
    if view.ends_hole(move):
        return "Ends hole"
    return "Goes out" if view.goes_out(move) else ""


def _action(view: View, offered: list[Move], awaiting_flip: bool, hinted: Move | None) -> Button:
    def button(label: str, move: str) -> Button:
        return Button("main-action", move, label=label, predictable=True)

    if view.phase is Phase.OVER:
        return button("Next Hole", NEXT_HOLE)._replace(lit=view.holes_left > 0, predictable=False)
    hints_discard = hinted is not None and hinted.verb is Verb.DISCARD
    if awaiting_flip:
        return button("Keep it", KEEP)._replace(hinted=hinted is not None and not hints_discard)
    if view.source is Source.DISCARD and offered:
        return button("Put back", PUT_BACK)._replace(hinted=hinted == DRAW)
    hints_it = hinted == DISCARD if view.variant.may_flip else hints_discard
    discard = button("Discard", str(DISCARD))._replace(lit=DISCARD in offered, hinted=hints_it)
    if DISCARD in view.legal:  # it ends the turn at once
        return discard._replace(warning=_warning(view, DISCARD), predictable=False)
    return discard


def _other_action(view: View, awaiting_flip: bool, hinted: Move | None) -> Button | None:
    if not view.variant.may_flip or view.phase is Phase.OVER:
        return None
    if awaiting_flip:
        return Button(
            "other-action",
            str(DISCARD),
            DISCARD in view.legal,
            label="Turn none",
            warning=_warning(view, DISCARD),
            hinted=hinted == DISCARD,
        )
    lit = flip_opener(view) == THROW
    return Button(
        "other-action", THROW, lit, label="Discard and turn", hinted=hinted in DISCARDS, predictable=True
    )


def _pile(view: View, awaiting_flip: bool, hinted: Move | None, action: Button) -> Place:
    """With a card in hand, pressing the pile lays the card on it."""
    pile = pile_place(view.held if awaiting_flip else view.discards[-1] if view.discards else None)
    if view.phase is Phase.PLACE and view.legal and not awaiting_flip:
        label, button = f"{pile.label}. {action.label}", action._replace(id="pile", hinted=False)
        return pile._replace(label=label, in_play=True, button=button)
    take = Button("pile", str(TAKE), TAKE in view.legal, hinted=hinted == TAKE, predictable=True)
    return pile._replace(in_play=True, button=take)


def _slot(view: View, move: Move, lit: bool, hinted: Move | None) -> Button:
    warning = preview = ""
    if lit and view.held and move.slot is not None:
        warning = _warning(view, move)
        if move.verb is Verb.SWAP:
            preview = _preview(view, move.slot, view.held)
    return Button(
        id=f"slot-{move.slot}",
        move=str(move),
        lit=lit,
        warning=warning,
        preview=preview,
        hinted=move == hinted,
        predictable=view.phase is Phase.SETUP,
    )


def _preview(view: View, slot: int, held: Card) -> str:
    """It speaks of the column alone, unless the swap changes what is scored outside it."""
    variant, grid = view.variant, with_card(view.grid, slot, held)
    was, now = sums(variant, view.grid), sums(variant, grid)
    if kinds := [line.kind for line in score(variant, grid).cancelled_at(slot) if line.kind != "column"]:
        return f"{kinds[0]} cancels"
    if (was.ticked, was.extras) != (now.ticked, now.extras):
        return f"grid shows {signed(now.total)}"
    return f"column {now.columns[slot % variant.columns].told}"

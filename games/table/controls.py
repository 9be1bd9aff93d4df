"""The table's buttons: what each would do now, and what to know before pressing it."""

from typing import NamedTuple

from games.engine.cards import RANK_NAMES, Card
from games.engine.grids import with_card
from games.engine.hole import Phase, Source
from games.engine.moves import DISCARD, DISCARDS, DRAW, FLIPS, SWAPS, TAKE, Move, Verb
from games.engine.scoring import OUT_PENALTY, score
from games.engine.view import View
from games.play.presses import KEEP, NEXT_HOLE, PUT_BACK, THROW, flip_opener, moves_on_offer
from games.table.drawing import Button, Place, column_sum, pile_place, signed, ticked_slots

LEFT, RIGHT = "left-action", "right-action"  # the ids of the buttons in the bar
_RISKS = {"ten": f"risks\N{NO-BREAK SPACE}+{OUT_PENALTY}", "double": "risks double"}


class Controls(NamedTuple):
    stock: Place
    pile: Place
    slots: tuple[Button, ...]
    actions: tuple[Button, ...]  # in the bar, from left to right


def controls(view: View, awaiting_flip: bool, hinted: Move | None) -> Controls:
    offered = moves_on_offer(view, awaiting_flip)
    draw = Button("stock", str(DRAW), DRAW in offered, hinted=DRAW in offered and hinted == DRAW)
    take = Button("pile", str(TAKE), TAKE in offered, hinted=hinted == TAKE, predictable=True)
    moves = FLIPS if view.phase is Phase.SETUP else DISCARDS if awaiting_flip else SWAPS
    actions = _actions(view, offered, awaiting_flip, hinted, draw, take)
    return Controls(
        stock=Place(f"Stock, {view.stock} cards", None, button=draw),
        pile=_pile(view, awaiting_flip, take, actions),
        slots=tuple(_slot(view, move, move in offered, hinted) for move in moves[: view.variant.slots]),
        actions=actions,
    )


def _warning(view: View, move: Move) -> str:
    """Once a seat is out, every move is alike, and the prompt says so."""
    if not view.goes_out(move):
        return ""
    warning, risk = "Ends hole" if view.ends_hole(move) else "Goes out", _RISKS.get(view.variant.out_penalty)
    return f"{warning}, {risk}" if risk else warning


def _actions(
    view: View, offered: list[Move], awaiting_flip: bool, hinted: Move | None, draw: Button, take: Button
) -> tuple[Button, ...]:
    """Draw and Take keep their places, so that a second tap on either never ends the turn."""
    if view.phase is Phase.OVER:
        return (Button(LEFT, NEXT_HOLE, lit=view.holes_left > 0, label="Next Hole"),)
    draw, take = draw._replace(id=LEFT, label="Draw"), take._replace(id=RIGHT, label="Take")
    if take.lit:
        return draw, take._replace(label=f"Take the {RANK_NAMES[view.discards[-1].rank]}")
    if view.held is None:
        return draw, take
    if view.source is Source.DISCARD:
        put_back = Button(LEFT, PUT_BACK, bool(offered), label="Put back", predictable=True)
        return put_back._replace(hinted=hinted == DRAW), take
    other = _other_discard(view, awaiting_flip, hinted) if view.variant.may_flip else draw
    return other, _discard(view, offered, awaiting_flip, hinted)


def _discard(view: View, offered: list[Move], awaiting_flip: bool, hinted: Move | None) -> Button:
    hints_discard = hinted is not None and hinted.verb is Verb.DISCARD
    if awaiting_flip:
        hints_swap = hinted is not None and not hints_discard
        return Button(RIGHT, KEEP, label="Undo discard", hinted=hints_swap, predictable=True)
    hints_it = hinted == DISCARD if view.variant.may_flip else hints_discard
    discard = Button(RIGHT, str(DISCARD), DISCARD in offered, label="Discard", hinted=hints_it)
    if DISCARD in view.legal:  # it ends the turn at once
        return discard._replace(warning=_warning(view, DISCARD))
    return discard._replace(predictable=True)


def _other_discard(view: View, awaiting_flip: bool, hinted: Move | None) -> Button:
    """For rules under which a discard may turn up a card or not."""
    if awaiting_flip:
        turn_none = Button(LEFT, str(DISCARD), DISCARD in view.legal, label="Turn none")
        return turn_none._replace(warning=_warning(view, DISCARD), hinted=hinted == DISCARD)
    lit = flip_opener(view) == THROW
    return Button(LEFT, THROW, lit, label="Discard and turn", hinted=hinted in DISCARDS, predictable=True)


def _pile(view: View, awaiting_flip: bool, take: Button, actions: tuple[Button, ...]) -> Place:
    """With a card in hand, pressing the pile lays the card on it."""
    pile = pile_place(view.held if awaiting_flip else view.discards[-1] if view.discards else None)
    if view.phase is Phase.PLACE and view.legal and not awaiting_flip:
        laying = next(action for action in actions if action.move in (PUT_BACK, str(DISCARD)))
        label, button = f"{pile.label}. {laying.label}", laying._replace(id="pile", hinted=False)
        return pile._replace(label=label, in_play=True, button=button)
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
    variant, column = view.variant, slot % view.variant.columns
    was, now = score(variant, view.grid), score(variant, with_card(view.grid, slot, held))
    if kinds := [line.kind for line in now.cancelled_at(slot) if line.kind != "column"]:
        return f"{kinds[0]} cancels"
    if (ticked_slots(was), was.bonus) != (ticked_slots(now), now.bonus):
        return f"grid shows {signed(now.total)}"
    return f"column {column_sum(variant, now, column).told}"

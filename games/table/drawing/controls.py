"""The table's buttons: what each would do now, and what to know before pressing it."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.moves import DISCARD, DISCARDS, DRAW, FLIPS, KNOCK, SWAPS, TAKE, Move, Phase, Source, Verb
from games.engine.presses import KEEP, NEXT_HOLE, PUT_BACK, THROW, flip_opener, moves_on_offer
from games.engine.scoring import newly_cancelled, score
from games.engine.view import View
from games.table.drawing.cards import Button, Place, column_sum, pile_place, ticked_slots
from games.words.buttons import (
    TURN_NONE,
    Preview,
    button_label,
    move_warning,
)
from games.words.cards import stock_label
from games.words.hints import instruct
from games.words.phrases import with_pauses

LEFT, RIGHT = "left-action", "right-action"  # the ids of the buttons in the bar


class Controls(NamedTuple):
    stock: Place
    pile: Place
    slots: tuple[Button, ...]
    actions: tuple[Button, ...]  # in the bar, from left to right
    knock: Button | None  # only in the game that has it


def controls(view: View, hinted: Move | None) -> Controls:
    offered = moves_on_offer(view)
    draw = Button("stock", str(DRAW), DRAW in offered, hinted=DRAW in offered and hinted == DRAW)
    take = Button("pile", str(TAKE), TAKE in offered, hinted=hinted == TAKE, predictable=True)
    moves = FLIPS if view.phase is Phase.SETUP else DISCARDS if view.awaiting_flip else SWAPS
    actions = _actions(view, offered, hinted, draw, take)
    return Controls(
        stock=Place(stock_label(view.stock), None, button=draw),
        pile=_pile(view, take, actions),
        slots=tuple(_slot(view, move, move in offered, hinted) for move in moves[: view.variant.slots]),
        actions=actions,
        knock=_knock(view, hinted),
    )


def _actions(
    view: View, offered: list[Move], hinted: Move | None, draw: Button, take: Button
) -> tuple[Button, ...]:
    """Draw and Take keep their places, so that a second tap on either never ends the turn."""
    if view.phase is Phase.OVER:
        return (Button(LEFT, NEXT_HOLE, enabled=view.holes_left > 0, label=button_label(NEXT_HOLE)),)
    draw, take = (
        draw._replace(id=LEFT, label=button_label(draw.move)),
        take._replace(id=RIGHT, label=button_label(take.move)),
    )
    if take.enabled:
        return draw, take._replace(label=instruct(view, TAKE))
    if view.held is None:
        return draw, take
    if view.source is Source.DISCARD:
        put_back = Button(LEFT, PUT_BACK, bool(offered), label=button_label(PUT_BACK), predictable=True)
        return put_back._replace(hinted=hinted in (DRAW, KNOCK)), take
    other = _other_discard(view, hinted) if view.variant.may_flip else draw
    return other, _discard(view, offered, hinted)


def _knock(view: View, hinted: Move | None) -> Button | None:
    if not view.variant.played_face_down or view.phase is Phase.OVER:
        return None
    enabled = KNOCK in view.legal
    return Button(
        "knock", str(KNOCK), enabled, label=button_label(str(KNOCK)), hinted=enabled and hinted == KNOCK
    )


def _discard(view: View, offered: list[Move], hinted: Move | None) -> Button:
    hints_discard = hinted is not None and hinted.verb is Verb.DISCARD
    if view.awaiting_flip:
        hints_swap = hinted is not None and not hints_discard
        return Button(RIGHT, KEEP, label=button_label(KEEP), hinted=hints_swap, predictable=True)
    hints_it = hinted == DISCARD if view.variant.may_flip else hints_discard
    discard = Button(
        RIGHT, str(DISCARD), DISCARD in offered, label=button_label(str(DISCARD)), hinted=hints_it
    )
    if DISCARD in view.legal:  # it ends the turn at once
        return discard._replace(warning=move_warning(view, DISCARD))
    return discard._replace(predictable=True)


def _other_discard(view: View, hinted: Move | None) -> Button:
    """For rules under which a discard may turn up a card or not."""
    if view.awaiting_flip:
        turn_none = Button(LEFT, str(DISCARD), DISCARD in view.legal, label=button_label(TURN_NONE))
        return turn_none._replace(warning=move_warning(view, DISCARD), hinted=hinted == DISCARD)
    enabled = flip_opener(view) == THROW
    return Button(
        LEFT, THROW, enabled, label=button_label(THROW), hinted=hinted in DISCARDS, predictable=True
    )


def _pile(view: View, take: Button, actions: tuple[Button, ...]) -> Place:
    """With a card in hand, pressing the pile lays the card on it."""
    pile = pile_place(view.held if view.awaiting_flip else view.discards[-1] if view.discards else None)
    if view.phase is Phase.PLACE and view.legal and not view.awaiting_flip:
        laying = next(action for action in actions if action.move in (PUT_BACK, str(DISCARD)))
        label, button = with_pauses(pile.label, laying.label), laying._replace(id="pile", hinted=False)
        return pile._replace(label=label, in_play=True, button=button)
    return pile._replace(in_play=True, button=take)


def _slot(view: View, move: Move, enabled: bool, hinted: Move | None) -> Button:
    warning, preview = "", None
    if enabled and view.held and move.slot is not None:
        warning = move_warning(view, move)
        if move.verb is Verb.SWAP and not view.variant.from_memory:
            preview = _preview(view, move.slot, view.held)
    return Button(
        id=f"slot-{move.slot}",
        move=str(move),
        enabled=enabled,
        warning=warning,
        preview=preview,
        hinted=move == hinted,
        predictable=view.phase is Phase.SETUP,
    )


def _preview(view: View, slot: int, held: Card) -> Preview:
    """It speaks of the column alone, unless the swap changes what is scored outside it."""
    variant, swapped = view.variant, view.grid.with_card(slot, held)
    was, now = score(variant, view.grid), score(variant, swapped)
    if variant.played_face_down:
        pairs = newly_cancelled(variant, view.grid, swapped)
        if pairs:
            return Preview(pairs[0].kind, cancels=True)
        return Preview("grid" if all(swapped) else "known", points=now.total)
    if kinds := [line.kind for line in now.cancelled_at(slot) if line.kind != "column"]:
        return Preview(kinds[0], cancels=True)
    if (ticked_slots(variant, was), was.bonus) != (ticked_slots(variant, now), now.bonus):
        return Preview("grid", points=now.total)
    column = column_sum(variant, now, slot % view.grid.columns)
    return Preview("column", column.cancelled and not column.points, column.points)

"""Everything that the table's template shows, built from one seat's view and nothing hidden."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.bots.hints import hint
from games.bots.levels import on_offer
from games.engine.cards import Card
from games.engine.hole import Phase
from games.engine.house_rules import SET_NAMES
from games.engine.match import Scores
from games.engine.turns import Turn, turns
from games.engine.variants import Variant
from games.engine.view import View
from games.play.point_of_view import PointOfView
from games.play.state import Table
from games.table.controls import Controls, controls
from games.table.drawing import (
    action_html,
    card_name,
    grid_html,
    has_extras,
    nameplate_html,
    penalties,
    place_html,
    sums,
)
from games.table.narration import caption, tell_turn
from games.table.prompts import Notice, Prompt, hint_prompt, prompt
from games.table.rule_words import differences
from games.table.scorecard import BLOCK, nines

MANY_SEATS = 5  # from which a phone has no room for the whole scorecard between holes


class DrawnSeat(NamedTuple):
    number: int
    name: str
    nameplate: SafeString  # the name and the points
    grid: SafeString
    caption: str  # what it last did
    out: bool


class Scene(NamedTuple):
    phase: str
    over: bool
    style: str  # CSS classes
    player: DrawnSeat
    opponents: list[DrawnSeat]
    stock: int
    held: Card | None
    holder: str  # the name of another seat, if the card in hand is theirs
    stock_button: SafeString
    pile_button: SafeString
    action_buttons: SafeString
    prompt: Prompt
    house_rules: list[str]
    set_name: str  # if they are a well-known set
    scorecard: SafeString
    latest_scores: list[tuple[str, int, int]]  # each name with its hole and total, where there are many
    log: SafeString

    @property
    def hand_label(self) -> str:
        if self.holder:
            return f"In {self.holder}’s hand: {card_name(self.held)}"
        return f"In your hand: {self.held.name if self.held else 'nothing'}"


def seen_by(pov: PointOfView, table: Table) -> tuple[View, bool]:
    """The seat's view, and whether its own discard awaits a flip. Nobody else sees that discard yet."""
    view = on_offer(table.match.view(pov.seat.number))
    if pov.seat.abandoned:
        view = view._replace(legal=(), holes_left=0)
    return view, table.awaiting_flip and bool(view.legal)


def scene(pov: PointOfView, table: Table, notice: Notice | None = None) -> Scene:
    (view, awaiting_flip), names, match = seen_by(pov, table), pov.names, table.match
    given = hint(view, names) if pov.seat.shows_hint(table) else None
    buttons = controls(view, awaiting_flip, given.move if given else None)
    asked = hint_prompt(given, view, awaiting_flip) if given else prompt(pov, table, view)
    played, totals = turns(table.positions), match.totals
    variant, paid = view.variant, penalties(view)
    last_turns = {turn.seat: turn for turn in played}

    def drawn(number: int) -> DrawnSeat:
        grid, last = view.grids[number], last_turns.get(number)
        if number == view.seat:
            html = grid_html(variant, grid, paid[number], in_play=True, buttons=buttons.slots)
        else:
            marked = last.slot if last and last.held else None
            html = grid_html(variant, grid, paid[number], in_play=True, marked=marked)
        nameplate = nameplate_html(names[number], sums(variant, grid, paid[number]).total, totals[number])
        return DrawnSeat(number, names[number], nameplate, html, caption(last), view.out == number)

    no_room_for_scorecard = match.hole.over and len(names) >= MANY_SEATS
    return Scene(
        phase=view.phase.value,
        over=view.phase is Phase.OVER,
        style=_style(view),
        player=drawn(view.seat),
        opponents=list(map(drawn, pov.opponents)),
        stock=view.stock,
        held=None if awaiting_flip else view.held,
        holder=names[match.hole.seat] if view.source and match.hole.seat != view.seat else "",
        stock_button=place_html(buttons.stock),
        pile_button=place_html(buttons.pile),
        action_buttons=_actions_html(buttons),
        house_rules=differences(variant),
        set_name=SET_NAMES.get(variant, ""),
        latest_scores=list(zip(names, match.hole.scores, totals, strict=True))
        if no_room_for_scorecard
        else [],
        prompt=asked.led_by(notice) if notice else asked,
        scorecard=_nine_html(names, match.scorecard, match.length, (match.number - 1) // BLOCK),
        log=SafeString("".join(_log_line_html(variant, turn, names[turn.seat]) for turn in reversed(played))),
    )


def _style(view: View) -> str:
    variant, seats = view.variant, len(view.grids)
    classes = [f"rows-{variant.rows}", f"columns-{variant.columns}", f"seats-{seats}"]
    classes += ["crowded"] * (seats >= MANY_SEATS or (seats > 2 and variant.slots > 6))
    classes += ["with-extras"] * has_extras(variant)
    classes += ["last-round"] * (view.out is not None and bool(view.legal))
    return " ".join(classes)


def _actions_html(buttons: Controls) -> SafeString:
    """Of two ways to discard, neither is painted as the natural one."""
    if buttons.other_action:
        return action_html(buttons.action, primary=False) + action_html(buttons.other_action, primary=False)
    return action_html(buttons.action, primary=not buttons.action_undoes)


# Rendering is most of what a press costs, and these parts recur from press to press.
# Each is cached by its arguments, which are all that it depends on.


@lru_cache(maxsize=512)
def _nine_html(names: tuple[str, ...], scorecard: tuple[Scores, ...], length: int, index: int) -> SafeString:
    return render_to_string("table/nine.html", {"nine": nines(names, scorecard, length)[index]})


@lru_cache(maxsize=8192)
def _log_line_html(variant: Variant, turn: Turn, name: str) -> SafeString:
    return format_html("<li>{}</li>", tell_turn(variant, turn, name))

"""Everything that the table's template shows, built from the player's view and nothing hidden."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe

from games.bots.hints import hint
from games.engine.cards import Card
from games.engine.grids import grid_points
from games.engine.hole import Phase
from games.engine.match import Scores
from games.engine.turns import Turn, turns
from games.engine.view import View
from games.play.models import StoredMatch
from games.play.table import PLAYER, Table
from games.table.controls import Button, controls
from games.table.drawing import grid_html, sums_html
from games.table.narration import caption, tell_turn
from games.table.prompts import Notice, Prompt, hint_prompt, prompt
from games.table.scorecard import BLOCK, nines


class Seat(NamedTuple):
    name: str
    plate: SafeString  # the name and the points
    grid: SafeString  # for the player, whose cards are buttons, only the column sums
    caption: str  # what it last did
    out: bool


class Scene(NamedTuple):
    phase: str
    over: bool
    last_round: bool
    player: Seat
    opponents: list[Seat]
    stock: str
    held: Card | None
    stock_button: SafeString
    pile_button: SafeString
    slot_buttons: SafeString
    action_button: SafeString
    prompt: Prompt
    scorecard: SafeString
    log: SafeString


def scene(match: StoredMatch, table: Table, notice: Notice | None = None) -> Scene:
    view, told = table.match.view(PLAYER), turns(table.positions)
    if match.abandoned:
        view = view._replace(legal=(), holes_left=0)
    given = hint(view, match.names) if match.hint_stands(table) else None
    last_turns = {turn.seat: turn for turn in told}
    totals = table.match.totals
    player, *opponents = (
        _seat(view, seat, name, totals[seat], last_turns.get(seat)) for seat, name in enumerate(match.names)
    )
    buttons = controls(view, table.throwing and match.playing, given.move if given else None)
    asked = hint_prompt(given, view, table.throwing) if given else prompt(match, table, view)
    return Scene(
        phase=view.phase.value,
        over=view.phase is Phase.OVER,
        last_round=view.out is not None and bool(view.legal),
        player=player,
        opponents=opponents,
        stock=str(view.stock),
        held=None if table.throwing else view.held,
        stock_button=_button_html("stock", "stock", buttons.stock),
        pile_button=_button_html("pile", "pile", buttons.pile),
        slot_buttons=mark_safe(
            "".join(_button_html("slot", f"slot-{slot}", button) for slot, button in enumerate(buttons.slots))
        ),
        action_button=_button_html("action", "main-action", buttons.action),
        prompt=asked.after(notice) if notice else asked,
        scorecard=_nine_html(
            match.names, table.match.scorecard, match.length, (table.match.number - 1) // BLOCK
        ),
        log=format_html_join(
            "", "<li>{}</li>", ((tell_turn(t, match.names[t.seat]),) for t in reversed(told))
        ),
    )


def _seat(view: View, seat: int, name: str, total: int, last: Turn | None) -> Seat:
    grid = view.grids[seat]
    marked = last.slot if last and last.held else None
    return Seat(
        name=name,
        plate=_plate_html(name, grid_points(grid), total),
        grid=sums_html(grid) if seat == PLAYER else grid_html(grid, marked, in_play=True),
        caption=caption(last) if last else "",
        out=view.out == seat,
    )


# Templates are most of what a press costs, and these parts recur from press to press.


@lru_cache(maxsize=4096)
def _button_html(kind: str, name: str, button: Button) -> SafeString:
    return render_to_string(f"table/buttons.html#{kind}", {"id": name, "button": button})


@lru_cache(maxsize=4096)
def _plate_html(name: str, points: int, total: int) -> SafeString:
    return render_to_string("table/plate.html", {"name": name, "points": points, "total": total})


@lru_cache(maxsize=512)
def _nine_html(names: tuple[str, ...], scorecard: tuple[Scores, ...], length: int, index: int) -> SafeString:
    return render_to_string("table/nine.html", {"nine": nines(names, scorecard, length)[index]})

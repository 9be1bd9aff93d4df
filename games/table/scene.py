"""Everything that the table's template shows, built from one seat's view and nothing hidden."""

from collections.abc import Sequence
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
from games.engine.variants import Variant
from games.engine.view import View
from games.play.point_of_view import PointOfView
from games.play.state import Table, TableTurn
from games.table import motion
from games.table.best_play import tell_tally
from games.table.company import Company, company
from games.table.company_prompts import prompt_in_company
from games.table.controls import Controls, controls
from games.table.drawing import (
    Place,
    action_html,
    card_name,
    has_extras,
    place_html,
)
from games.table.narration import mover, tell_turn
from games.table.prompts import Notice, Prompt, hint_prompt, prompt
from games.table.rule_words import differences
from games.table.scorecard import BLOCK, nines
from games.table.seats import DrawnSeat, drawn_seats

CROWDED_FROM = 5  # seats
SHORT_SCORES_FROM = 4  # seats. Between holes, a phone then has room for only the latest hole and the totals


class Scene(NamedTuple):
    variant: Variant
    phase: str
    over: bool
    style: str  # CSS classes
    player: DrawnSeat | None  # a watcher has no seat
    opponents: list[DrawnSeat]
    stock: int
    held: Card | None
    source: str  # of the card in hand
    stock_button: SafeString
    pile_button: SafeString
    action_buttons: SafeString
    prompt: Prompt
    house_rules: list[str]
    set_name: str  # if they are a well-known set
    hand_note: str = ""  # such as Best, in a puzzle
    # A puzzle has none of the rest.
    holder: str = ""  # the name of another seat, if the card in hand is theirs
    scorecard: str = ""
    latest_scores: Sequence[tuple[str, int, int]] = ()  # each name with its hole and total, if there are many
    log: str = ""
    company: Company | None = None  # only among friends, like the next two
    progress: str = ""
    tally: str = ""  # of wins, once the match is over
    may_end: bool = False  # within a round, so the page fetches the ending's style in good time
    ended: bool = False  # the result takes the screen, and the last cards lie below it

    @property
    def hand_label(self) -> str:
        if self.holder:
            return f"In {self.holder}’s hand: {card_name(self.held)}"
        return f"In {'your ' * bool(self.player)}hand: {self.held.name if self.held else 'nothing'}"


def seen_by(pov: PointOfView, table: Table) -> tuple[View, bool]:
    """The seat's view, and whether its own discard awaits a flip. Nobody else sees that discard yet."""
    view = on_offer(table.view(pov.seat.number))
    if pov.seat.abandoned:
        view = view._replace(legal=(), holes_left=0)
    return view, table.awaiting_flip and bool(view.legal)


def scene(pov: PointOfView, table: Table, notice: Notice | None = None) -> Scene:
    (view, awaiting_flip), names, match = seen_by(pov, table), pov.names, table.match
    given = hint(view, pov.short_names) if pov.seat.shows_hint(table) else None
    buttons = controls(view, awaiting_flip, given.move if given else None)
    friends = company(pov, table) if pov.match.policy.among_friends else None
    if given:
        asked = hint_prompt(given, view, awaiting_flip)
    else:
        asked = prompt_in_company(friends, table, view) if friends else prompt(pov, table, view)
    ended = match.over and pov.seat.finished
    seats, variant = drawn_seats(pov, table, view, () if ended else buttons.slots, friends), view.variant
    log = (_log_line_html(variant, each, names[each.turn.seat]) for each in reversed(table.turns()))
    player, opponents = (
        None if pov.watching else seats[view.seat],
        [seats[number] for number in pov.opponents],
    )
    laid = lay_table(
        view, awaiting_flip, player, opponents, buttons, asked.led_by(notice) if notice else asked
    )
    last_hole = match.number == match.length or variant.target is not None
    no_room_for_scorecard = match.hole.over and (len(names) >= SHORT_SCORES_FROM or variant.rows > 2)
    allowances = pov.match.allowances if pov.match.net else ()
    return laid._replace(
        may_end=last_hole and any(grid.count(None) <= 1 for grid in view.grids),
        ended=ended,
        style=f"ended columns-{variant.columns}" if ended else laid.style,
        holder=names[match.hole.seat] if view.source and match.hole.seat != view.seat else "",
        latest_scores=list(zip(names, match.hole.scores, pov.match.net_totals(match.totals), strict=True))
        if no_room_for_scorecard
        else [],
        scorecard=_nine_html(names, match.scorecard, match.length, (match.number - 1) // BLOCK, allowances),
        log=SafeString("".join(log)),
        company=friends,
        progress=motion.progress(table) if friends else "",
        tally=tell_tally(pov) if friends and match.over else "",
    )


def lay_table(
    view: View,
    awaiting_flip: bool,
    player: DrawnSeat | None,
    opponents: list[DrawnSeat],
    buttons: Controls,
    asked: Prompt,
) -> Scene:
    """The part that needs no match."""
    watching = player is None
    return Scene(
        variant=view.variant,
        phase=view.phase.value,
        over=view.phase is Phase.OVER,
        style=_style(view, watching),
        player=player,
        opponents=opponents,
        stock=view.stock,
        held=None if awaiting_flip else view.held,
        source=view.source or "",
        stock_button=_pile_html(buttons.stock, watching),
        pile_button=_pile_html(buttons.pile, watching),
        action_buttons=_actions_html(buttons),
        prompt=asked,
        house_rules=differences(view.variant),
        set_name=SET_NAMES.get(view.variant, ""),
    )


def _style(view: View, watching: bool) -> str:
    variant, seats = view.variant, len(view.grids)
    classes = [f"rows-{variant.rows}", f"columns-{variant.columns}"]
    classes += ["watching", f"watching-{seats}"] if watching else [f"seats-{seats}"]
    classes += ["crowded"] * (not watching and (seats >= CROWDED_FROM or (seats > 2 and variant.slots > 6)))
    classes += ["with-extras"] * has_extras(variant)
    classes += ["last-round"] * (view.out is not None and bool(view.legal))
    return " ".join(classes)


def _pile_html(pile: Place, watching: bool) -> SafeString:
    return place_html(pile._replace(button=None, id=pile.button.id) if watching and pile.button else pile)


def _actions_html(buttons: Controls) -> SafeString:
    """Where there is a choice, no button is painted as the natural one."""
    alone = len(buttons.actions) == 1
    return SafeString("".join(action_html(button, primary=alone) for button in buttons.actions))


# Rendering is most of what a press costs, and these parts recur from press to press.
# Each is cached by its arguments, which are all that it depends on.


@lru_cache(maxsize=256)
def _nine_html(
    names: tuple[str, ...], scorecard: tuple[Scores, ...], length: int, index: int, allowances: Scores
) -> SafeString:
    nine = nines(names, scorecard, length)[index]
    return render_to_string("table/nine.html", {"nine": nine.less(allowances) if allowances else nine})


@lru_cache(maxsize=4096)
def _log_line_html(variant: Variant, played: TableTurn, name: str) -> SafeString:
    return format_html("<li>{}</li>", tell_turn(variant, played.turn, mover(name, played.by_stand_in)))

"""Cards, grids and their labels as HTML, for every page. Templates would be too slow for so many."""

from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from games.engine.cards import JOKER, Card
from games.engine.grids import Grid, slot_name
from games.engine.hole import Phase
from games.engine.scoring import Score, lines_of, out_penalty, score
from games.engine.variants import Variant
from games.engine.view import View


class Button(NamedTuple):
    id: str
    move: str  # what it sends
    lit: bool = True  # it may be pressed now
    field: str = "move"  # the name that it is sent under
    label: str = ""  # only for a button that is not a place
    warning: str = ""  # that it goes out, or ends the hole
    preview: str = ""  # what it would do to the score, such as "column cancels"
    hinted: bool = False
    # The player's next choice does not depend on the reply, so the browser may queue their next press.
    predictable: bool = False


class Place(NamedTuple):
    """Where a card lies: a slot of a grid, the stock, the discard pile or a hand."""

    label: str  # for screen readers
    card: Card | None  # None is face down
    empty: bool = False
    in_play: bool = False  # only such cards carry data-card
    cancelled: bool = False
    ticked: bool = False  # see `ticked_slots`
    marked: bool = False  # as the one just played
    note: str = ""  # such as Played or Best
    button: Button | None = None
    id: str = ""  # for one that is not a button


class ColumnSum(NamedTuple):
    points: str
    cancelled: bool

    @property
    def told(self) -> str:
        """A cancelled column may keep its minus points."""
        return "cancels" if self.cancelled and self.points == "0" else f"shows {self.points}"


class Sums(NamedTuple):
    """How a grid's score adds up: its columns, then any bonus and penalty."""

    columns: tuple[ColumnSum, ...]
    cancelled: frozenset[int]  # slots, like the next
    ticked: frozenset[int]
    extras: str
    total: int


def signed(points: int) -> str:
    """With a real minus sign, which is wide enough to notice and which screen readers speak."""
    return str(points).replace("-", "−")


def rank_face(rank: str) -> str:
    return {"T": "10", JOKER: "Joker"}.get(rank, rank)


def card_name(card: Card | None) -> str:
    return card.name if card else "face down"


def pile_place(top: Card | None) -> Place:
    return Place(f"Discard pile, {top.name if top else 'empty'}", top, empty=top is None)


@lru_cache(maxsize=1024)
def sums(variant: Variant, grid: Grid, penalty: int = 0) -> Sums:
    scored = score(variant, grid)
    extras = [f"Bonus {signed(-scored.bonus)}"] if scored.bonus else []
    extras += [f"Penalty +{penalty}"] if penalty else []
    return Sums(
        columns=tuple(column_sum(variant, scored, column) for column in range(variant.columns)),
        cancelled=frozenset(slot for line in scored.cancelled for slot in line.slots),
        ticked=ticked_slots(scored),
        extras=" · ".join(extras),
        total=scored.total + penalty,
    )


def column_sum(variant: Variant, scored: Score, column: int) -> ColumnSum:
    points = sum(scored.by_slot[column :: variant.columns])
    return ColumnSum(signed(points), lines_of(variant)[column] in scored.cancelled)


def ticked_slots(scored: Score) -> frozenset[int]:
    """Those cancelled by a row or a diagonal, which has no sum to say so."""
    return frozenset(slot for line in scored.cancelled if line.kind != "column" for slot in line.slots)


def has_extras(variant: Variant) -> bool:
    """Whether a grid needs a line for a bonus or a penalty."""
    return bool(variant.four_bonus) or variant.out_penalty != "none"


def penalties(view: View) -> list[int]:
    """By seat. The penalty for going out is known only once every card is face up."""
    paid = [0] * len(view.grids)
    if view.out is not None and view.phase is Phase.OVER and all(map(all, view.grids)):
        totals = [score(view.variant, grid).total for grid in view.grids]
        paid[view.out] = out_penalty(view.variant, totals, view.out)
    return paid


@lru_cache(maxsize=512)
def grid_html(
    variant: Variant,
    grid: Grid,
    penalty: int = 0,
    *,
    in_play: bool = False,
    marked: int | None = None,
    buttons: tuple[Button | None, ...] = (),
    notes: tuple[str, ...] = (),
) -> SafeString:
    """A grid with its sums. `buttons` and `notes` are by slot."""
    added = sums(variant, grid, penalty)
    places = [
        Place(
            label=f"{slot_name(slot, variant.columns)}, {card_name(card)}"
            + ", cancelled" * (slot in added.ticked),
            card=card,
            in_play=in_play,
            cancelled=slot in added.cancelled,
            ticked=slot in added.ticked,
            marked=slot == marked,
            note=note or "",
            button=button,
        )
        for slot, (card, button, note) in enumerate(zip_longest(grid, buttons, notes))
    ]
    parts = [*map(place_html, places), *map(_sum_html, range(variant.columns), added.columns)]
    if has_extras(variant):
        parts.append(format_html('<span class="extras">{}</span>', added.extras))
    return mark_safe(f'<div class="grid columns-{variant.columns}">{"".join(parts)}</div>')


@lru_cache(maxsize=6144)
def place_html(place: Place) -> SafeString:
    classes, spoken = ["place"], place.label
    shown = [] if place.empty else [card_html(place.card, place.in_play)]
    classes += ["cancelled"] * place.cancelled + ["ticked"] * place.ticked + ["marked"] * place.marked
    if place.note:
        classes += ["noted", place.note.lower()]
        spoken += f", {place.note.lower()}"
        shown.append(format_html('<small aria-hidden="true">{}</small>', place.note))
    if button := place.button:
        tag, attributes = "button", _button_attributes(button)
        spoken = ". ".join([spoken, *_spoken_remarks(button)])
        shown += _shown_remarks(button)
    else:
        tag, attributes = "span", _picture_attributes(place.id)
    html = '<{0} class="{1}"{2} aria-label="{3}">{4}</{0}>'
    return format_html(html, tag, " ".join(classes), attributes, spoken, mark_safe("".join(shown)))


@lru_cache(maxsize=2048)
def nameplate_html(
    name: str, badge: SafeString, showing: int, total: int | None = None, tags: tuple[str, ...] = ()
) -> SafeString:
    return format_html(
        '<p class="nameplate"><b>{}<bdi translate="no">{}</bdi><span class="flag"> Out</span></b> {}'
        '<span class="figures"><span>Showing <b class="showing">{}</b></span> {}</span></p>',
        badge,
        name,
        format_html_join("", '<span class="tag">{}</span> ', zip(tags)),
        signed(showing),
        "" if total is None else format_html("<span>Total <b>{}</b></span>", signed(total)),
    )


@cache
def action_html(button: Button, primary: bool) -> SafeString:
    warning = button.warning and format_html(' <span class="warning">{}</span>', button.warning)
    html = '<button class="button{}"{}>{}{}</button>'
    return format_html(html, " primary" * primary, _button_attributes(button), button.label, warning)


@cache
def card_html(card: Card | None, in_play: bool = False) -> SafeString:
    """The picture alone: whatever holds it gives it a name."""
    if card is None:
        return mark_safe('<span class="card back" aria-hidden="true"></span>')
    return format_html(
        '<span class="card rank-{} suit-{}"{} aria-hidden="true" translate="no"><b>{}</b></span>',
        card.rank,
        card.suit,
        format_html(' data-card="{}"', card) if in_play else "",
        rank_face(card.rank),
    )


@cache
def _button_attributes(button: Button) -> SafeString:
    # aria-disabled rather than disabled, so that a button keeps the focus while it is unlit.
    states = {"aria-disabled": not button.lit and "true", "data-hinted": button.hinted}
    named = format_html(' id="{}" name="{}" value="{}"', button.id, button.field, button.move)
    return named + flatatt(states | {"data-predictable": button.predictable})


@cache
def _picture_attributes(place_id: str) -> SafeString:
    return flatatt({"role": "img", "id": place_id or None})


def _spoken_remarks(button: Button) -> list[str]:
    preview = button.preview and f"Swap here and the {button.preview}"
    return [remark for remark in (preview, button.warning, "Hinted" * button.hinted) if remark]


def _shown_remarks(button: Button) -> list[SafeString]:
    remarks = {"warning": button.warning, "preview": button.preview.capitalize()}
    html = '<span class="{}" aria-hidden="true">{}</span>'
    return [format_html(html, style, remark) for style, remark in remarks.items() if remark]


@cache
def _sum_html(index: int, total: ColumnSum) -> SafeString:
    return format_html(
        '<span class="sum{}" role="img" aria-label="column {} {}">{}</span>',
        " cancelled" * total.cancelled + " kept" * (total.cancelled and total.points != "0"),
        index + 1,
        total.told,
        total.points,
    )

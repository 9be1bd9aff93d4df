"""Cards, grids and their labels as HTML, for every page. Templates would be too slow for so many."""

from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine.cards import Card
from games.engine.grids import COLUMNS, Grid, cancels, column_points, columns, slot_name


class Button(NamedTuple):
    id: str
    move: str  # what it sends
    lit: bool = True  # it may be pressed now
    field: str = "move"  # the name that it is sent under
    label: str = ""  # only for a button that is not a place
    warning: str = ""  # that it goes out, or ends the hole
    preview: str = ""  # what the column would show afterwards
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
    marked: bool = False  # as the one just played
    note: str = ""  # such as Played or Best
    button: Button | None = None


class ColumnSum(NamedTuple):
    points: str
    cancelled: bool


def signed(points: int) -> str:
    """With a real minus sign, which is wide enough to notice and which screen readers speak."""
    return str(points).replace("-", "−")


def rank_face(rank: str) -> str:
    return "10" if rank == "T" else rank


def card_name(card: Card | None) -> str:
    return card.name if card else "face down"


def pile_place(top: Card | None) -> Place:
    return Place(f"Discard pile, {top.name if top else 'empty'}", top, empty=top is None)


@lru_cache(maxsize=2048)
def column_sums(grid: Grid) -> tuple[ColumnSum, ...]:
    return tuple(ColumnSum(signed(column_points(column)), cancels(column)) for column in columns(grid))


@lru_cache(maxsize=1024)
def grid_html(
    grid: Grid,
    *,
    in_play: bool = False,
    marked: int | None = None,
    buttons: tuple[Button | None, ...] = (),
    notes: tuple[str, ...] = (),
) -> SafeString:
    """A grid with its column sums. `buttons` and `notes` are by slot."""
    sums = column_sums(grid)
    places = [
        Place(
            label=f"{slot_name(slot)}, {card_name(card)}",
            card=card,
            in_play=in_play,
            cancelled=sums[slot % COLUMNS].cancelled,
            marked=slot == marked,
            note=note or "",
            button=button,
        )
        for slot, (card, button, note) in enumerate(zip_longest(grid, buttons, notes))
    ]
    parts = [*map(place_html, places), *map(_sum_html, range(COLUMNS), sums)]
    return mark_safe(f'<div class="grid">{"".join(parts)}</div>')


@lru_cache(maxsize=6144)
def place_html(place: Place) -> SafeString:
    classes, spoken = ["place"], place.label
    shown = [] if place.empty else [card_html(place.card, place.in_play)]
    classes += ["cancelled"] * place.cancelled + ["marked"] * place.marked
    if place.note:
        classes += ["noted", place.note.lower()]
        spoken += f", {place.note.lower()}"
        shown.append(format_html('<small aria-hidden="true">{}</small>', place.note))
    tag, attributes = "span", mark_safe(' role="img"')
    if button := place.button:
        tag, attributes = "button", _button_attributes(button)
        spoken = ". ".join([spoken, *_spoken_remarks(button)])
        shown += _shown_remarks(button)
    html = '<{0} class="{1}"{2} aria-label="{3}">{4}</{0}>'
    return format_html(html, tag, " ".join(classes), attributes, spoken, mark_safe("".join(shown)))


@lru_cache(maxsize=4096)
def nameplate_html(name: str, showing: int, total: int) -> SafeString:
    return format_html(
        '<p class="nameplate"><b>{}<span class="flag"> Out</span></b> <span class="figures">'
        '<span>Shows <b class="showing">{}</b></span> <span>Total <b>{}</b></span></span></p>',
        name,
        signed(showing),
        signed(total),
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
        '<span class="card rank-{} suit-{}"{} aria-hidden="true"><b>{}</b></span>',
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


def _spoken_remarks(button: Button) -> list[str]:
    preview = button.preview and f"Swap here and the column {button.preview}"
    return [remark for remark in (preview, button.warning, "Hinted" * button.hinted) if remark]


def _shown_remarks(button: Button) -> list[SafeString]:
    remarks = {"warning": button.warning, "preview": button.preview and f"Column {button.preview}"}
    html = '<span class="{}" aria-hidden="true">{}</span>'
    return [format_html(html, style, remark) for style, remark in remarks.items() if remark]


@cache
def _sum_html(index: int, total: ColumnSum) -> SafeString:
    return format_html(
        '<span class="sum{}" role="img" aria-label="column {} {}">{}</span>',
        " cancelled" * total.cancelled,
        index + 1,
        "cancels" if total.cancelled else f"shows {total.points}",
        total.points,
    )

"""Cards, grids and their labels as HTML, for every page. Templates would be too slow for so many."""

from itertools import starmap, zip_longest
from typing import NamedTuple

from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.engine.cards import Card
from games.engine.grids import Grid, SeenBy
from games.engine.scoring import Score, lines_of, score
from games.engine.variants import Variant
from games.table.drawing.caching import cached_html
from games.words.buttons import Preview
from games.words.cards import (
    Note,
    column_label,
    out_label,
    pile_label,
    points_label,
    seen_by_label,
    seen_by_tag,
    slot_label,
    tell_extras,
)
from games.words.names import Name
from games.words.phrases import commas, signed, with_pauses
from games.words.ranks import rank_face


class Button(NamedTuple):
    id: str
    move: str  # what it sends
    enabled: bool = True
    field: str = "move"  # the name that it is sent under
    label: str = ""  # only for a button that is not a place
    warning: str = ""  # that it goes out, or ends the hole
    preview: Preview | None = None
    hinted: bool = False
    mark: str = ""  # what a hinted one is labelled, in place of Hint
    # The player's next choice does not depend on the reply, so the browser may queue their next press.
    predictable: bool = False


class Place(NamedTuple):
    """Where a card lies: a slot of a grid, the stock, the discard pile or a hand."""

    label: str  # for screen readers
    card: Card | None  # None if the viewer does not know it
    empty: bool = False
    in_play: bool = False  # only such cards carry data-card
    cancelled: bool = False
    ticked: bool = False  # see `ticked_slots`
    marked: bool = False  # as the one just played
    seen_by: SeenBy | None = None  # only in a grid that is played face down
    own: bool = False  # in the reader's grid, which matters only there
    note: Note | None = None
    button: Button | None = None
    id: str = ""  # for one that is not a button


class ColumnSum(NamedTuple):
    points: int
    cancelled: bool


class Sums(NamedTuple):
    """How a grid's score adds up: its columns, then any bonus and penalty."""

    columns: tuple[ColumnSum, ...]
    cancelled: frozenset[int]  # slots, like the next
    ticked: frozenset[int]
    extras: str
    total: int


class Points(NamedTuple):
    """What stands beside a name."""

    label: str
    subtotal: str
    out_label: str

    @classmethod
    def of(cls, variant: Variant, grid: Grid, penalty: int = 0) -> "Points":
        return cls(points_label(variant), subtotal(variant, grid, penalty), out_label(variant))


def pile_place(top: Card | None) -> Place:
    return Place(pile_label(top), top, empty=top is None)


def sums(variant: Variant, grid: Grid, penalty: int = 0) -> Sums:
    scored, summed = score(variant, grid), 0 if variant.played_face_down else variant.columns
    return Sums(
        columns=tuple(column_sum(variant, scored, column) for column in range(summed)),
        cancelled=frozenset(slot for line in scored.cancelled for slot in line.slots),
        ticked=ticked_slots(variant, scored),
        extras=tell_extras(scored.bonus, penalty),
        total=scored.total + penalty,
    )


def column_sum(variant: Variant, scored: Score, column: int) -> ColumnSum:
    points = sum(scored.by_slot[column :: variant.columns])
    return ColumnSum(points, lines_of(variant)[column] in scored.cancelled)


def ticked_slots(variant: Variant, scored: Score) -> frozenset[int]:
    """Those cancelled by a line that has no sum to say so."""
    unsummed = [line for line in scored.cancelled if line.kind != "column" or variant.played_face_down]
    return frozenset(slot for line in unsummed for slot in line.slots)


def seen_by(variant: Variant, grid: Grid, slot: int) -> SeenBy | None:
    """None where that is plain from whether the card lies face up."""
    return grid.seen_by(slot) if variant.played_face_down and slot in grid.face_down else None


def subtotal(variant: Variant, grid: Grid, penalty: int = 0) -> str:
    """A game from memory shows none until the cards are turned up."""
    return "" if variant.from_memory and grid.face_down else signed(score(variant, grid).total + penalty)


def has_extras(variant: Variant) -> bool:
    """Whether a grid needs a line for a bonus or a penalty."""
    return bool(variant.four_bonus) or variant.out_penalty != "none"


@cached_html
def grid_html(
    variant: Variant,
    grid: Grid,
    penalty: int = 0,
    *,
    in_play: bool = False,
    own: bool = False,
    marked: int | None = None,
    buttons: tuple[Button | None, ...] = (),
    notes: tuple[Note | None, ...] = (),
) -> SafeString:
    """A grid with its sums. `buttons` and `notes` are by slot."""
    added = sums(variant, grid, penalty)
    parts = [
        _slot_html(
            *divmod(slot, grid.columns),
            Place(
                "",
                card,
                in_play=in_play,
                cancelled=slot in added.cancelled,
                ticked=slot in added.ticked,
                marked=slot == marked,
                seen_by=seen_by(variant, grid, slot),
                own=own,
                note=note,
                button=button,
            ),
        )
        for slot, (card, button, note) in enumerate(zip_longest(grid, buttons, notes))
    ]
    parts += starmap(_sum_html, enumerate(added.columns))
    if has_extras(variant):
        parts.append(format_html('<span class="extras">{}</span>', added.extras))
    return mark_safe(f'<div class="grid columns-{grid.columns}">{"".join(parts)}</div>')


@cached_html
def _slot_html(row: int, column: int, place: Place) -> SafeString:
    return place_html(place._replace(label=slot_label(row, column, place.card, cancelled=place.ticked)))


@cached_html
def place_html(place: Place) -> SafeString:
    classes, spoken = ["place"], place.label
    shown = [] if place.empty else [card_html(place.card, place.in_play)]
    classes += ["cancelled"] * place.cancelled + ["ticked"] * place.ticked + ["marked"] * place.marked
    if place.seen_by:
        spoken = commas([spoken, seen_by_label(place.seen_by, own=place.own)])
    if place.note:
        classes += ["noted", place.note]
        spoken = commas([spoken, place.note.label])
        shown.append(format_html('<small aria-hidden="true">{}</small>', place.note.label))
    if button := place.button:
        tag, attributes = "button", _button_attributes(button)
        remarks = (button.preview and button.preview.spoken, button.warning, button.hinted and _("Hinted"))
        spoken = with_pauses(spoken, *remarks)
        shown += _shown_remarks(button)
    else:
        tag, attributes = "span", flatatt({"role": "img", "id": place.id or None})
    if place.seen_by:
        attributes += flatatt(
            {"data-seen-by": place.seen_by, "data-tag": seen_by_tag(place.seen_by, own=place.own) or None}
        )
    html = '<{0} class="{1}"{2} aria-label="{3}">{4}</{0}>'
    return format_html(html, tag, " ".join(classes), attributes, spoken, mark_safe("".join(shown)))


@cached_html
def nameplate_html(
    name: Name, badge: SafeString, points: Points, total: int | None = None, tags: tuple[str, ...] = ()
) -> SafeString:
    return format_html(
        '<p class="nameplate"><b>{}<bdi translate="no">{}</bdi><span class="flag"> {}</span></b> {}'
        '<span class="figures"><span class="so-far">{} <b class="showing">{}</b></span> {}</span></p>',
        badge,
        name.plain,
        points.out_label,
        format_html_join("", '<span class="tag">{}</span> ', zip(tags)),
        points.label,
        points.subtotal,
        "" if total is None else format_html("<span>{} <b>{}</b></span>", _("Total"), signed(total)),
    )


@cached_html
def action_html(button: Button, primary: bool) -> SafeString:
    warning = button.warning and format_html(' <span class="warning">{}</span>', button.warning)
    html = '<button class="button{}"{}>{}{}</button>'
    return format_html(html, " primary" * primary, _button_attributes(button), button.label, warning)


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


def _button_attributes(button: Button) -> SafeString:
    # aria-disabled rather than disabled, so that a button keeps the focus while it cannot be pressed.
    states = {
        "aria-disabled": not button.enabled and "true",
        "data-hinted": button.hinted and (button.mark or _("Hint")),
    }
    named = format_html(' id="{}" name="{}" value="{}"', button.id, button.field, button.move)
    return named + flatatt(states | {"data-predictable": button.predictable})


def _shown_remarks(button: Button) -> list[SafeString]:
    remarks = {"warning": button.warning, "preview": button.preview and button.preview.shown}
    html = '<span class="{}" aria-hidden="true">{}</span>'
    return [format_html(html, style, remark) for style, remark in remarks.items() if remark]


@cached_html
def _sum_html(column: int, total: ColumnSum) -> SafeString:
    return format_html(
        '<span class="sum{}" role="img" aria-label="{}">{}</span>',
        " cancelled" * total.cancelled + " kept" * (total.cancelled and total.points != 0),
        column_label(column, total.points, total.cancelled),
        signed(total.points),
    )

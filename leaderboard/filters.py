"""The rows of links above a board. Each link changes one thing about it."""

from typing import NamedTuple

from django import forms
from django.utils.translation import gettext_lazy

from games.engine.variants import VARIANTS
from games.play.formats import default_format
from leaderboard.boards import Board, Measure
from leaderboard.forms import BoardForm, board_url, parameters

_NAMES = {
    "variant": gettext_lazy("Game"),
    "measure": gettext_lazy("Ranked by"),
    "level": gettext_lazy("Level"),
    "holes": gettext_lazy("Holes"),
    "opponents": gettext_lazy("Opponents"),
    "period": gettext_lazy("Period"),
    "hints": gettext_lazy("Scores made with hints"),
}
_OF_NO_USE = {Measure.FORM: {"period"}, Measure.HANDICAP: {"level", "holes", "opponents", "period", "hints"}}


class FilterLink(NamedTuple):
    label: str
    url: str
    chosen: bool


class FilterRow(NamedTuple):
    field: str
    name: str
    links: list[FilterLink]


def describe_chosen(rows: list[FilterRow]) -> list[str]:
    """For the rows that are folded away. The period and hints are named only if they narrow the board."""
    return [
        str(link.label)
        for row in rows[1:]
        for link in (row.links[1:] if row.field in ("period", "hints") else row.links)
        if link.chosen
    ]


def filter_rows(board: Board, kept: dict[str, str]) -> list[FilterRow]:
    """The first is of the games. `kept` is as `BoardForm.filters` gives it."""
    now = parameters(board) | kept
    form, rows = BoardForm(now), []
    for field, name in _NAMES.items():
        offered = form.fields[field]
        assert isinstance(offered, forms.ChoiceField)
        links = [
            FilterLink(label, _changing(board, kept, field, str(value)), str(value) == now[field])
            for value, label in offered.widget.choices
        ]
        if len(links) > 1 and field not in _OF_NO_USE.get(board.measure, ()):
            rows.append(FilterRow(field, str(name), links))
    return rows


def _changing(board: Board, kept: dict[str, str], field: str, value: str) -> str:
    if field == "variant" and value != board.format.variant:  # it may have no board for these holes and seats
        board = board._replace(format=default_format(VARIANTS[value])._replace(level=board.format.level))
    return board_url(board, kept | {field: value})

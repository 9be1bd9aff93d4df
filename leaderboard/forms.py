"""A board's address. Whatever in it makes no sense is reported, and takes its default."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy, ngettext

from games.engine.variants import NINE, VARIANTS
from games.play.formats import ranked_opponents, read_options, write_options
from games.play.models import Golfer, today
from games.words.matches import LEVEL_NAMES, SHORT_GAME_NAMES
from leaderboard.boards import Board, Measure, month_of
from leaderboard.ranking import Page, read_page

MEASURES = [
    (Measure.BEST, gettext_lazy("Best match")),
    (Measure.FORM, gettext_lazy("Recent form")),
    (Measure.HANDICAP, gettext_lazy("Handicap")),
]
LAST_PAGE = 1_000_000  # keeps an offset within what a database can count to


def _one_of(choices: list[tuple[Any, Any]]) -> forms.ChoiceField:
    return forms.ChoiceField(choices=choices, required=False)


class PageForm(forms.Form):
    page = forms.IntegerField(required=False, min_value=1, max_value=LAST_PAGE)

    def read(self, board: Board, viewer: Golfer | None) -> Page:
        """The page that the address names, or the first if the board has no such page."""
        self.is_valid()
        asked = read_page(board, viewer, self.cleaned_data.get("page") or 1)
        return asked if asked.rows or asked.number == 1 else read_page(board, viewer)


class BoardForm(forms.Form):
    variant = _one_of(list(SHORT_GAME_NAMES.items()))
    measure = _one_of(MEASURES)
    level = _one_of(list(LEVEL_NAMES.items()))
    period = _one_of([("all", gettext_lazy("All time")), ("month", gettext_lazy("This month"))])
    hints = _one_of([("show", gettext_lazy("Hints or not")), ("hide", gettext_lazy("No hints"))])

    def __init__(self, data: QueryDict | dict[str, str]) -> None:
        super().__init__(data)
        self.rules = VARIANTS.get(str(data.get("variant")), NINE)
        self.fields["holes"] = _one_of(
            [
                (length, ngettext("%(count)s hole", "%(count)s holes", length) % {"count": length})
                for length in self.rules.ranked_lengths
            ]
        )
        self.fields["opponents"] = _one_of(
            [
                (count, ngettext("%(count)s opponent", "%(count)s opponents", count) % {"count": count})
                for count in ranked_opponents(self.rules)
            ]
        )

    def board(self) -> Board:
        self.is_valid()
        given = self.cleaned_data
        measure = Measure(given.get("measure") or Measure.BEST)
        monthly = measure is Measure.BEST and given.get("period") == "month"
        unaided = measure is not Measure.HANDICAP and given.get("hints") == "hide"
        return Board(read_options(self.rules, given), measure, month_of(today()) if monthly else "", unaided)

    def filters(self) -> dict[str, str]:
        """The period and hints asked for. They last through a board that has no use for them."""
        self.is_valid()
        return {name: self.cleaned_data[name] for name in ("period", "hints") if self.cleaned_data.get(name)}


def parameters(board: Board) -> dict[str, str]:
    """What `BoardForm` reads as this board."""
    return {
        "variant": board.format.variant,
        **write_options(board.format),
        "measure": board.measure,
        "period": "month" if board.period else "all",
        "hints": "hide" if board.unaided else "show",
    }


def board_url(board: Board, filters: dict[str, str] | None = None) -> str:
    return f"{reverse('leaderboard')}?{urlencode(parameters(board) | (filters or {}))}"

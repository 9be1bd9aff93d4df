"""The list of a golfer's matches."""

from django import forms
from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.contests.commentary import for_listing
from games.play.formats import VARIANT_CHOICES
from games.play.models import Status
from games.play.visitors import current_golfer, held_seats
from games.scorepad.card import Card
from games.scorepad.selectors import pads_of
from games.table.viewers import Viewer

PAGE = 20
PADS = 3
RESULTS = [(status.value, status.label) for status in Status if status is not Status.UNPLAYED]


class FilterForm(forms.Form):
    variant = forms.ChoiceField(
        label=gettext_lazy("Game"),
        choices=[("", pgettext_lazy("game", "Any")), *VARIANT_CHOICES],
        required=False,
    )
    result = forms.ChoiceField(
        label=gettext_lazy("Result"), choices=[("", pgettext_lazy("result", "Any")), *RESULTS], required=False
    )

    def columns(self) -> dict[str, str]:
        """What to filter by. A choice that is not on offer is left out."""
        self.full_clean()
        chosen = {
            "match__variant": self.cleaned_data.get("variant"),
            "result": self.cleaned_data.get("result"),
        }
        return {column: value for column, value in chosen.items() if value}


@require_safe
@never_cache
def matches(request: HttpRequest) -> HttpResponse:
    form = FilterForm(request.GET, label_suffix="")
    columns = form.columns()
    chosen = held_seats(request).without_unplayed().with_results().filter(**columns).with_matches()
    unfinished_first = chosen.order_by(F("ended_at").desc(nulls_first=True), "-pk")
    page = Paginator(for_listing(unfinished_first), PAGE).get_page(request.GET.get("page"))
    template = "scorecards/matches.html" if page or columns else "scorecards/no_matches.html"
    pads = [] if columns or page.has_previous() else list(map(Card, pads_of(current_golfer(request))[:PADS]))
    return render(request, template, {"form": form, "page": page, "listed": map(Viewer, page), "pads": pads})

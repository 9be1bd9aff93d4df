"""A pad as one visitor finds it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from games.groups.membership import Membership, current_membership
from games.play.models import Golfer
from games.play.visitors import current_golfer
from games.scorepad.models import Pad

View = Callable[..., HttpResponse]


@dataclass
class Visit:
    pad: Pad
    golfer: Golfer | None

    @cached_property
    def membership(self) -> Membership | None:
        """In the pad's group, if they are in it now. Nobody else may learn its link."""
        return current_membership(self.pad.group, self.golfer) if self.pad.group else None

    @property
    def began_it(self) -> bool:
        return self.golfer is not None and self.pad.keeper_id == self.golfer.pk

    @property
    def keeps(self) -> bool:
        """Only a member can change what counts in a group."""
        return self.began_it and (self.pad.group is None or self.membership is not None)


def at_pad(view: View) -> View:
    """Gives the view a `Visit` in place of the code."""

    @never_cache
    @wraps(view)
    def finding(request: HttpRequest, code: str, **more: int) -> HttpResponse:
        if pad := Pad.objects.select_related("group").filter(code=code).first():
            return view(request, Visit(pad, current_golfer(request)), **more)
        return render(request, "scorepad/gone.html", status=404)

    return finding


def for_keeper(view: View) -> View:
    @at_pad
    @wraps(view)
    def checking(request: HttpRequest, visit: Visit, **more: int) -> HttpResponse:
        return view(request, visit, **more) if visit.keeps else not_keeper(request, visit)

    return checking


def not_keeper(request: HttpRequest, visit: Visit) -> HttpResponse:
    return render_pad(request, visit, "not_keeper.html", 403)


def render_pad(
    request: HttpRequest, visit: Visit, template: str, status: int = 200, **context: object
) -> HttpResponse:
    return render(
        request, f"scorepad/{template}", {"visit": visit, "pad": visit.pad, **context}, status=status
    )

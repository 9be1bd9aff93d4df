"""Who may read a match, and what they call its player."""

from typing import NamedTuple

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from games.play.golfers import own_matches
from games.play.models import StoredMatch
from games.play.table import PLAYER


class Reading(NamedTuple):
    match: StoredMatch
    own: bool

    @property
    def names(self) -> tuple[str, ...]:
        """By seat. Only to its player is a match about "You"."""
        if self.own:
            return self.match.names
        user = self.match.golfer.user
        name = user.get_username() if user else "Guest"
        return f"{name} (player)" if name.title() in self.match.names else name, *self.match.names[1:]

    @property
    def player(self) -> str:
        return self.names[PLAYER]

    @property
    def whose(self) -> str:
        return "Your" if self.own else f"{self.player}’s"


def reading(request: HttpRequest, code: str) -> Reading:
    """The visitor's own match, or a finished one that its player shares. Any other is not found."""
    if match := own_matches(request).filter(code=code).first():
        return Reading(match, own=True)
    match = get_object_or_404(StoredMatch.objects.select_related("golfer__user"), code=code, shared=True)
    if not match.shareable:
        raise Http404
    return Reading(match, own=False)

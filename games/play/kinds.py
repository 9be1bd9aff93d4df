"""The kinds of match. Pages and queries ask a match's policy, and never compare its kind."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from django.db.models import Expression, F, Value
from django.db.models.functions import Coalesce, NullIf

from games.play.places import Placing

if TYPE_CHECKING:
    from games.play.models import Seat, StoredMatch

NO_WINNER = "finished"  # a result, where there was nobody in particular to beat


class Link(NamedTuple):
    label: str
    url: str


class Banner(NamedTuple):
    """How a match ended, for a kind whose players are compared with those at other tables."""

    headline: str
    text: str
    won: bool = False
    places: Sequence[Placing] = ()


class Policy:
    """What one kind of match allows, what it counts for, and what its last screen offers."""

    kind: str  # as it is stored
    name: str  # shown beside the game's name, if it is not empty
    short_name: str  # the same, at the table
    player_chooses_format: bool
    allows_hints: bool
    counts_in_stats: bool
    counts_for_handicap = False  # deals that others play too could be known beforehand
    ranks: bool  # on the Handicap board, and on Best match and Form if its format has them
    give_up_warning: str  # what that would mean, as the player is told
    give_up_label = "Give up"
    play_again_label = "Play new deals"
    # Several people may sit at it, so it knows who is there and whom it is waiting for.
    among_friends = False
    makes_challenges = True
    compares_with_friend = False  # once it is finished, with whoever sent its deals
    played_for_total = False  # beating the others at its table is beside the point
    leads_home_page = False  # while it is unfinished and can still rank, since a room may be waiting
    secret_until_closed = False  # it cannot be shared, or made a challenge, while its course is open
    reads_for_lists: tuple[str, ...] = ()  # the relations of a seat that `title` and `warning` follow

    @property
    def rivals_elsewhere(self) -> bool:
        """Whether its player's real rivals sat at other tables."""
        return self.played_for_total or self.compares_with_friend

    def ranked_day(self, match: "StoredMatch") -> date | None:
        """If it has a daily board, the day on which it must end to rank there."""
        return None

    def title(self, match: "StoredMatch") -> str:
        """What lists call it."""
        return f"{match.rules.name}, {self.name.lower()}" if self.name else match.rules.name

    def terms(self, match: "StoredMatch") -> str:
        """Its holes and opponents, in words."""
        return match.format.terms

    def result(self) -> Expression:
        """Of a finished seat, for lists. Here it is `Seat.outcome`."""
        return Coalesce(NullIf("net_status", Value("")), "status")

    def total_to_beat(self) -> F:
        return F("rival_total")

    def rival(self, seat: "Seat") -> str:
        """The name of the one to beat, if they sat at another table."""
        return ""

    def warning(self, seat: "Seat") -> str:
        """A few words, if an unfinished match can no longer count as its player would expect."""
        return ""

    def banner(self, seat: "Seat") -> Banner | None:
        """What the table says at the end, in place of who won at it."""
        return None

    def live_link(self, match: "StoredMatch") -> Link | None:
        """What the table offers during play."""
        return None

    def results_link(self, match: "StoredMatch") -> Link | None:
        """What the table offers at the end, in place of another match."""
        return None


class OrdinaryPolicy(Policy):
    kind = "ordinary"
    name = short_name = ""
    player_chooses_format = True
    allows_hints = True
    counts_in_stats = True
    counts_for_handicap = True
    ranks = True
    give_up_warning = "It will count as given up, and cannot be continued."
    play_again_label = "Play again"


class FriendsPolicy(Policy):
    kind = "friends"
    name = "With friends"
    short_name = ""
    player_chooses_format = False
    allows_hints = True  # if its host does
    counts_in_stats = True
    counts_for_handicap = True
    ranks = False
    give_up_warning = (
        "The others play on, and the computer plays your cards. It will count as given up, "
        "and you cannot come back to it."
    )
    give_up_label = "Leave"
    play_again_label = "Play again"
    among_friends = True
    makes_challenges = False  # no computer could play the friends' seats as they did


ORDINARY = OrdinaryPolicy()
FRIENDS = FriendsPolicy()

# An app that has a kind of its own adds it here, from its AppConfig.
POLICIES: dict[str, Policy] = {ORDINARY.kind: ORDINARY, FRIENDS.kind: FRIENDS}


def kind_choices() -> list[tuple[str, str]]:
    return [(kind, policy.name or kind.title()) for kind, policy in POLICIES.items()]

"""What a friends' table says of its people: whom it waits for, who is away, and for how long."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.engine.moves import Phase
from games.engine.results import Result
from games.engine.view import View
from games.words.instructions import tell_whose_turn
from games.words.names import Name, isolated, shown_name
from games.words.phrases import listed
from games.words.players import Player, Remark, Sitter, own_player
from games.words.results import MOST_NAMES

MINUTE = 60
# By the value that is stored with a seat.
_ANNOUNCEMENTS = {
    "left": gettext_lazy("%(name)s has left. The computer plays those cards now."),
    "again": gettext_lazy("%(name)s wants to play again."),
}


class Friends(NamedTuple):
    """The people at a friends' table, as one seat or a watcher has them."""

    view: View
    players: Sequence[Player]

    @property
    def own(self) -> Player | None:
        return own_player(self.players)

    @property
    def waited_for(self) -> list[Player]:
        return [each for each in self.players if self.view.waits[each.number] and not each.played_by_computer]

    @property
    def your_turn(self) -> str | None:
        """As `View.waits` names it."""
        own = self.own
        return self.view.waits[own.number] if own and not own.played_by_computer else None

    @property
    def passing(self) -> bool:
        """Whether the reader's device is passed round."""
        return any(player.on_device for player in self.players)

    @property
    def apart(self) -> bool:
        """Whether anyone plays on another device."""
        return any(each.sitter is Sitter.PERSON and not (each.own or each.on_device) for each in self.players)

    @property
    def next_up(self) -> Remark | None:
        """Who is to take the device, for as long as their turn lasts."""
        if not (self.passing and self.own and self.your_turn) or self.view.phase is Phase.OVER:
            return None
        return Remark(f"next-up-{self.own.number}-{slugify(self.your_turn)}", tell_next_up(self.own.name))

    @property
    def seated(self) -> bool:
        """Only such a page runs the clock, or calls on the stand-in."""
        return self.own is not None and self.own.playing

    @property
    def stood_in_for(self) -> bool:
        """Whether this seat is the stand-in's until its person says that they are back."""
        return self.own is not None and self.own.handed_over and not self.your_turn

    @property
    def seconds_left(self) -> int | None:
        clocks = [self.own] if self.own and self.your_turn else self.waited_for
        return first_to_run_out(player.seconds_left for player in clocks)

    @property
    def time_left(self) -> str:
        return tell_time_left(self.seconds_left or 0, own=bool(self.your_turn))

    @property
    def long_wait(self) -> bool:
        """Whether the table is likely to wait for more than a few moments."""
        return any(each.away or (each.seconds_left or 0) > MINUTE for each in self.waited_for)

    @property
    def slow(self) -> bool:
        """Whether this seat may call on the stand-in for somebody."""
        return 0 in self._seconds_until_slow()

    @property
    def soon_slow(self) -> bool:
        """Whether it soon may, with nothing else changing."""
        return any(self._seconds_until_slow())

    @property
    def announcements(self) -> list[Remark]:
        told = [player for player in self.players if player.announcement]
        remarks = [
            each.announcement for each in told if each.announcement and not (each.own or each.on_device)
        ]
        host = next((player for player in self.players if player.host), None)
        if host and host.playing and any(player.gone and player.number < host.number for player in told):
            remarks.append(Remark(f"host-{host.number}", _tell_new_host(host.name)))
        if self.own and self.own.stood_in and (turn := self.your_turn):
            remarks.append(Remark(f"stood-in-{slugify(turn)}", tell_stood_in(self.view)))
        return remarks

    def _seconds_until_slow(self) -> list[float | None]:
        may_call = self.seated and not self.your_turn
        return [player.seconds_until_slow for player in self.waited_for] if may_call else []


def first_to_run_out(clocks: Iterable[float | None]) -> int | None:
    """In whole seconds, of those that are running."""
    running = [left for left in clocks if left is not None]
    return ceil(min(running)) if running else None


def tell_time_left(seconds: int, *, own: bool) -> str:
    """An overdue turn is still its owner's to play."""
    minutes, hours = seconds // 60, seconds // 3600
    if not seconds:
        return _("Play now") if own else _("Time is up")
    if hours:
        return _("%(hours)s h left") % {"hours": hours}
    if minutes:
        return _("%(minutes)s min left") % {"minutes": minutes}
    return _("%(seconds)s s left") % {"seconds": seconds}


def whereabouts(player: Player) -> str:
    """A word for a person who is not simply at the table."""
    if player.sitter is Sitter.COMPUTER:
        return ""
    if player.sitter is Sitter.STAND_IN:
        return pgettext("a player", "Left") if player.left else pgettext("a player", "Gone")
    if player.wants_rematch:
        return pgettext("a player", "Rematch")
    if player.away:
        return pgettext("a player", "Away")
    return pgettext("a player", "Stand-in") if player.handed_over and player.playing else ""


def player_tags(player: Player, *, ready: bool) -> tuple[str, ...]:
    """The most important first, since a phone may show only that."""
    tags = (
        player.result is Result.WON and pgettext("a player", "Winner"),
        whereabouts(player),
        ready and pgettext("a player", "Ready"),
        player.hints
        and ngettext("%(count)s hint", "%(count)s hints", player.hints) % {"count": player.hints},
    )
    return tuple(str(tag) for tag in tags if tag)


def tell_announcement(announcement: str, name: str) -> str:
    return _ANNOUNCEMENTS[announcement] % {"name": isolated(shown_name(name))}


def _tell_new_host(name: Name) -> str:
    return _("You are the host now.") if name.you else _("%(name)s is the host now.") % {"name": name}


def tell_next_up(name: Name) -> str:
    return _("%(name)s’s turn") % {"name": name}


def tell_stood_in(view: View) -> str:
    if view.variant.from_memory and not (view.turns or view.looking or view.phase is Phase.OVER):
        return _("Time ran out for looking at your cards.")
    return _("The computer played your last turn.")


def tell_why_gone(player: Player) -> str:
    if player.left and not player.invited:
        return _("You left this match.")
    return _("You sat this match out.") if player.sat_out else _("You missed most of this match.")


def tell_waiting(view: View, names: Sequence[Name]) -> str:
    if view.phase is Phase.SETUP and view.variant.from_memory:
        return _("Waiting for %(names)s to look at their cards.") % {"names": _name_all(names)}
    if view.phase is Phase.SETUP:
        return _("Waiting for %(names)s to turn up their cards.") % {"names": _name_all(names)}
    if view.phase is Phase.OVER:
        return _("Waiting for %(names)s to press Next Hole.") % {"names": _name_all(names)}
    return tell_whose_turn(names[0])


def tell_away(names: Sequence[Name]) -> str:
    if not names:
        return ""
    told = ngettext("%(names)s is away.", "%(names)s are away.", len(names))
    return told % {"names": _name_all(names)}


def _name_all(names: Sequence[Name]) -> str:
    if len(names) <= MOST_NAMES:
        return listed(names)
    return ngettext("%(count)s player", "%(count)s players", len(names)) % {"count": len(names)}

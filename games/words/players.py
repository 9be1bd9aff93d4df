"""Who is at a table, as everyone there sees them. No value here leads to a card."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.engine.results import Result, Scores, add_up
from games.engine.view import View
from games.words.names import Name, shortened


class Sitter(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    STAND_IN = "stand-in"  # the computer, for a person who has gone


class Remark(NamedTuple):
    id: str  # the same for as long as it is shown, so that the browser shows it only once
    text: str
    picture: str = ""  # only for a reaction


class Player(NamedTuple):
    number: int  # of their seat
    name: Name
    sitter: Sitter = Sitter.PERSON
    given_name: str = ""  # as they gave it, whoever is looking
    own: bool = False  # the table is seen from their seat
    on_device: bool = False  # they take turns at the reader's device, so nobody is called You
    result: Result | None = None  # with any handicaps, once they have finished the match
    gone: bool = False  # they gave the match up, or stayed away from it
    allowance: int = 0
    hints: int = 0

    # Only among friends.
    host: bool = False
    left: bool = False  # by choice, rather than by staying away
    sat_out: bool = False  # they are gone, and never moved
    invited: bool = False  # to this rematch, and they have not answered
    wants_rematch: bool = False
    away: bool = False  # they have no page open
    handed_over: bool = False  # to the stand-in, until they return
    played_by_computer: bool = False  # at this moment
    stood_in: bool = False  # the computer played their last turn
    seconds_left: float | None = None  # on the clock, if it is running for them
    seconds_until_slow: float | None = None  # with no clock, until the others may call on the stand-in
    reaction: Remark | None = None
    announcement: Remark | None = None

    @property
    def playing(self) -> bool:
        return self.result is None and not self.gone


class Placing(NamedTuple):
    place: int | None  # unless they had gone
    name: str
    total: int
    own: bool = False
    computer: bool = False
    left: bool = False  # by choice, rather than by staying away


def own_player(players: Sequence[Player]) -> Player | None:
    """A watcher has none."""
    return next((player for player in players if player.own), None)


def short_names(players: Sequence[Player]) -> tuple[Name, ...]:
    return shortened([player.name for player in players])


def net_totals(view: View, players: Sequence[Player]) -> Scores:
    """By seat, less any handicaps."""
    totals = add_up(view.scorecard, len(players))
    return tuple(totals[player.number] - player.allowance for player in players)

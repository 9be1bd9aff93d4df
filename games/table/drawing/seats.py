"""Each seat at the table: its name, its points and its grid."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.bots.characters import Mood
from games.engine.results import add_up
from games.engine.view import View
from games.table.drawing.badges import badge_html
from games.table.drawing.cards import Button, Points, grid_html, nameplate_html
from games.words.friends import Friends, player_tags
from games.words.names import Name
from games.words.players import Player, Remark, Sitter
from games.words.turns import caption


class DrawnSeat(NamedTuple):
    number: int
    name: Name
    nameplate: SafeString  # the name and the points
    grid: SafeString
    out: bool
    caption: str = ""  # what it last did
    waited_for: bool = False  # among friends, like the next
    reaction: Remark | None = None
    mood: Mood | None = None  # of a computer player

    @property
    def style(self) -> str:
        return " out" * self.out + " waited-for" * self.waited_for + (f" {self.mood}" if self.mood else "")


def drawn_seats(
    view: View, players: Sequence[Player], buttons: tuple[Button, ...], friends: Friends | None = None
) -> list[DrawnSeat]:
    """By number. `buttons` are for the slots of the view's own seat."""
    variant, totals = view.variant, add_up(view.scorecard, len(players))
    last_turns = {turn.seat: turn for turn in view.log()}
    waited_for = (
        [player.number for player in friends.waited_for if player.own or not player.on_device]
        if friends
        else []
    )
    drawn = []
    for player, grid, penalty, total in zip(players, view.grids, view.penalties(), totals, strict=True):
        number, last = player.number, last_turns.get(player.number)
        if number == view.seat:
            html = grid_html(variant, grid, penalty, in_play=True, own=True, buttons=buttons)
        else:
            html = grid_html(
                variant, grid, penalty, in_play=True, marked=last.slot if last and last.source else None
            )
        badge = badge_html(player.given_name, player.sitter is Sitter.COMPUTER)
        tags = player_tags(player, ready=number in view.ready) if friends else ()
        drawn.append(
            DrawnSeat(
                number=number,
                name=player.name,
                nameplate=nameplate_html(player.name, badge, Points.of(variant, grid, penalty), total, tags),
                grid=html,
                caption=caption(last),
                out=view.out == number,
                waited_for=number in waited_for,
                reaction=player.reaction,
            )
        )
    return drawn

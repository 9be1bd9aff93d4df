"""The computer players' faces and lines, for one view."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.bots.characters import MOODS, Line, Sitters
from games.words.characters import tell_line
from games.words.players import Player, Sitter, own_player


class Said(NamedTuple):
    id: str  # the same for as long as it is shown, so that the browser shows it only once
    name: str
    mood: str
    text: str


def sitters_of(players: Sequence[Player], seed: int, *, played_to_win: bool) -> Sitters:
    """Nobody talks to someone who has gone."""
    own = own_player(players)
    if own and own.gone:
        return Sitters([], None, {})
    computers = [player.number for player in players if player.sitter is Sitter.COMPUTER]
    return Sitters(
        Random(seed).sample(computers, len(computers)),  # so that it is not always Mina who speaks first
        own.number if own and own.name.you else None,
        {player.number: player.result for player in players if played_to_win},
    )


def drawn_line(line: Line | None, players: Sequence[Player]) -> Said | None:
    if line is None:
        return None
    name, mood = players[line.seat].given_name, MOODS.get(line.cue, "")
    return Said(f"said-{line.seat}-{line.cue.value}-{line.number}", name, mood, tell_line(name, line))

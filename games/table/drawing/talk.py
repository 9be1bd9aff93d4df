"""The computer players' faces and lines, for one view."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.characters import MOODS, Company, line_said
from games.engine.view import View
from games.words.characters import tell_line
from games.words.players import Player, Sitter


class Said(NamedTuple):
    id: str  # the same for as long as it is shown, so that the browser shows it only once
    name: str
    mood: str
    text: str


def company_of(players: Sequence[Player], *, played_to_win: bool) -> Company:
    people = (player for player in players if player.sitter is Sitter.PERSON)
    return Company(
        [player.number for player in players if player.sitter is Sitter.COMPUTER],
        {player.number: player.result if played_to_win else None for player in people},
    )


def said_at(view: View, players: Sequence[Player], company: Company, seed: int) -> Said | None:
    if (line := line_said(view, company, seed)) is None:
        return None
    name = players[line.seat].given_name
    return Said(
        f"said-{line.seat}-{line.cue.value}-{line.number}",
        name,
        MOODS.get(line.cue, ""),
        tell_line(name, line),
    )

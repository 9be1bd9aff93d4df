"""What a keeper types: who plays what, and each hole's scores."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.engine.scoring import out_penalty
from games.engine.variants import Variant
from games.lobby.forms import GameForm, OptionsForm, faults_of
from games.lobby.rule_forms import read_rules
from games.scorepad.card import Card
from games.scorepad.hands import Hand, read_hand, read_number
from games.scorepad.models import PadEntry
from games.words.names import fold

TO_TARGET = "target"  # in place of a number of holes
USUAL_TARGET = 100


class Terms(NamedTuple):
    rules: Variant
    length: int | None

    @property
    def holes(self) -> str:
        """As a form sends it."""
        return str(self.length or TO_TARGET)


def read_terms(given: Mapping[str, str]) -> tuple[Terms, list[str]]:
    """A bad option takes its default, and is named."""
    to_target = given.get("holes") == TO_TARGET
    game, options = GameForm(given), OptionsForm({} if to_target else {"holes": given.get("holes", "")})
    rules, faults = read_rules(game.game(), given)
    faults = [*faults_of(game), *faults_of(options), *faults]
    if to_target:
        return Terms(replace(rules, target=rules.target or USUAL_TARGET), None), faults
    return Terms(rules, options.chosen(rules).length), faults


class Field(NamedTuple):
    """One player's, on the form of a hole."""

    number: int
    name: str
    total: int
    typed: str
    optional: bool
    fault: str = ""


class HoleForm:
    """With nothing `given`, it shows the hole as it stands."""

    def __init__(self, card: Card, hole: int, given: Mapping[str, str] | None = None) -> None:
        self.card, self.hole, self.entry = card, hole, card.holes.get(hole)
        self.given = self._as_typed() if given is None else given
        self.faults: dict[int | None, str] = {}  # by player

    @property
    def fields(self) -> list[Field]:
        card, asked = self.card, self.card.asked_on(self.hole)
        return [
            Field(
                number,
                player.shown_name,
                card.totals[number],
                self.given.get(f"score{number}", ""),
                number not in asked,
                self.faults.get(number, ""),
            )
            for number, player in enumerate(card.players)
            if self.entry or number in asked or self.given.get(f"score{number}")
        ]

    @property
    def out(self) -> int | None:
        """By number, or by name."""
        typed = fold(self.given.get("out", ""))
        numbers = {str(number): number for number in range(len(self.card.players))}
        return ({fold(each.name): number for number, each in enumerate(self.card.players)} | numbers).get(
            typed
        )

    def read(self) -> PadEntry | None:
        """Unsaved, or None if there are faults. A number is final, and a hand gets any penalty."""
        scores: dict[int, int] = {}
        hands: dict[int, Hand] = {}
        for field in self.fields:
            try:
                if field.typed.strip() and (number := read_number(field.typed)) is not None:
                    scores[field.number] = number
                elif field.typed.strip():
                    hands[field.number] = read_hand(self.card.pad.rules, field.typed)
                    scores[field.number] = hands[field.number].total
                elif not field.optional:
                    raise ValidationError(_("This score is missing. If it is nothing, type 0."))
            except ValidationError as fault:
                self.faults[field.number] = fault.messages[0]
        if self.given.get("out", "").strip() and self.out is None:
            self.faults[None] = _("The option “out” must be the number of a player, counted from 0.")
        if self.faults:
            return None
        if self.out in hands:
            scores[self.out] += out_penalty(
                self.card.pad.rules, list(scores.values()), list(scores).index(self.out)
            )
        return PadEntry(
            pad=self.card.pad,
            hole=self.hole,
            scores=[scores.get(number) for number in range(len(self.card.players))],
            hands={str(number): hand.ranks for number, hand in hands.items()},
            out=self.out,
        )

    def _as_typed(self) -> dict[str, str]:
        if self.entry is None:
            return {}
        typed = {
            f"score{number}": str(score)
            for number, score in enumerate(self.entry.scores)
            if score is not None
        }
        typed |= {f"score{number}": hand.typed for number, hand in self.card.hands_on(self.hole).items()}
        return typed | {"out": "" if self.entry.out is None else str(self.entry.out)}

"""Reading a score or a hand as people type it, and scoring the hand."""

import re
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.cards import ALL_RANKS, JOKER
from games.engine.grids import Grid
from games.engine.scoring import score
from games.engine.variants import Variant
from games.lobby.examples import example_card
from games.table.drawing.cards import grid_html
from games.words.hands import explain_hand
from games.words.matches import game_name
from games.words.names import fold
from games.words.phrases import signed
from games.words.ranks import rank_letter

SCORES = range(-99, 501)  # no hand can score outside these
LONGEST_TYPED = 100
MINUS = re.compile("[−‐-―负]")  # the real sign, the dashes that keyboards put in its place, and the Chinese
NUMBER = re.compile(r"[+-]? ?\d{1,4}")
JOKERS = ("joker", "comodín", "大王", "小王", "王")
RANK = re.compile("|".join(["10", *JOKERS, r"[^\s,/;、。]"]))


class Hand(NamedTuple):
    rules: Variant
    ranks: str  # row by row
    penalty: int = 0

    @property
    def grid(self) -> Grid:
        cards = (
            example_card(rank, slot + slot // self.rules.columns) for slot, rank in enumerate(self.ranks)
        )
        return Grid.showing(cards, self.rules.columns)

    @property
    def total(self) -> int:
        return score(self.rules, self.grid).total + self.penalty

    @property
    def picture(self) -> SafeString:
        return grid_html(self.rules, self.grid, self.penalty)

    @property
    def reasons(self) -> list[str]:
        return explain_hand(self.rules, self.grid, self.penalty)

    def __str__(self) -> str:
        """For an address or a file, which are the same in every language."""
        with translation.override(None):
            return self.typed

    @property
    def typed(self) -> str:
        """In the letters of the reader's pack."""
        rows = (
            self.ranks[start : start + self.rules.columns]
            for start in range(0, self.rules.slots, self.rules.columns)
        )
        return " / ".join(" ".join(map(rank_letter, row)) for row in rows)


def read_number(typed: str) -> int | None:
    """None for anything that is not one."""
    plain = MINUS.sub("-", fold(typed[:LONGEST_TYPED]))
    if not NUMBER.fullmatch(plain):
        return None
    if (number := int(plain.replace(" ", ""))) not in SCORES:
        told = _("A score must be from %(least)s to %(most)s.")
        raise ValidationError(told % {"least": signed(SCORES[0]), "most": SCORES[-1]})
    return number


def read_hand(rules: Variant, typed: str) -> Hand:
    """Any number of one rank will do, since families mix their decks."""
    spellings = _spellings()
    ranks = [spellings.get(each, each.upper()) for each in RANK.findall(fold(typed[:LONGEST_TYPED]))]
    if len(typed) > LONGEST_TYPED or any(len(rank) > 1 or rank not in ALL_RANKS for rank in ranks):
        told = _("“%(typed)s” cannot be read. Cards are A, 2 to 10, J, Q, K and X for a joker.")
        raise ValidationError(told % {"typed": Truncator(typed.strip()).chars(30)})
    if len(ranks) != rules.slots:
        told = ngettext(
            "That is %(count)s card, and a hand of %(game)s has %(needed)s.",
            "That is %(count)s cards, and a hand of %(game)s has %(needed)s.",
            len(ranks),
        )
        raise ValidationError(told % {"count": len(ranks), "game": game_name(rules), "needed": rules.slots})
    if JOKER in ranks and not rules.jokers:
        raise ValidationError(_("These rules have no jokers. House rules can add them."))
    return Hand(rules, "".join(ranks))


@cache
def _spellings() -> dict[str, str]:
    """The letters of every language's packs, since a hand is sent to others as it was typed."""
    spellings = dict.fromkeys(JOKERS, JOKER)
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            spellings |= {fold(rank_letter(rank)): rank for rank in ALL_RANKS}
    return spellings

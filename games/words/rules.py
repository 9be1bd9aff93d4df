"""The house rules in a player's words."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine.cards import ALL_RANKS, JOKER
from games.engine.house_rules import TOP_ROW, house_rules
from games.engine.variants import Variant
from games.words.phrases import listed, signed
from games.words.ranks import plural_rank, rank_heading, rank_name


class Words(NamedTuple):
    choice: Promise  # under the rule's question
    brief: Promise  # on its own, in a list of house rules


class RuleWords(NamedTuple):
    question: Promise
    values: Mapping[Any, Words] | None = None  # None for a rule that takes a number
    brief: Promise | str = ""  # for a number
    brief_without: Promise | str = ""  # for 0, or no number
    note: Promise | str = ""


# In the order of the start screen. Those that change a grid's score are shown beside its picture.
SCORING_WORDS = {
    "jokers": RuleWords(
        pgettext_lazy("house rule", "Jokers"),
        {
            False: Words(pgettext_lazy("jokers", "None"), gettext_lazy("no jokers")),
            True: Words(gettext_lazy("Two in each deck"), pgettext_lazy("house rule", "jokers")),
        },
        note=gettext_lazy("Jokers match each other, and are not wild."),
    ),
    "lines": RuleWords(
        gettext_lazy("Three matching cards cancel in"),
        {
            "columns": Words(pgettext_lazy("house rule", "Columns"), gettext_lazy("only columns cancel")),
            "rows": Words(gettext_lazy("Columns and rows"), gettext_lazy("rows cancel too")),
            "diagonals": Words(
                gettext_lazy("Columns, rows and diagonals"), gettext_lazy("rows and diagonals cancel too")
            ),
        },
    ),
    "minus_keeps": RuleWords(
        gettext_lazy("When cards worth less than 0 cancel, they"),
        {
            False: Words(gettext_lazy("Score 0"), gettext_lazy("cancelled minus cards score 0")),
            True: Words(gettext_lazy("Keep their minus"), gettext_lazy("cancelled cards keep their minus")),
        },
    ),
    "four_bonus": RuleWords(
        gettext_lazy("Points off for four of a kind"),
        brief=gettext_lazy("%(number)s off for four of a kind"),
        brief_without=gettext_lazy("no bonus for four of a kind"),
        note=gettext_lazy(
            "That is two cancelled columns of the same card, such as four sevens. 0 means no bonus."
        ),
    ),
    "points": RuleWords(gettext_lazy("What each card scores")),
}
PLAY_WORDS = {
    "opening": RuleWords(
        gettext_lazy("Cards face up at the start"),
        {
            0: Words(pgettext_lazy("cards face up", "None"), gettext_lazy("no cards face up at the start")),
            1: Words(gettext_lazy("Any 1"), gettext_lazy("one card face up at the start")),
            2: Words(gettext_lazy("Any 2"), gettext_lazy("two cards face up at the start")),
            3: Words(gettext_lazy("Any 3"), gettext_lazy("three cards face up at the start")),
            TOP_ROW: Words(gettext_lazy("The top row"), gettext_lazy("top row face up at the start")),
        },
    ),
    "look": RuleWords(
        gettext_lazy("Cards you look at as they are dealt"),
        {
            2: Words(gettext_lazy("The near two"), gettext_lazy("look at two cards")),
            1: Words(gettext_lazy("Just one"), gettext_lazy("look at only one card")),
        },
    ),
    "from_memory": RuleWords(
        gettext_lazy("Cards that you have seen"),
        {
            False: Words(
                gettext_lazy("Stay on your screen"), gettext_lazy("the screen remembers your cards")
            ),
            True: Words(gettext_lazy("You must remember"), gettext_lazy("played from memory")),
        },
        note=gettext_lazy("The computer players remember theirs either way."),
    ),
    "after_discard": RuleWords(
        gettext_lazy("When you discard a card that you drew"),
        {
            "turn one": Words(
                gettext_lazy("You turn up a card, but never your last"),
                gettext_lazy("a discard turns up a card you choose"),
            ),
            "turn next": Words(
                gettext_lazy("Your next face-down card turns up"),
                gettext_lazy("a discard turns up your next card"),
            ),
            "may turn": Words(
                gettext_lazy("You may turn up a card, or not"),
                gettext_lazy("you may turn up a card after a discard"),
            ),
            "nothing": Words(
                gettext_lazy("Nothing is turned up"), gettext_lazy("a discard turns nothing up")
            ),
        },
    ),
    "last_round": RuleWords(
        gettext_lazy("When someone goes out"),
        {
            True: Words(
                gettext_lazy("The others get one more turn"),
                gettext_lazy("one more turn after someone goes out"),
            ),
            False: Words(
                gettext_lazy("The hole ends at once"), gettext_lazy("going out ends the hole at once")
            ),
        },
        note=gettext_lazy("You go out when all your cards are face up."),
    ),
    "out_penalty": RuleWords(
        gettext_lazy("If you go out and someone scores less"),
        {
            "none": Words(gettext_lazy("No penalty"), gettext_lazy("no penalty for going out")),
            "ten": Words(gettext_lazy("Add 10"), gettext_lazy("10 extra if you go out and are beaten")),
            "double": Words(
                gettext_lazy("Score double"), gettext_lazy("double if you go out and are beaten")
            ),
        },
    ),
    "target": RuleWords(
        gettext_lazy("End the match early when a total reaches"),
        brief=gettext_lazy("ends when a total reaches %(number)s"),
        note=gettext_lazy("From 20 to 500. Leave it empty to play every hole. The lowest total still wins."),
    ),
}
RULE_WORDS = SCORING_WORDS | PLAY_WORDS
# In place of those, in the game that is played face down.
_KNOCKING_WORDS = {
    "lines": RuleWords(
        gettext_lazy("Two matching cards cancel"),
        {
            "none": Words(pgettext_lazy("when pairs cancel", "Never"), gettext_lazy("pairs do not cancel")),
            "columns": Words(gettext_lazy("In a column"), gettext_lazy("pairs cancel in a column")),
            "rows": Words(
                gettext_lazy("In a column or row"), gettext_lazy("pairs cancel in a column or row")
            ),
            "diagonals": Words(
                pgettext_lazy("when pairs cancel", "Anywhere"), gettext_lazy("any pair cancels")
            ),
        },
        note=gettext_lazy("A card is in one pair at most."),
    ),
    "last_round": RuleWords(
        gettext_lazy("When someone knocks"),
        {
            True: Words(
                gettext_lazy("The others get one more turn"), gettext_lazy("one more turn after a knock")
            ),
            False: Words(
                gettext_lazy("The hole ends at once"), gettext_lazy("a knock ends the hole at once")
            ),
        },
    ),
    "out_penalty": RuleWords(
        gettext_lazy("If you knock and someone scores less"),
        {
            "none": Words(gettext_lazy("No penalty"), gettext_lazy("no penalty for knocking")),
            "ten": Words(gettext_lazy("Add 10"), gettext_lazy("10 extra if you knock and are beaten")),
            "double": Words(gettext_lazy("Score double"), gettext_lazy("double if you knock and are beaten")),
        },
    ),
}

# By the number of rows, and the rule `lines`.
_CANCELLING = {
    (2, "columns"): (
        gettext_lazy("Two matching cards in a column score 0."),
        gettext_lazy("Two matching cards in a column cancel."),
    ),
    (2, "rows"): (
        gettext_lazy("Two matching cards in a column or row score 0."),
        gettext_lazy("Two matching cards in a column or row cancel."),
    ),
    (2, "diagonals"): (
        gettext_lazy("Any two matching cards score 0."),
        gettext_lazy("Any two matching cards cancel."),
    ),
    (2, "none"): (gettext_lazy("Pairs do not cancel."),) * 2,
    (3, "columns"): (
        gettext_lazy("Three matching cards in a column score 0."),
        gettext_lazy("Three matching cards in a column cancel."),
    ),
    (3, "rows"): (
        gettext_lazy("Three matching cards in a column or row score 0."),
        gettext_lazy("Three matching cards in a column or row cancel."),
    ),
    (3, "diagonals"): (
        gettext_lazy("Three matching cards in a column, row or diagonal score 0."),
        gettext_lazy("Three matching cards in a column, row or diagonal cancel."),
    ),
}


def rule_words(game: Variant, name: str) -> RuleWords:
    return (game.played_face_down and _KNOCKING_WORDS.get(name)) or RULE_WORDS[name]


def differences(variant: Variant) -> list[str]:
    """Each way in which these rules differ from their game's own."""
    differing = house_rules(variant)
    return [
        brief for name in RULE_WORDS if name in differing for brief in _briefs(variant, name, differing[name])
    ]


class PointsGroup(NamedTuple):
    """Ranks that the key to the points shows together."""

    pictured: list[str]
    spoken: str
    points: str


def points_key(variant: Variant) -> list[PointsGroup]:
    """The cheapest first. A run of cards that score their own number is one group."""
    points, groups = variant.rank_points, []
    alone = list(variant.ranks)
    for at_face_value, ranks in groupby("23456789T", lambda rank: points[rank] == ALL_RANKS.index(rank) + 1):
        if at_face_value and len(run := list(ranks)) > 2:
            span = _("%(least)s to %(most)s") % {"least": points[run[0]], "most": points[run[-1]]}
            groups.append((points[run[0]], PointsGroup([run[0], run[-1]], _("Face value"), span)))
            alone = [rank for rank in alone if rank not in run]
    for worth, ranks in groupby(sorted(alone, key=points.__getitem__), points.__getitem__):
        alike = list(ranks)
        spoken = listed([rank_heading(alike[0]), *map(rank_name, alike[1:])])
        groups.append((worth, PointsGroup(alike, spoken, signed(worth))))
    return [group for _worth, group in sorted(groups)]


def how_cards_cancel(variant: Variant) -> str:
    """Cancelled cards score 0, unless some could keep their minus."""
    keeps = variant.minus_keeps and any(variant.rank_points[rank] < 0 for rank in variant.ranks)
    scoring_nothing, cancelling = _CANCELLING[variant.rows, variant.lines]
    return str(cancelling if keeps else scoring_nothing).replace(" 0", "\N{NO-BREAK SPACE}0")


def _briefs(variant: Variant, name: str, value: Any) -> Iterator[str]:
    words = rule_words(variant, name)
    if name == "points":
        for worth in dict.fromkeys(value.values()):
            ranks = [rank for rank in value if value[rank] == worth]
            unused = ranks == [JOKER] and not variant.jokers
            told = _("%(ranks)s would score %(points)s") if unused else _("%(ranks)s score %(points)s")
            yield told % {"ranks": listed(map(plural_rank, ranks)), "points": signed(worth)}
    elif words.values:
        yield str(words.values[value].brief)
    else:
        yield str(words.brief) % {"number": value} if value else str(words.brief_without)

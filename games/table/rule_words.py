"""The house rules in a player's words."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from games.engine.cards import ALL_RANKS, JOKER, RANK_NAMES, plural
from games.engine.house_rules import TOP_ROW, house_rules
from games.engine.scoring import OUT_PENALTY
from games.engine.variants import Variant
from games.table.drawing import signed

COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Words(NamedTuple):
    choice: str  # under the rule's question
    brief: str  # on its own, in a list of house rules


class RuleWords(NamedTuple):
    question: str
    values: Mapping[Any, Words] | None = None  # None for a rule that takes a number
    brief: str = ""  # for a number, with {} in its place
    brief_without: str = ""  # for 0, or no number
    note: str = ""


# In the order of the start screen. Those that change a grid's score are shown beside its picture.
SCORING_WORDS = {
    "jokers": RuleWords(
        "Jokers",
        {False: Words("None", "no jokers"), True: Words("Two in each deck", "jokers")},
        note="Jokers match each other, and are not wild.",
    ),
    "lines": RuleWords(
        "Three matching cards cancel in",
        {
            "columns": Words("Columns", "only columns cancel"),
            "rows": Words("Columns and rows", "rows cancel too"),
            "diagonals": Words("Columns, rows and diagonals", "rows and diagonals cancel too"),
        },
    ),
    "minus_keeps": RuleWords(
        "When cards worth less than 0 cancel, they",
        {
            False: Words("Score 0", "cancelled minus cards score 0"),
            True: Words("Keep their minus", "cancelled cards keep their minus"),
        },
    ),
    "four_bonus": RuleWords(
        "Points off for four of a kind",
        brief="{} off for four of a kind",
        brief_without="no bonus for four of a kind",
        note="That is two cancelled columns of the same card, such as four sevens. 0 means no bonus.",
    ),
    "points": RuleWords("What each card scores"),
}
PLAY_WORDS = {
    "opening": RuleWords(
        "Cards face up at the start",
        {
            0: Words("None", "no cards face up at the start"),
            1: Words("Any 1", "one card face up at the start"),
            2: Words("Any 2", "two cards face up at the start"),
            3: Words("Any 3", "three cards face up at the start"),
            TOP_ROW: Words("The top row", "top row face up at the start"),
        },
    ),
    "after_discard": RuleWords(
        "When you discard a card that you drew",
        {
            "turn one": Words(
                "You turn up a card, but never your last", "a discard turns up a card you choose"
            ),
            "turn next": Words("Your next face-down card turns up", "a discard turns up your next card"),
            "may turn": Words("You may turn up a card, or not", "you may turn up a card after a discard"),
            "nothing": Words("Nothing is turned up", "a discard turns nothing up"),
        },
    ),
    "last_round": RuleWords(
        "When someone goes out",
        {
            True: Words("The others get one more turn", "one more turn after someone goes out"),
            False: Words("The hole ends at once", "going out ends the hole at once"),
        },
        note="You go out when all your cards are face up.",
    ),
    "out_penalty": RuleWords(
        "If you go out and someone scores less",
        {
            "none": Words("No penalty", "no penalty for going out"),
            "ten": Words(f"Add {OUT_PENALTY}", f"{OUT_PENALTY} extra if you go out and are beaten"),
            "double": Words("Score double", "double if you go out and are beaten"),
        },
    ),
    "target": RuleWords(
        "End the match early when a total reaches",
        brief="ends when a total reaches {}",
        note="From 20 to 500. Leave it empty to play every hole. The lowest total still wins.",
    ),
}
RULE_WORDS = SCORING_WORDS | PLAY_WORDS


def differences(variant: Variant) -> list[str]:
    """Each way in which these rules differ from their game's own."""
    differing = house_rules(variant)
    return [
        brief for name in RULE_WORDS if name in differing for brief in _briefs(variant, name, differing[name])
    ]


def listed(words: list[str], last_joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last_joint} {words[-1]}" if len(words) > 1 else "".join(words)


def how_cards_cancel(variant: Variant) -> str:
    """Such as "two matching cards in a column score 0"."""
    where = {"columns": "a column", "rows": "a column or row", "diagonals": "a column, row or diagonal"}
    zero = "score\N{NO-BREAK SPACE}0"
    keeps = variant.minus_keeps and any(variant.rank_points[rank] < 0 for rank in variant.ranks)
    return f"{COUNTS[variant.rows]} matching cards in {where[variant.lines]} {'cancel' if keeps else zero}"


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
            span = f"{points[run[0]]} to {points[run[-1]]}"
            groups.append((points[run[0]], PointsGroup([run[0], run[-1]], "Face value", span)))
            alone = [rank for rank in alone if rank not in run]
    for worth, ranks in groupby(sorted(alone, key=points.__getitem__), points.__getitem__):
        alike = list(ranks)
        spoken = listed([RANK_NAMES[rank] for rank in alike]).capitalize()
        groups.append((worth, PointsGroup(alike, spoken, signed(worth))))
    return [group for _, group in sorted(groups)]


def _briefs(variant: Variant, name: str, value: Any) -> Iterator[str]:
    words = RULE_WORDS[name]
    if name == "points":
        for worth in dict.fromkeys(value.values()):
            ranks = [rank for rank in value if value[rank] == worth]
            would = "would " * (ranks == [JOKER] and not variant.jokers)
            yield f"{listed(list(map(plural, ranks)))} {would}score {signed(worth)}"
    elif words.values:
        yield words.values[value].brief
    else:
        yield words.brief.format(value) if value else words.brief_without

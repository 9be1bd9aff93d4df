"""House rules as they are written in a record, a view or a link: those that differ from the game's own."""

import json
import reprlib
from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from games.engine.cards import ALL_RANKS
from games.engine.variants import NINE, SIX, VARIANTS, Allowed, Variant

TOP_ROW = "top row"
LONGEST = 2000  # characters of JSON; every rule at once takes about 400

# Each value of `after_discard`, as the fields `chooses_flip` and `must_flip`.
_AFTER_DISCARD = {
    "turn one": (True, True),
    "turn next": (False, True),
    "may turn": (True, False),
    "nothing": (False, False),
}
_FACE_UP_GAMES = tuple(key for key, game in VARIANTS.items() if not game.played_face_down)
# The first two rules each set a pair of fields. Every other is the field of its name.
RULES: dict[str, Allowed] = {
    "opening": Allowed((range(4), TOP_ROW), _FACE_UP_GAMES),
    "after_discard": Allowed(tuple(_AFTER_DISCARD), _FACE_UP_GAMES),
    **{field.name: field.metadata["allowed"] for field in fields(Variant) if field.metadata},
}


class HouseRuleError(ValueError):
    """The message is for commands and records. A page words its own from the fields."""

    def __init__(self, message: str, *, rule: str = "", rank: str = "", given: str = "") -> None:
        super().__init__(message)
        self.rule = rule
        self.rank = rank  # whose points were refused
        self.given = given  # what was refused: short, and safe to print


def rules_for(game: Variant) -> list[str]:
    """The names of the house rules that this game can have."""
    return [name for name, allowed in RULES.items() if game.key in (allowed.games or VARIANTS)]


def setting(variant: Variant, name: str) -> Any:
    """The value of one rule, as it is written."""
    match name:
        case "opening":
            return TOP_ROW if variant.dealt_face_up else variant.opening_flips
        case "after_discard":
            flips = variant.chooses_flip, variant.must_flip
            return next(value for value, meaning in _AFTER_DISCARD.items() if meaning == flips)
        case "points":
            return dict(variant.rank_points)
    return getattr(variant, name)


def house_rules(variant: Variant) -> dict[str, Any]:
    game = VARIANTS.get(variant.key, variant)
    if variant is game:
        return {}
    differing = {name: value for name in RULES if (value := setting(variant, name)) != setting(game, name)}
    if "points" in differing:
        own = game.rank_points
        differing["points"] = {
            rank: worth for rank, worth in variant.rank_points.items() if worth != own[rank]
        }
    return differing


def with_house_rules(game: Variant, written: object) -> Variant:
    """A rule that repeats the game's own value changes nothing."""
    if not isinstance(written, dict):
        raise HouseRuleError("'rules' must be a JSON object, such as {\"jokers\": true}")
    changes: dict[str, Any] = {}
    for name, value in written.items():
        _check(game, name, value)
        changes |= _as_fields(game, name, value)
    return replace(game, **changes) if changes else game


def write_house_rules(variant: Variant) -> str:
    """As JSON, or empty if there are none. Equal rules are always written alike."""
    differing = house_rules(variant)
    return json.dumps(differing, separators=(",", ":")) if differing else ""


def read_house_rules(game: Variant, text: str) -> Variant:
    if len(text) > LONGEST:
        raise HouseRuleError(f"'rules' is longer than {LONGEST:,} characters")
    try:
        written = json.loads(text.strip() or "{}")
    except (ValueError, RecursionError):
        raise HouseRuleError("'rules' is not JSON, or has been cut short") from None
    return with_house_rules(game, written)


def choices(game: Variant, name: str) -> Iterator[object]:
    """Every value of a rule. For `points`, every value of one rank."""
    for value in _values(game, name):
        yield from value if isinstance(value, range) else [value]


def numbers_for(name: str) -> range:
    """The whole numbers that a rule takes, if any."""
    return next((each for each in RULES[name].values if isinstance(each, range)), range(0))


def _values(game: Variant, name: str) -> tuple[object, ...]:
    """A game in which columns cancel cannot be played without that."""
    always_cancels = name == "lines" and VARIANTS[game.key].lines != "none"
    return tuple(value for value in RULES[name].values if not (always_cancels and value == "none"))


def _as_fields(game: Variant, name: str, value: Any) -> dict[str, Any]:
    match name:
        case "opening":
            dealt, flips = (game.columns, 0) if value == TOP_ROW else (0, value)
            return {"dealt_face_up": dealt, "opening_flips": flips}
        case "after_discard":
            chooses, must = _AFTER_DISCARD[value]
            return {"chooses_flip": chooses, "must_flip": must}
        case "points":
            return {"points": tuple({**game.rank_points, **value}.values())}
    return {name: value}


def _check(game: Variant, name: str, value: object) -> None:
    if name not in RULES:
        given = _as_given(name)
        raise HouseRuleError(f"{given} is not a house rule; they are {', '.join(RULES)}", given=given)
    if name == "points":
        _check_points(game, value)
    else:
        _check_value(game, name, value)
    if name not in rules_for(game) and value != setting(game, name):
        raise HouseRuleError(f"'{name}' is not a rule of {game.key!r}", rule=name, given=_as_given(value))


def _check_points(game: Variant, by_rank: object) -> None:
    if not isinstance(by_rank, dict):
        message = "'points' takes ranks and their points, such as {\"K\": 10}"
        raise HouseRuleError(message, rule="points")
    for rank, worth in by_rank.items():
        if rank not in list(ALL_RANKS):
            given = _as_given(rank)
            message = f"'points' takes the ranks {', '.join(ALL_RANKS)}, not {given}"
            raise HouseRuleError(message, rule="points", given=given)
        _check_value(game, "points", worth, rank)


def _check_value(game: Variant, name: str, value: object, rank: str = "") -> None:
    # By type too, since Python takes True and 1.0 for 1.
    if not any(type(value) is type(choice) and value == choice for choice in choices(game, name)):
        allowed = " or ".join(
            f"a whole number from {each[0]} to {each[-1]}" if isinstance(each, range) else json.dumps(each)
            for each in _values(game, name)
        )
        subject, given = f"'{name}' for {rank}" if rank else f"'{name}'", _as_given(value)
        raise HouseRuleError(f"{subject} takes {allowed}, not {given}", rule=name, rank=rank, given=given)


def _as_given(value: object) -> str:
    """Short, and safe to print."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return json.dumps(value) if isinstance(value, bool | None) else reprlib.repr(value)


NAMED_SETS = {
    "book": with_house_rules(SIX, {"after_discard": "nothing", "last_round": False}),
    "jokers": with_house_rules(SIX, {"jokers": True, "points": {"2": 2}}),
    "crazy": with_house_rules(
        NINE, {"opening": 3, "after_discard": "nothing", "lines": "rows", "last_round": True}
    ),
}

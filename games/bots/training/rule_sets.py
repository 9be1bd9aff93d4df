"""The tables that each net is trained on."""

from random import Random
from typing import Any

from games.bots.pro.tables import FACE_DOWN, FACE_DOWN_PAIRS, OWN_NETS, PLAYING, net_layout
from games.engine.cards import ALL_RANKS
from games.engine.house_rules import NAMED_SETS, choices, rules_for, with_house_rules
from games.engine.variants import FOUR, SEATS, VARIANTS, Variant

STANDARD_SHARE = 0.4  # the share of tables that play a game or a named set as the site offers it
RULE_CHANCE = 0.45  # at the others, the chance that a rule is drawn at random
_SEAT_WEIGHTS = (8, 3, 4, 2, 3)  # for 2 to 6 seats
# Four Card Golf has no named sets, and these are the ways in which it is most often played.
_USUAL_FACE_DOWN = [
    with_house_rules(FOUR, {"lines": lines, "out_penalty": penalty})
    for lines in choices(FOUR, "lines")
    for penalty in ("none", "none", "ten")
]
_COMMON_POINTS = {
    "A": (0, -1, 11),
    "2": (-2, 2),
    "5": (-5,),
    "J": (0, 11, 20),
    "Q": (0, 12, 20),
    "K": (0, 10, 13),
    "X": (-5, -3, -2, 0, 25),
}


def training_table(net: str, rng: Random) -> tuple[Variant, int]:
    """Rules and a number of seats, from among those that `net` serves."""
    net = net.removesuffix(PLAYING)
    for table, name in OWN_NETS.items():
        if name == net:
            return table
    offered, face_down = rng.random() < STANDARD_SHARE, net in (FACE_DOWN, FACE_DOWN_PAIRS)
    games = [game for game in VARIANTS.values() if game.played_face_down == face_down]
    while True:
        if offered:
            variant = rng.choice(_USUAL_FACE_DOWN if face_down else [*games, *NAMED_SETS.values()])
        else:
            variant = random_rules(rng.choice(games), rng)
        (seats,) = rng.choices(SEATS, _SEAT_WEIGHTS)
        if net_layout(variant, seats).net == net:
            return variant, seats


def random_rules(game: Variant, rng: Random) -> Variant:
    """Any combination can come up, and those that families use come up most."""
    written = {
        name: _random_setting(game, name, rng) for name in rules_for(game) if rng.random() < RULE_CHANCE
    }
    return with_house_rules(game, written)


def _random_setting(game: Variant, name: str, rng: Random) -> Any:
    values = list(choices(game, name))
    if name != "points":
        return rng.choice(values)
    if rng.random() < 0.6:
        return {rank: rng.choice(usual) for rank, usual in _COMMON_POINTS.items() if rng.random() < 0.35}
    ranks = rng.sample(ALL_RANKS, rng.choice((1, 2, 3, 5, len(ALL_RANKS))))
    return {rank: rng.choice(values) for rank in ranks}

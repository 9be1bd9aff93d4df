"""Holes and views for the computer players' tests, played once and shared."""

from functools import cache
from random import Random

from games.bots.hints import hint
from games.bots.levels import Level, choose
from games.bots.reasons import why
from games.engine.hole import deal, play
from games.engine.house_rules import house_rules
from games.engine.view import view
from games.words.hints import tell_hint
from games.words.names import COMPUTER_NAMES, Name
from games.words.reasons import tell_reason
from games.words.tips import fact_tip
from tests.positions import HOUSE_TABLES, TABLES, after, position, seeded_shuffle, table_id

NAMES = tuple(map(Name, ("Ann", *COMPUTER_NAMES)))
TABLE_IDS = [f"{variant.key}-{seats}" for variant, seats in TABLES]
ALL_TABLES = [*TABLES, *HOUSE_TABLES]
ALL_TABLE_IDS = [table_id(*table) for table in ALL_TABLES]


def to_move(hole):
    return view(hole, hole.seat)


def holding(rank, *drawings, **table):
    """The view of a seat that has just drawn `rank`."""
    return to_move(after(position(*drawings, stock=rank, **table), "draw"))


def play_hole(variant, seats, seed, level, blunders=0.0):
    """Every position of a hole played at `level`, with a share of the moves made at random."""
    rng = Random(seed)
    shuffle = seeded_shuffle(rng)
    holes = [deal(variant, seats, rng.randint(1, seats), shuffle(variant.deck_for(seats)))]
    while not holes[-1].over:
        seen = to_move(holes[-1])
        move = rng.choice(seen.legal) if rng.random() < blunders else choose(level, seen)
        holes.append(play(holes[-1], move, shuffle))
    return holes


@cache
def human_holes(variant, seats):
    """Mostly sensible play with some slips, which reaches more kinds of position than either alone."""
    return [
        play_hole(variant, seats, seed, Level.CLUB, blunders=0.15)
        for seed in range((40 if (variant, seats) in TABLES else 16) // seats)
    ]


def human_positions(variant, seats):
    return [hole for holes in human_holes(variant, seats) for hole in holes[:-1]]


def protocol_view(seen):
    """A view as the bot protocol writes it."""
    return {
        "variant": seen.variant.key,
        **({"rules": rules} if (rules := house_rules(seen.variant)) else {}),
        "phase": seen.phase,
        "seat": seen.seat,
        "grids": [[card and card.rank for card in grid] for grid in seen.grids],
        "discards": [card.rank for card in seen.discards],
        "stock": seen.stock,
        "held": seen.held and seen.held.rank,
        "source": seen.source,
        "out": seen.out,
        "turns": seen.turns,
        "legal": [str(move) for move in seen.legal],
        "totals": list(seen.totals),
        "holes_left": seen.holes_left,
        **({"history": list(map(protocol_turn, seen.history))} if seen.variant.played_face_down else {}),
    }


def protocol_turn(turn):
    discarded = turn.thrown and turn.thrown.rank
    return {"seat": turn.seat, "source": turn.source or "knock", "slot": turn.slot, "discarded": discarded}


def hint_text(seen, names=NAMES):
    return tell_hint(seen, hint(seen), names)


def reason(seen, better, names, instead_of):
    return tell_reason(why(seen, better, instead_of), names)


def tip(seen, better, instead_of):
    return fact_tip(why(seen, better, instead_of))

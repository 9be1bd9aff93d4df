"""Positions written as people draw them, and random play."""

from random import Random

from games.bots.training.rule_sets import random_rules
from games.engine.cards import JOKER, JOKERS, Card
from games.engine.grids import Grid
from games.engine.hole import deal, legal_moves, play
from games.engine.house_rules import NAMED_SETS, with_house_rules, write_house_rules
from games.engine.moves import Phase, parse_move
from games.engine.variants import EIGHT, FOUR, NINE, SEATS, SIX, VARIANTS
from games.engine.view import view

TABLES = [(SIX, 2), (SIX, 3), (SIX, 4), (NINE, 2)]
GAMES = {game.slots: game for game in VARIANTS.values()}


def random_tables(count, seed):
    """Rules and seats, taking the games in turn."""
    rng, games = Random(seed), list(VARIANTS.values())
    return [(random_rules(games[index % len(games)], rng), rng.choice(SEATS)) for index in range(count)]


def table_id(variant, seats):
    return f"{variant.key}-{seats}{write_house_rules(variant)}"


# Between them they have every kind of rule.
HOUSE_TABLES = [
    (EIGHT, 2),
    (SIX, 6),
    (NAMED_SETS["book"], 2),
    (NAMED_SETS["crazy"], 3),
    (with_house_rules(EIGHT, {"after_discard": "may turn", "out_penalty": "ten", "opening": "top row"}), 3),
    (with_house_rules(SIX, {"after_discard": "turn next", "points": {"5": -5, "K": 13}, "opening": 0}), 2),
    (
        with_house_rules(
            NINE,
            {
                "lines": "diagonals",
                "after_discard": "turn one",
                "out_penalty": "double",
                "opening": 1,
                "jokers": True,
            },
        ),
        4,
    ),
    (FOUR, 2),
    (with_house_rules(FOUR, {"lines": "rows", "look": 1, "out_penalty": "ten", "jokers": True}), 3),
]


def grid(drawing):
    """`grid("Q 4 ? / Q ? ?")`, where ? is face down."""
    faces = {"?": None, JOKER: JOKERS[0]}
    cards = [faces.get(rank, Card(rank, "S")) for rank in drawing.replace("/", " ").split()]
    return Grid.showing(cards, GAMES[len(cards)].columns)


def stacked_deck(variant, *drawings, discard="?", stock=""):
    """A whole deck that deals these grids, then `discard`, then `stock`. A ? is whatever is left."""
    wanted = " ".join([*drawings, discard, stock]).replace("/", " ").replace("(", "").replace(")", "").split()
    rest = list(variant.deck_for(len(drawings)))

    def pull(rank):
        card = next(card for card in rest if card.rank == rank)
        rest.remove(card)
        return card

    chosen = [None if rank == "?" else pull(rank) for rank in wanted]
    # A stride spreads the ranks, so that the filler makes no columns by accident.
    rest = [card for start in range(9) for card in rest[start::9]]
    return (*(card or rest.pop(0) for card in chosen), *rest)


def position(*drawings, discard="?", stock="", seat=0, out=None, rules=None):
    """A hole at the start of `seat`'s turn. (8) is a face-down eight; ? is any face-down card."""
    slots = [drawing.replace("/", " ").split() for drawing in drawings]
    variant = with_house_rules(GAMES[len(slots[0])], rules or {})
    hole = deal(variant, len(drawings), 1, stacked_deck(variant, *drawings, discard=discard, stock=stock))
    face_down = tuple(tuple(slot for slot, text in enumerate(own) if text[0] in "?(") for own in slots)
    if variant.played_face_down:  # where a card that is written plainly is one that its owner has seen
        seen = tuple(tuple(slot for slot in range(4) if slot not in unseen) for unseen in face_down)
        return hole._replace(secret=seen, seat=seat, out=out)
    return hole._replace(face_down=face_down, phase=Phase.DRAW, seat=seat, out=out)


def after(hole, *moves):
    for move in moves:
        hole = play(hole, parse_move(move))
    return hole


def seeded_shuffle(rng):
    return lambda cards: tuple(rng.sample(cards, len(cards)))


def random_hole(variant, seats, rng, number=1):
    """Every position of a hole played at random, from the deal to the end."""
    shuffle = seeded_shuffle(rng)
    holes = [deal(variant, seats, number, shuffle(variant.deck_for(seats)))]
    while not holes[-1].over:
        holes.append(play(holes[-1], rng.choice(legal_moves(holes[-1])), shuffle))
    return holes


def with_hidden_cards_shuffled(hole, rng, viewer=None):
    """The same table to the `viewer`, by default the mover, with all they have not seen shuffled about."""
    seen = view(hole, hole.seat if viewer is None else viewer)
    places = [
        (seat, slot) for seat, each in enumerate(seen.grids) for slot, card in enumerate(each) if not card
    ]
    hidden = [*hole.stock, *(hole.grids[seat][slot] for seat, slot in places)]
    rng.shuffle(hidden)
    grids = [list(cards) for cards in hole.grids]
    for seat, slot in places:
        grids[seat][slot] = hidden.pop()
    return hole._replace(grids=tuple(map(tuple, grids)), stock=tuple(hidden))

"""What each sentence of a reason or a tip claims, as a check on a `Reckoning`."""

import re

from games.engine.cards import ALL_RANKS
from games.engine.hole import play
from games.engine.moves import KNOCK, TAKE
from games.words.names import Name
from games.words.ranks import rank_name
from tests.bots.samples import NAMES

RANK_NAMES = {rank: rank_name(rank) for rank in ALL_RANKS}
RANK = {word: rank for rank, name in RANK_NAMES.items() for word in (name, f"{name}s", f"{name}es")}
AMOUNT = r"((?:about )?\d+ points?|less than a point)"
CHANGE = r"(saves nothing|(?:saves|adds) (?:(?:about )?\d+ points?|less than a point))"
KEEPS = r"that keeps ((?:your|the) \w+) from (\w+)"
LEAD_ERROR = 0.9  # half a point for rounding, and a little for the way that the odds are counted


def amounts_to(words, points):
    if words == "less than a point":
        return 0 < points < 1
    said = int(re.search(r"\d+", words)[0])
    assert words.endswith("point") == (said == 1)
    return abs(said - points) < (0.501 if words.startswith("about") else 1e-6)


def changes_by(words, saving):
    verb, amount = words.split(" ", 1)
    return abs(saving) < 1e-6 if amount == "nothing" else amounts_to(amount, saving * (verb == "saves" or -1))


def led_by(played, points, name):
    """Over the best of the others, whoever else is at the table."""
    leads = played.leads
    lead = leads[NAMES.index(Name(name))]
    nearest = lead < min(leads.values()) + LEAD_ERROR / 2
    return played.goes_out and nearest and lead * points > 0 and abs(lead - points) < LEAD_ERROR


def withholds(own, rival, card, name):
    whose, word = card.split()
    has_a_turn = not own.then.over and not rival.then.over and Name(name) == NAMES[own.table.next_seat]
    return has_a_turn and rival.thrown == RANK[word] != own.thrown and rival.swaps == (whose == "your")


def could_cancel(table, rank, kind=None):
    waiting = table.holding(table.grids[table.next_seat], rank, short=1)
    return table.points[rank] > 0 and any(kind in (None, each) for each, _ in waiting)


def has_more_turns(own):
    return own.then.out is None


def is_unseen(own, word, unseen):
    return own.table.unseen[RANK[word]] == int(unseen)


def cancels(own, kind, word):
    return (kind, RANK[word]) in {(kind, rank) for kind, _, rank in own.cancels}


# Each claim is given the better move, its rival, and the words that the pattern caught.
PLACING = {
    r"that cancels a (\w+) of (\w+)": lambda own, rival, *line: cancels(own, *line) and not rival.cancels,
    r"that makes two columns of (\w+), for a bonus of (\d+) points? off": lambda own, rival, word, points: (
        cancels(own, "column", word) and own.bonus == int(points) and rival.bonus <= 0
    ),
    r"that leaves your (\w+) of (\w+) cancelled": lambda own, rival, kind, word: (
        (kind, RANK[word]) in {(kind, rank) for kind, _, rank in rival.breaks} and not own.breaks
    ),
    r"that keeps your (\w+) from cancelling, which would lose their minus points": lambda own, rival, word: (
        {rank for *_, rank in rival.cancels} == {RANK[word]}
        and own.table.points[RANK[word]] < 0
        and not (own.cancels or own.table.variant.minus_keeps)
    ),
    rf"the swap {CHANGE}": lambda own, rival, change: (
        not own.swaps and rival.saving < 0 and changes_by(change, rival.saving)
    ),
    rf"that {CHANGE}\. The other swap {CHANGE}": lambda own, rival, change, other: (
        own.swaps
        and rival.swaps
        and own.saving > rival.saving
        and change != other
        and changes_by(change, own.saving)
        and changes_by(other, rival.saving)
    ),
    rf"that {CHANGE}\. Discarding saves nothing": lambda own, rival, change: (
        not rival.swaps and own.saving > 0 and changes_by(change, own.saving)
    ),
    rf"that {CHANGE}, the most you can": lambda own, rival, change: (
        changes_by(change, own.saving)
        and rival.saving < own.saving > max(each.saving for each in own.table.plays.values()) - 1e-6
    ),
    r"on average, an? (\w+) would not lower your score": lambda own, rival, word: (
        not own.swaps
        and rival.swaps
        and RANK[word] == own.held
        and own.table.best_saving(own.grid, own.held) < 1e-6
    ),
    rf"{KEEPS}, who could cancel a (\w+) with it": lambda own, rival, card, name, kind: (
        withholds(own, rival, card, name)
        and could_cancel(own.table, rival.thrown, kind)
        and not (own.thrown and could_cancel(own.table, own.thrown))
    ),
    rf"{KEEPS}, who could save {AMOUNT} with it": lambda own, rival, card, name, gift: (
        withholds(own, rival, card, name)
        and amounts_to(gift, own.table.best_saving(own.table.grids[own.table.next_seat], rival.thrown))
    ),
    r"you go out about (\d+) points? ahead of (\w+)(?:, your nearest rival)?": (
        lambda own, rival, by, name: led_by(own, int(by), name) and not rival.goes_out
    ),
    r"you go out, so nobody gets more than one more turn": lambda own, rival: (
        own.goes_out and not own.then.over and not rival.goes_out
    ),
    r"that ends the hole": lambda own, rival: own.then.over and not rival.then.over,
    r"that avoids going out about (\d+) points? behind (\w+)(, and risking the penalty)?": (
        lambda own, rival, by, name, risk: (
            led_by(rival, -int(by), name)
            and not own.goes_out
            and bool(risk) == (own.table.variant.out_penalty != "none")
        )
    ),
    r"that puts off going out, so you (risk no penalty now|may yet improve)": lambda own, rival, why: (
        rival.goes_out
        and has_more_turns(own)
        and ("penalty" in why) == (own.table.variant.out_penalty != "none")
    ),
    r"that lines up two (\w+), with ([1-9]) unseen to make three": lambda own, rival, word, unseen: (
        own.pairs(RANK[word])
        and not rival.pairs(RANK[word])
        and is_unseen(own, word, unseen)
        and has_more_turns(own)
    ),
    r"that keeps your chance to cancel (\w+), with ([1-9]) still unseen": lambda own, rival, word, unseen: (
        rival.gives_up(RANK[word])
        and not own.gives_up(RANK[word])
        and not own.table.holding(rival.grid, RANK[word], short=1)
        and is_unseen(own, word, unseen)
        and has_more_turns(own)
    ),
    r"it is easier to match (\w+) than (\w+), with (\d) unseen against (\d)": (
        lambda own, rival, kept, lost, more, fewer: (
            rival.gives_up(RANK[kept])
            and own.gives_up(RANK[lost])
            and is_unseen(own, kept, more)
            and is_unseen(own, lost, fewer)
            and more > fewer
            and has_more_turns(own)
        )
    ),
    r"that leaves room in your (\w+)’s column for a match": lambda own, rival, word: (
        rival.swaps
        and rival.thrown is None
        and set(rival.column(rival.move.slot)) == {None, RANK[word]}
        and own.table.unseen[RANK[word]] > 0
        and has_more_turns(own)
        and (own.turned_up is None or (own.turned_up - rival.move.slot) % own.table.variant.columns)
    ),
    r"that gives you a card to match in a new column": lambda own, rival: (
        not own.swaps and not any(own.column(own.turned_up)) and any(rival.column(rival.turned_up))
    ),
    r"that shows you the whole of one column": lambda own, rival: (
        own.column(own.turned_up).count(None) == 1 < rival.column(rival.turned_up).count(None)
    ),
    r"that turns up one more of your cards, a step nearer to going out": lambda own, rival: (
        own.turned_up is not None and rival.turned_up is None and has_more_turns(own)
    ),
    r"that keeps a card face down, so you have more time to improve": lambda own, rival: (
        own.turned_up is None and rival.turned_up is not None and has_more_turns(own)
    ),
    r"that trades a card you have not seen for one that you know": lambda own, rival: (
        own.thrown is None and rival.thrown is not None
    ),
    r"that keeps a card you have not seen, which could be too good to give away": lambda own, rival: (
        rival.thrown is None and own.thrown is not None and not own.then.over
    ),
}
# Each is given the table, and the most that the top discard could save.
KNOCKING = {
    r"no card could lower your score": lambda table, most: max(most, table.draw_saving) < 1e-6,
    rf"another turn would save you only {AMOUNT}": lambda table, most, saving: amounts_to(
        saving, max(most, table.draw_saving)
    ),
    r"your cards come to (about )?(−?\d+) points?, and nobody gets (more than one more|another) turn": (
        lambda table, most, about, points, turns: (
            abs(int(points.replace("−", "-")) - table.score(table.grid)) < (0.501 if about else 1e-6)
            and bool(about) == (None in table.grid)
            and (turns == "another") == play(table.hole, KNOCK).over
        )
    ),
}
# Each is given the table, the better move, and what that saves.
NOT_KNOCKING = {
    rf"it is too soon to knock, since (an average draw|that card) saves {AMOUNT}": (
        lambda table, better, saves, card, saving: (
            (better == TAKE) == (card == "that card") and amounts_to(saving, saves)
        )
    ),
    r"a knock would risk the penalty": lambda table, *_: table.variant.out_penalty != "none",
    r"a knock would cost you this turn, while everyone else gets theirs": lambda table, *_: (
        not play(table.hole, KNOCK).over
    ),
}
# Whether to take the top discard, by how it stands among the unseen cards.
LOWER = (
    r"(?:(wait for better: |only )(\d+) of the (\d+) cards|no card that) "
    r"you have not seen (?:is|are) lower than the (\w+)"
)
# Each is given the table, and Pro's use of the top discard. No draw is sure to do any of these.
TAKING = {
    r"that cancels a (\w+) of (\w+)": lambda table, use, *line: cancels(use, *line),
    r"that makes two columns of (\w+), for a bonus of (\d+) points? off": lambda table, use, word, points: (
        cancels(use, "column", word) and use.bonus == int(points)
    ),
    rf"it {CHANGE}, and an average draw saves {AMOUNT}": lambda table, use, change, draw: (
        changes_by(change, use.saving)
        and amounts_to(draw, table.draw_saving)
        and use.saving > table.draw_saving
    ),
    r"that lines up two (\w+), with ([1-9]) unseen to make three": lambda table, use, word, unseen: (
        use.pairs(RANK[word]) and is_unseen(use, word, unseen) and has_more_turns(use)
    ),
}
# Each is given the table, and the most that the top discard could save. Each begins by naming that card.
DRAWING = {
    r"on average, an? (\w+) would not lower your score": lambda table, most: most < 1e-6 < table.draw_saving,
    rf"taking the (\w+) saves {AMOUNT} at best, and an average draw saves {AMOUNT}": (
        lambda table, most, sure, draw: (
            amounts_to(sure, most) and amounts_to(draw, table.draw_saving) and table.draw_saving > most
        )
    ),
}
# A tip that has the first words must come with a reason that has the second.
TIPS = {
    "earns a bonus": "for a bonus",
    "Look for a match first": "that cancels",
    "count again": "leaves your .* cancelled",
    "Keep minus cards apart": "minus points",
    "what each move does to your score": "^(that|the swap) (saves|adds)",
    "no help": "would not lower",
    "A sure saving": "^it saves",
    "has to beat what a draw": "at best",
    "next player’s cards": "that keeps (your|the) .* from .*, who",
    "When you lead": "ahead of",
    "cut the hole short": "go out, so|ends the hole",
    "When you are behind": "avoids going out .* behind",
    "Once you go out": "puts off going out",
    "Two matching cards in a line": "lines up two",
    "A high card can be worth keeping": "keeps your chance",
    "easier to match": "easier to match",
    "might be its match": "leaves room",
    "showing in each column": "new column",
    "end of the hole nearer": "keeps a card face down",
    "cannot go out until": "nearer to going out",
    "little left to gain": "no card could|save you only",
    "An early knock": "your cards come to",
    "Once you knock": "too soon to knock",
    "nobody scores less": "risk the penalty",
    "A knock is your whole turn": "cost you this turn",
    "glad to end with": "lower than the",
    "may be a bad one": "trades a card",
}
POSITIONS = {
    4: "top left, top right, bottom left, bottom right",
    6: "top left, top middle, top right, bottom left, bottom middle, bottom right",
    8: "top left, top middle-left, top middle-right, top right, "
    "bottom left, bottom middle-left, bottom middle-right, bottom right",
    9: "top left, top middle, top right, middle left, centre, middle right, "
    "bottom left, bottom middle, bottom right",
}
JUDGEMENT = r"by the end of the hole, that gains about (\d+) points?"

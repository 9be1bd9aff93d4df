"""Facts in a player's words: each as a reason, spoken to the seat that is to move, and as a tip."""

from collections.abc import Sequence
from typing import assert_never

from games.bots import facts
from games.bots.facts import Fact, Saving
from games.engine.cards import RANK_NAMES, one_of, plural

# A tip claims nothing about the table that its fact has not established.
_TIPS: dict[type[Fact], str] = {
    facts.EarnsBonus: "A second column of the same cards earns a bonus, so watch for the fourth card.",
    facts.Cancels: "Look for a match first. Even the highest cards score 0 once they cancel.",
    facts.KeepsCancelled: "Cards that have cancelled count again as soon as you swap one away.",
    facts.KeepsMinusPoints: "Keep minus cards apart. They are worth more when they do not cancel.",
    facts.SavesMore: "Before you choose, work out what each move does to your score.",
    facts.SavesMost: "Before you choose, work out what each move does to your score.",
    facts.NoUse: "You do not have to keep a card that is no help.",
    facts.BeatsDraw: "Look at the discard pile first. A sure saving can beat a draw.",
    facts.DrawSavesMore: "A card on the pile has to beat what a draw would save on average.",
    facts.Withholds: "Look at the next player’s cards before you throw a card away.",
    facts.GoesOutAhead: "When you lead, going out leaves the others less time to catch up.",
    facts.GoesOut: "More turns help the others too. It can pay to cut the hole short.",
    facts.AvoidsGoingOutBehind: "Compare the scores before you go out. When you are behind, you need time.",
    facts.PlaysOn: "Once you go out, your cards cannot get any better.",
    facts.Pairs: "Two matching cards in a line are one card away from scoring 0.",
    facts.KeepsChanceOfMatch: "A high card can be worth keeping while a match for it may still come.",
    facts.KeepsLikelierMatch: "Count the cards you have seen, and keep the one that is easier to match.",
    facts.LeavesRoom: "A face-down card in a high card’s column might be its match.",
    facts.OpensColumn: "A card showing in each column gives you more cards to match.",
    facts.StaysDown: "Every card you turn up brings the end of the hole nearer.",
    facts.TurnsUp: "You cannot go out until all your cards are face up.",
}


def tip(fact: Fact) -> str:
    """Empty if there is nothing simple to learn from it."""
    return _TIPS.get(type(fact), "")


def clause(fact: Fact, names: Sequence[str]) -> str:
    match fact:
        case facts.EarnsBonus(rank, points):
            return f"that makes two columns of {plural(rank)}, for a bonus of {_points(points)} off"
        case facts.Cancels(rank, line):
            return f"that cancels a {line} of {plural(rank)}"
        case facts.KeepsCancelled(rank, line):
            return f"that leaves your {line} of {plural(rank)} cancelled"
        case facts.KeepsMinusPoints(rank):
            return f"that keeps your {plural(rank)} from cancelling, which would lose their minus points"
        case facts.SavesMore(None, Saving() as rival):
            return f"the swap {_change(rival)}"
        case facts.SavesMore(own, rival):
            other = f"the other swap {_change(rival)}" if rival else "discarding saves nothing"
            return f"that {_change(own)}, while {other}"
        case facts.SavesMost(saving):
            return f"that {_change(saving)}, the most you can"
        case facts.NoUse(rank):
            return f"on average, {one_of(rank)} would not lower your score"
        case facts.BeatsDraw(saving, draw):
            return f"it {_change(saving)}, and an average draw saves {_amount(Saving(draw, False))}"
        case facts.DrawSavesMore(rank, saving, draw):
            taken = f"the {RANK_NAMES[rank]} saves {_amount(saving)} at best"
            return f"{taken}, and an average draw saves {_amount(Saving(draw, False))}"
        case facts.Withholds(rank, in_grid, seat, line, saving):
            use = f"cancel a {line}" if line else f"save {_amount(saving)}"
            card = f"{'your' if in_grid else 'the'} {RANK_NAMES[rank]}"
            return f"that keeps {card} from {names[seat]}, who could {use} with it"
        case facts.GoesOutAhead(seat, points):
            nearest = ", your nearest rival" * (len(names) > 2)
            return f"you go out about {_points(points)} ahead of {names[seat]}{nearest}"
        case facts.GoesOut(last_round):
            return (
                "you go out, so nobody gets more than one more turn" if last_round else "that ends the hole"
            )
        case facts.AvoidsGoingOutBehind(seat, points, penalty):
            risk = ", and risking the penalty" * penalty
            return f"that avoids going out about {_points(points)} behind {names[seat]}{risk}"
        case facts.PlaysOn(penalty):
            return (
                f"that puts off going out, so you {'risk no penalty now' if penalty else 'may yet improve'}"
            )
        case facts.Pairs(rank, unseen):
            return f"that lines up two {plural(rank)}, with {unseen} unseen to make three"
        case facts.KeepsChanceOfMatch(rank, unseen):
            return f"that keeps your chance to cancel {plural(rank)}, with {unseen} still unseen"
        case facts.KeepsLikelierMatch(rank, unseen, thrown, thrown_unseen):
            odds = f"{unseen} unseen against {thrown_unseen}"
            return f"{plural(rank)} are easier to match than {plural(thrown)}, with {odds}"
        case facts.LeavesRoom(rank):
            return f"that leaves room in your {RANK_NAMES[rank]}’s column for a match"
        case facts.OpensColumn():
            return "that gives you a card to match in a new column"
        case facts.ShowsColumn():
            return "that shows you the whole of one column"
        case facts.TurnsUp():
            return "that turns up one more of your cards, a step nearer to going out"
        case facts.StaysDown():
            return "that keeps a card face down, so you have more time to improve"
        case facts.TooClose():
            return "it is too close to call"
        case facts.MatterOfJudgement():
            return "it tends to work out best, for no simple reason"
    assert_never(fact)


def _change(saving: Saving | None) -> str:
    if saving is None or saving.points == 0:
        return "saves nothing"
    return f"{'saves' if saving.points > 0 else 'adds'} {_amount(saving)}"


def _amount(saving: Saving) -> str:
    if saving.exact:
        return _points(abs(saving.points))
    return f"about {_points(abs(saving.points))}" if round(saving.points) else "less than a point"


def _points(points: float) -> str:
    return "1 point" if round(points) == 1 else f"{round(points)} points"

"""The lessons to be drawn from a reason, and from a kind of mistake."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from games.bots import facts
from games.bots.facts import Fact
from games.bots.habits import Habit

# A tip claims nothing about the table that its fact has not established.
_TIPS: dict[type[Fact], Promise] = {
    facts.EarnsBonus: gettext_lazy(
        "A second column of the same cards earns a bonus, so watch for the fourth card."
    ),
    facts.Cancels: gettext_lazy("Look for a match first. Even the highest cards score 0 once they cancel."),
    facts.KeepsCancelled: gettext_lazy("Cards that have cancelled count again as soon as you swap one away."),
    facts.KeepsMinusPoints: gettext_lazy(
        "Keep minus cards apart. They are worth more when they do not cancel."
    ),
    facts.SavesMore: gettext_lazy("Before you choose, work out what each move does to your score."),
    facts.SavesMost: gettext_lazy("Before you choose, work out what each move does to your score."),
    facts.NoUse: gettext_lazy("You do not have to keep a card that is no help."),
    facts.BeatsDraw: gettext_lazy("Look at the discard pile first. A sure saving can beat a draw."),
    facts.DrawSavesMore: gettext_lazy("A card on the pile has to beat what a draw would save on average."),
    facts.Withholds: gettext_lazy("Look at the next player’s cards before you throw a card away."),
    facts.GoesOutAhead: gettext_lazy("When you lead, going out leaves the others less time to catch up."),
    facts.GoesOut: gettext_lazy("More turns help the others too. It can pay to cut the hole short."),
    facts.AvoidsGoingOutBehind: gettext_lazy(
        "Compare the scores before you go out. When you are behind, you need time."
    ),
    facts.PlaysOn: gettext_lazy("Once you go out, your cards cannot get any better."),
    facts.LittleToGain: gettext_lazy("When you have little left to gain, more turns mostly help the others."),
    facts.KnocksLow: gettext_lazy("An early knock leaves the others little time to mend their cards."),
    facts.MoreToGain: gettext_lazy("Once you knock, your cards cannot get any better."),
    facts.AvoidsKnockPenalty: gettext_lazy("Knock only when you are fairly sure that nobody scores less."),
    facts.WaitsToKnock: gettext_lazy("A knock is your whole turn, so it needs a good reason."),
    facts.LowerUnseen: gettext_lazy("Take a discard if it is a card that you would be glad to end with."),
    facts.ReplacesUnseen: gettext_lazy(
        "A card that you have not seen may be a bad one. Replacing it settles that."
    ),
    facts.Pairs: gettext_lazy("Two matching cards in a line are one card away from scoring 0."),
    facts.KeepsChanceOfMatch: gettext_lazy(
        "A high card can be worth keeping while a match for it may still come."
    ),
    facts.KeepsLikelierMatch: gettext_lazy(
        "Count the cards you have seen, and keep the one that is easier to match."
    ),
    facts.LeavesRoom: gettext_lazy("A face-down card in a high card’s column might be its match."),
    facts.OpensColumn: gettext_lazy("A card showing in each column gives you more cards to match."),
    facts.StaysDown: gettext_lazy("Every card you turn up brings the end of the hole nearer."),
    facts.TurnsUp: gettext_lazy("You cannot go out until all your cards are face up."),
    facts.WinsMore: gettext_lazy("Near the end of a match, add up the totals before you settle for a score."),
}

# A tip must fit every mistake of its kind, so it says only what `habit` has checked.
_HABITS = {
    Habit.OUT_TOO_EARLY: (
        gettext_lazy("Going out too early"),
        gettext_lazy(
            "Before you turn up your last card, ask whether more turns would help you or the others."
        ),
    ),
    Habit.OUT_TOO_LATE: (
        gettext_lazy("Going out too late"),
        gettext_lazy("Whenever you could go out, ask whether more turns would help you or the others."),
    ),
    Habit.PASSING: (
        gettext_lazy("Passing a good discard"),
        gettext_lazy("Before you draw, see what the card on the pile would do for you."),
    ),
    Habit.TAKING: (
        gettext_lazy("Taking a poor discard"),
        gettext_lazy("A drawn card can be thrown away, but a taken one must be kept."),
    ),
    Habit.FEEDING: (
        gettext_lazy("Helping the next player"),
        gettext_lazy("Look at the next player’s cards before you throw a card away."),
    ),
    Habit.MISSING_A_MATCH: (
        gettext_lazy("Missing matching cards"),
        gettext_lazy("Look for a match for the card in your hand."),
    ),
    Habit.BREAKING: (
        gettext_lazy("Breaking up cancelled cards"),
        gettext_lazy("Cards that have cancelled count again as soon as you swap one away."),
    ),
    Habit.THROWING: (
        gettext_lazy("Throwing away a useful card"),
        gettext_lazy("Before you discard, try the card in each of your places."),
    ),
    Habit.KEEPING: (
        gettext_lazy("Keeping a poor card"),
        gettext_lazy("You do not have to keep a card that you draw."),
    ),
    Habit.MISPLACING: (
        gettext_lazy("Swapping the wrong card"),
        gettext_lazy("Try the card in each of your places before you choose one."),
    ),
    Habit.TURNING: (
        gettext_lazy("Turning up the wrong card"),
        gettext_lazy("Think about which card you most need to know."),
    ),
    Habit.PACE: (
        gettext_lazy("Misjudging the pace"),
        gettext_lazy("Turning a card up shows you more, and brings the end nearer."),
    ),
    Habit.KNOCKING: (
        gettext_lazy("Knocking too soon"),
        gettext_lazy("Before you knock, ask whether more turns would help you or the others."),
    ),
    Habit.LINGERING: (
        gettext_lazy("Knocking too late"),
        gettext_lazy("Before you pick up a card, ask whether more turns would help you or the others."),
    ),
}


def fact_tip(fact: Fact) -> str:
    """Empty if there is nothing simple to learn from it."""
    return str(_TIPS.get(type(fact), ""))


def habit_name(habit: Habit) -> str:
    return str(_HABITS[habit][0])


def habit_tip(habit: Habit) -> str:
    return str(_HABITS[habit][1])

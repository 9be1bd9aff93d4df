"""What the analysis board and a puzzle say of one moment of a hole."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from games.bots.review import Grade, harm
from games.engine.cards import Card
from games.engine.moves import DRAW, KNOCK, Move, Phase, Source, Verb
from games.engine.results import Scores
from games.engine.turns import Turn
from games.engine.view import View
from games.words.cards import the_card
from games.words.chances import percentage
from games.words.hints import instruct, your_card
from games.words.instructions import going_out_warning
from games.words.names import Name
from games.words.phrases import tenths, together
from games.words.ranks import rank_face, the_rank
from games.words.results import tell_penalty, tell_scores

_GRADES = {
    Grade.MISTAKE: pgettext_lazy("a move", "Mistake"),
    Grade.BLUNDER: pgettext_lazy("a move", "Blunder"),
}


def grade_name(grade: Grade) -> str:
    return str(_GRADES[grade])


def tell_situation(view: View, names: Sequence[Name]) -> str:
    """What the view's seat knew when it had to choose."""
    if view.phase is Phase.SETUP:
        return _("The hole had just been dealt.")
    gone_out = _("%(name)s had knocked.") if view.variant.played_face_down else _("%(name)s had gone out.")
    last_turn = view.out is not None and gone_out % {"name": names[view.out]}
    if view.held is None:
        return together(last_turn, _("The pile showed %(card)s.") % {"card": the_card(view.discards[-1])})
    name = names[view.seat]
    if view.source is Source.STOCK:
        told = _("You had drawn %(card)s.") if name.you else _("%(name)s had drawn %(card)s.")
    else:
        told = _("You had taken %(card)s.") if name.you else _("%(name)s had taken %(card)s.")
    return together(last_turn, told % {"name": name, "card": the_card(view.held)})


def tell_pick_up(name: Name, taken: Card | None) -> str:
    """With no card `taken` from the pile, it was a draw."""
    if taken is None:
        told = _("You drew from the stock.") if name.you else _("%(name)s drew from the stock.")
        return told % {"name": name}
    told = _("You took %(card)s.") if name.you else _("%(name)s took %(card)s.")
    return told % {"name": name, "card": the_card(taken)}


def tell_end(view: View, scores: Scores, names: Sequence[Name]) -> str:
    return together(_("Every card is turned up."), tell_penalty(view, names), tell_scores(scores, names))


def pick_up_in_short(taken: Card | None) -> str:
    if taken is None:
        return pgettext("list of moves", "Draw")
    return pgettext("list of moves", "Take %(rank)s") % {"rank": rank_face(taken.rank)}


def turn_in_short(turn: Turn) -> str:
    if turn.move == KNOCK:
        return pgettext("list of moves", "Knock")
    if turn.move.verb is Verb.SWAP:
        told = pgettext("list of moves", "Swap %(held)s for %(thrown)s")
    elif turn.held:
        told = pgettext("list of moves", "Discard %(held)s")
    else:
        told = pgettext("list of moves", "Turn up %(shown)s")
    cards = {"held": turn.held, "thrown": turn.thrown, "shown": turn.shown}
    return told % {role: rank_face(card.rank) for role, card in cards.items() if card}


def tell_how_to_try(view: View) -> str:
    if view.awaiting_flip or view.phase is Phase.SETUP:
        return _("Choose a card to turn up.")
    if KNOCK in view.legal:
        return _("Press the pile to take that card, the stock to draw, or Knock.")
    if view.held is None:
        return _("Press the pile to take that card, or the stock to draw.")
    return together(
        _("Press one of your cards to swap it, or the pile to discard it.")
        if view.source is Source.STOCK
        else _("Press one of your cards to swap it."),
        view.variant.out_penalty != "none" and going_out_warning(view),
    )


def tell_what_was_done(view: View, move: Move, name: Name) -> str:
    if not name.you:
        return _("%(name)s chose “%(move)s”.") % {"name": name, "move": instruct(view, move)}
    if move == KNOCK:
        return _("You knocked.")
    if view.phase is Phase.DRAW:
        told = _("You drew, and left %(card)s.") if move == DRAW else _("You took %(card)s.")
        return told % {"card": the_rank(view.discards[-1].rank)}
    if move.slot is None:
        told = _("You discarded %(held)s.")
    elif move.verb is Verb.SWAP:
        told = _("You swapped %(held)s for %(card)s.")
    else:
        told = (
            _("You discarded %(held)s and turned up %(card)s.") if view.held else _("You turned up %(card)s.")
        )
    return told % {
        "held": view.held and the_rank(view.held.rank),
        "card": move.slot is not None and your_card(view, move.slot),
    }


def tell_cost(lost: float, chance: float, chance_lost: float) -> str:
    """In whichever way it was worse. `chance` is what was left."""
    if harm(lost, chance_lost) > lost:
        told = _("That cut the chance of winning from %(before)s to %(after)s.")
        return told % {"before": percentage(chance + chance_lost), "after": percentage(chance)}
    return _("That cost %(points)s points.") % {"points": tenths(lost)}


def judge_miss(lost: float, chance: float, chance_lost: float) -> str:
    if harm(lost, chance_lost) > lost:
        return _("That leaves the chance of winning at %(chance)s.") % {"chance": percentage(chance)}
    return _("On average that costs %(points)s points.") % {"points": tenths(lost)}


def judge_solution(*, found_best: bool) -> str:
    return _("That’s it!") if found_best else _("That will do.")

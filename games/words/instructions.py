"""What the player can do now, in enough words to learn the game from."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.engine.cards import Card
from games.engine.moves import DISCARD, DISCARDS, SWAPS, Phase, Source
from games.engine.scoring import OUT_PENALTY
from games.engine.view import View
from games.words.cards import your_card_at
from games.words.names import Name
from games.words.phrases import in_points, together
from games.words.ranks import the_rank
from games.words.rules import how_cards_cancel


def instruction(view: View, names: Sequence[Name], *, in_puzzle: bool = False) -> str:
    if view.looking:
        return _to_look(view)
    if view.phase is Phase.SETUP:
        return _to_open(view)
    if view.held is None:
        return _to_pick_up(view, names, in_puzzle)
    if view.awaiting_flip:
        return _to_turn_up(view)
    return together(
        _to_place(view, view.held, not in_puzzle),
        going_out_warning(view),
        not in_puzzle and _for_a_newcomer(view),
    )


def tell_whose_turn(name: Name) -> str:
    return _("It is your turn.") if name.you else _("It is %(name)s’s turn.") % {"name": name}


def going_out_warning(view: View) -> str:
    if view.out is not None:
        if view.ends_hole(DISCARD):
            return _("Your move ends the hole.")
        return _("This is your last turn.") if view.variant.played_face_down else ""
    if len(view.face_down) > 1:
        return ""
    if DISCARD in view.legal and view.goes_out(DISCARD):
        ending = _("If you discard, or swap your last face-down card, the hole ends.")
        going_out = _("If you discard, or swap your last face-down card, you go out.")
    elif DISCARDS[view.face_down[0]] in view.legal:
        ending = _("If you swap or turn up your last face-down card, the hole ends.")
        going_out = _("If you swap or turn up your last face-down card, you go out.")
    else:
        ending = _("If you swap your last face-down card, the hole ends.")
        going_out = _("If you swap your last face-down card, you go out.")
    return together(ending if _last_card_ends_hole(view) else going_out, _risk(view))


def explain_knock(view: View) -> str:
    """For someone who is about to."""
    if view.variant.last_round:
        told = _("You keep the cards you have. Everyone else gets one last turn, then all are turned up.")
    else:
        told = _("You keep the cards you have. The hole ends at once, and all are turned up.")
    return together(told, _risk(view))


def _to_look(view: View) -> str:
    if view.variant.look == 1:
        return _("Remember this card. Once you press Ready, it stays face down until the hole ends.")
    return _("Remember these two cards. Once you press Ready, they stay face down until the hole ends.")


def _to_open(view: View) -> str:
    left = view.variant.opening_flips - (view.variant.slots - len(view.face_down))
    if left < view.variant.opening_flips:
        return _("Turn up one more card.") if left == 1 else _("Turn up two more cards.")
    asked = (
        _("Turn up any one of your cards."),
        _("Turn up any two of your cards."),
        _("Turn up any three of your cards."),
    )
    return together(asked[left - 1], _aim(view))


def _aim(view: View) -> str:
    return together(_("Lowest score wins."), how_cards_cancel(view.variant))


def _to_pick_up(view: View, names: Sequence[Name], in_puzzle: bool) -> str:
    choice = _("Draw from the stock, or take %(card)s.") % {"card": _with_points(view, view.discards[-1])}
    if view.variant.played_face_down:
        return _to_pick_up_or_knock(view, names, choice, in_puzzle)
    if view.out is not None:
        return together(
            _("%(name)s went out, so this is your last turn.") % {"name": names[view.out]}, choice
        )
    if view.turns == 0 and not view.variant.opening_flips:
        return together(choice, _aim(view))
    if not view.variant.last_round:
        for seat, grid in enumerate(view.grids):
            if seat != view.seat and len(grid.face_down) == 1:
                return together(choice, _("%(name)s’s next turn could end the hole.") % {"name": names[seat]})
    return choice


def _to_pick_up_or_knock(view: View, names: Sequence[Name], choice: str, in_puzzle: bool) -> str:
    """The first turn says what someone who knows only Six Card Golf would get wrong."""
    if view.out is not None:
        return together(_("%(name)s knocked, so this is your last turn.") % {"name": names[view.out]}, choice)
    if view.must_knock:
        return _("This hole has run long, so you must knock.")
    if in_puzzle:
        return together(choice, _("Or knock."))
    if view.turns == 0 and view.number == 1:
        return together(
            _("Only you can see your cards. Lowest wins."), how_cards_cancel(view.variant), choice
        )
    return together(choice, _("Or knock to end the hole, if your cards are low."))


def _for_a_newcomer(view: View) -> str:
    """What the first turn had no room for."""
    if not view.variant.played_face_down or view.number > 1 or view.turns > 1 or view.out is not None:
        return ""
    return (
        _("An eye marks a card that only its owner saw.")
        if view.turns
        else _("The hole ends when someone knocks.")
    )


def _to_place(view: View, held: Card, may_put_back: bool) -> str:
    variant = view.variant
    if view.must_turn_up:
        told = _("This hole has run long, so you must use a face-down card. You hold %(card)s.")
    elif view.source is Source.DISCARD and may_put_back:
        told = _("Swap %(card)s for any of your cards, or put it back.")
    elif view.source is Source.DISCARD:
        told = _("Swap %(card)s for any of your cards.")
    elif len(view.face_down) == 1 or not (variant.must_flip or variant.chooses_flip):
        told = _("Swap %(card)s for any of your cards, or discard it.")
    elif variant.may_flip:
        told = _(
            "Swap %(card)s for any of your cards, or discard it. If you discard, you may turn a card up."
        )
    elif variant.chooses_flip:
        told = _("Swap %(card)s for any of your cards, or discard it and turn up one.")
    else:
        told = _("Swap %(card)s for any of your cards, or discard it and turn up %(next)s.")
    return told % {"card": _with_points(view, held), "next": your_card_at(view.grid, view.face_down[0])}


def _to_turn_up(view: View) -> str:
    if not view.goes_out(DISCARDS[view.face_down[0]]):
        last = view.ends_hole(DISCARD) and _("That ends the hole.")
        return together(_("Now turn up one of your face-down cards."), last)
    return together(
        _("Now turn up your last face-down card, or press Turn none.")
        if DISCARD in view.legal
        else _("Now turn up your last face-down card."),
        _("If you turn it up, the hole ends.")
        if _last_card_ends_hole(view)
        else _("If you turn it up, you go out."),
        _risk(view),
    )


def _last_card_ends_hole(view: View) -> bool:
    return view.ends_hole(SWAPS[view.face_down[0]])


def _risk(view: View) -> str:
    match view.variant.out_penalty:
        case "ten":
            return _("If anyone then scores less, you add %(points)s.") % {"points": OUT_PENALTY}
        case "double":
            return _("If anyone then scores less, your score doubles if above 0.")
    return ""


def _with_points(view: View, card: Card) -> str:
    points = in_points(view.variant.rank_points[card.rank]).replace(" ", "\N{NO-BREAK SPACE}")
    return _("%(card)s (%(points)s)") % {"card": the_rank(card.rank), "points": points}

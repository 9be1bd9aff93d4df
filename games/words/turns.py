"""What each seat did: for the log, the seats' captions and screen readers."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.moves import KNOCK, Source, Verb
from games.engine.scoring import newly_cancelled, score
from games.engine.turns import Turn
from games.engine.variants import Variant
from games.words.cards import slot_name, the_card
from games.words.names import Name
from games.words.phrases import signed, together
from games.words.ranks import a_rank, the_rank


class _Told(NamedTuple):
    you: Promise
    named: Promise
    # A screen reader says the row and column too.
    you_spoken: Promise
    named_spoken: Promise


_FLIP = _Told(
    gettext_lazy("You turned up %(shown)s."),
    gettext_lazy("%(name)s turned up %(shown)s."),
    gettext_lazy("You turned up %(shown)s in %(slot)s."),
    gettext_lazy("%(name)s turned up %(shown)s in %(slot)s."),
)
_DISCARD_AND_FLIP = _Told(
    gettext_lazy("You drew %(held)s, discarded it and turned up %(shown)s."),
    gettext_lazy("%(name)s drew %(held)s, discarded it and turned up %(shown)s."),
    gettext_lazy("You drew %(held)s, discarded it and turned up %(shown)s in %(slot)s."),
    gettext_lazy("%(name)s drew %(held)s, discarded it and turned up %(shown)s in %(slot)s."),
)
_DRAW_AND_SWAP = _Told(
    gettext_lazy("You drew %(held)s and swapped it for %(thrown)s."),
    gettext_lazy("%(name)s drew %(held)s and swapped it for %(thrown)s."),
    gettext_lazy("You drew %(held)s and swapped it for %(thrown)s in %(slot)s."),
    gettext_lazy("%(name)s drew %(held)s and swapped it for %(thrown)s in %(slot)s."),
)
_TAKE_AND_SWAP = _Told(
    gettext_lazy("You took %(held)s and swapped it for %(thrown)s."),
    gettext_lazy("%(name)s took %(held)s and swapped it for %(thrown)s."),
    gettext_lazy("You took %(held)s and swapped it for %(thrown)s in %(slot)s."),
    gettext_lazy("%(name)s took %(held)s and swapped it for %(thrown)s in %(slot)s."),
)
_CANCELLING = {
    ("column",): gettext_lazy("That column cancels."),
    ("row",): gettext_lazy("That row cancels."),
    ("diagonal",): gettext_lazy("That diagonal cancels."),
    ("column", "row"): gettext_lazy("That column and row cancel."),
    ("column", "diagonal"): gettext_lazy("That column and diagonal cancel."),
    ("row", "diagonal"): gettext_lazy("That row and diagonal cancel."),
    ("column", "row", "diagonal"): gettext_lazy("That column, row and diagonal cancel."),
}


def mover(owner: Name, by_stand_in: bool) -> Name:
    if not by_stand_in:
        return owner
    return Name(_("Your stand-in") if owner.you else _("%(name)s’s stand-in") % {"name": owner})


def tell_turn(variant: Variant, turn: Turn, owner: Name, *, spoken: bool = False) -> str:
    name = mover(owner, turn.by_stand_in)
    return together(
        turn.move != KNOCK and _action(turn, name, spoken),
        *_scoring(variant, turn),
        turn.goes_out and tell_went_out(variant, name),
        turn.reshuffles and _("The discards were shuffled into a new stock."),
    )


def tell_went_out(variant: Variant, name: Name) -> str:
    if variant.played_face_down:
        return _("You knocked.") if name.you else _("%(name)s knocked.") % {"name": name}
    return _("You went out.") if name.you else _("%(name)s went out.") % {"name": name}


def tell_knock(name: Name) -> str:
    """As it happens."""
    return _("You knock!") if name.you else _("%(name)s knocks!") % {"name": name}


def tell_showing(name: Name) -> str:
    return _("Your cards…") if name.you else _("%(name)s’s cards…") % {"name": name}


def tell_shown(name: Name, points: int) -> str:
    told = _("You score %(points)s.") if name.you else _("%(name)s scores %(points)s.")
    return told % {"name": name, "points": signed(points)}


def tell_deal(number: int) -> str:
    return _("Hole %(number)s is dealt.") % {"number": number}


def caption(turn: Turn | None) -> str:
    """A turn in the few words that fit under a seat on a phone."""
    if turn is None or turn.move.verb is Verb.FLIP:
        return ""
    if turn.by_stand_in:
        return _("Stand-in played")
    if turn.move == KNOCK:
        return ""  # the seat's flag says so
    if turn.held is None:
        return _unnamed_caption(turn)
    if turn.source is Source.DISCARD:
        return _("Took %(card)s") % {"card": the_rank(turn.held.rank)}
    told = _("Kept %(card)s") if turn.move.verb is Verb.SWAP else _("Discarded %(card)s")
    return told % {"card": a_rank(turn.held.rank)}


def _unnamed_caption(turn: Turn) -> str:
    if turn.source is Source.DISCARD:
        return _("Took the discard")
    return _("Kept a card") if turn.move.verb is Verb.SWAP else _("Discarded a card")


def _action(turn: Turn, name: Name, spoken: bool) -> str:
    cards = {"held": turn.held, "thrown": turn.thrown, "shown": turn.shown}
    about = {role: the_card(card) for role, card in cards.items()} | {"name": str(name)}
    if turn.slot is None:
        if name.you:
            return _("You drew %(held)s and discarded it.") % about
        return _("%(name)s drew %(held)s and discarded it.") % about
    if turn.move.verb is Verb.SWAP:
        told = _DRAW_AND_SWAP if turn.source is Source.STOCK else _TAKE_AND_SWAP
    else:
        told = _FLIP if turn.move.verb is Verb.FLIP else _DISCARD_AND_FLIP
    if not spoken:
        return str(told.you if name.you else told.named) % about
    return str(told.you_spoken if name.you else told.named_spoken) % (
        about | {"slot": slot_name(*divmod(turn.slot, turn.grid.columns))}
    )


def _scoring(variant: Variant, turn: Turn) -> Iterator[str]:
    if turn.slot is None:
        return
    scored, without_it = score(variant, turn.grid), turn.grid.hiding([turn.slot])
    if not (lines := newly_cancelled(variant, without_it, turn.grid)):
        return
    yield str(_CANCELLING[tuple(dict.fromkeys(line.kind for line in lines))])
    if scored.bonus > score(variant, without_it).bonus:
        yield _("Four of a kind takes %(points)s off.") % {"points": variant.four_bonus}

"""What follows from a move in trial deals, and then from its rival."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots.facts import CancelsMoreOften, EndsLower, OthersEndHigher, OutFirst, Rival
from games.engine.moves import Verb
from games.words.chances import in_percent
from games.words.names import Name
from games.words.phrases import signed, together

_LEFT = gettext_lazy("In test deals, your left column cancels %(share)s of the time.")
_RIGHT = gettext_lazy("In test deals, your right column cancels %(share)s of the time.")
# By the number of columns.
_CANCELS = {
    3: (_LEFT, gettext_lazy("In test deals, your middle column cancels %(share)s of the time."), _RIGHT),
    4: (
        _LEFT,
        gettext_lazy("In test deals, your second column cancels %(share)s of the time."),
        gettext_lazy("In test deals, your third column cancels %(share)s of the time."),
        _RIGHT,
    ),
}
_RIVALS = {
    Rival(Verb.DRAW, same_verb=False): gettext_lazy("With a draw it is %(figure)s."),
    Rival(Verb.TAKE, same_verb=False): gettext_lazy("If you take the card it is %(figure)s."),
    Rival(Verb.SWAP, same_verb=False): gettext_lazy("With a swap it is %(figure)s."),
    Rival(Verb.SWAP, same_verb=True): gettext_lazy("With another swap it is %(figure)s."),
    Rival(Verb.DISCARD, same_verb=False): gettext_lazy("With a discard it is %(figure)s."),
    Rival(Verb.DISCARD, same_verb=True): gettext_lazy("With another flip it is %(figure)s."),
}


def tell_what_follows(
    fact: OutFirst | CancelsMoreOften | EndsLower | OthersEndHigher, names: Sequence[Name]
) -> str:
    if isinstance(fact, OutFirst | CancelsMoreOften):
        own, rival = (in_percent(5 * round(20 * share)) for share in (fact.share, fact.rival_share))
    else:
        own, rival = signed(round(fact.score)), signed(round(fact.rival_score))
    match fact:
        case OutFirst():
            told = _("In test deals, you go out first %(share)s of the time.") % {"share": own}
        case CancelsMoreOften():
            told = _CANCELS[fact.columns][fact.column] % {"share": own}
        case EndsLower():
            told = _("In test deals, you end on %(score)s on average.") % {"score": own}
        case OthersEndHigher() if len(names) == 2:
            told = _("In test deals, your opponent ends on %(score)s on average.") % {"score": own}
        case OthersEndHigher():
            told = _("In test deals, the others end on %(score)s on average.") % {"score": own}
    return together(told, _RIVALS[fact.rival] % {"figure": rival})

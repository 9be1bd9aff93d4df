"""Why a house rule was refused."""

from django.utils.translation import gettext as _

from games.engine.cards import ALL_RANKS
from games.engine.house_rules import HouseRuleError, numbers_for, rules_for
from games.engine.variants import Variant
from games.words.matches import game_name
from games.words.phrases import commas, signed
from games.words.ranks import a_rank
from games.words.rules import rule_words


def tell_bad_link(fault: HouseRuleError) -> str:
    """Rules in a link are JSON, so the engine's own reason is quoted, for whoever wrote it."""
    return _("Those house rules cannot be played: %(reason)s.") % {"reason": fault}


def tell_bad_field(game: Variant, fault: HouseRuleError) -> str:
    """A form knows a rule by its question."""
    words, numbers = rule_words(game, fault.rule), numbers_for(fault.rule)
    about = {"rule": words.question, "given": fault.given}
    if fault.rule not in rules_for(game):
        told = _("Check the house rule “%(rule)s”: it is not a rule of %(game)s.")
        return told % (about | {"game": game_name(game)})
    if words.values:
        return _("Check the house rule “%(rule)s”: %(given)s is not one of its choices.") % about
    if fault.rule == "points" and not fault.rank:
        told = _("Check the house rule “%(rule)s”: it takes the ranks %(ranks)s, not %(given)s.")
        return told % (about | {"ranks": commas(ALL_RANKS)})
    about |= {"least": signed(numbers[0]), "most": signed(numbers[-1])}
    if fault.rank:
        told = _(
            "Check the house rule “%(rule)s”: "
            "%(card)s takes a whole number from %(least)s to %(most)s, not %(given)s."
        )
        return told % (about | {"card": a_rank(fault.rank)})
    told = _(
        "Check the house rule “%(rule)s”: it takes a whole number from %(least)s to %(most)s, not %(given)s."
    )
    return told % about

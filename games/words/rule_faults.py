"""Why a house rule was refused."""

import json

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.engine.cards import ALL_RANKS
from games.engine.house_rules import LONGEST, HouseRuleError, choices, numbers_for, rules_for
from games.engine.variants import Variant
from games.words.matches import game_name
from games.words.phrases import commas, either, listed, signed
from games.words.ranks import a_rank
from games.words.rules import rule_words


def tell_bad_link(game: Variant, fault: HouseRuleError) -> str:
    """Rules in a link are JSON, which knows a rule by its key."""
    if fault.rule:
        return _tell_bad_value(game, fault, fault.rule)
    if fault.given:
        told = _("%(given)s is not a house rule. The house rules are %(rules)s.")
        return told % {"given": fault.given, "rules": listed(rules_for(game))}
    told = _(
        "These house rules cannot be read. If they came in a link, it may have been cut short. "
        "The option “rules” must be a JSON object of up to %(most)s characters."
    )
    return told % {"most": number_format(LONGEST, force_grouping=True)}


def tell_bad_field(game: Variant, fault: HouseRuleError) -> str:
    """A form knows a rule by its question."""
    return _tell_bad_value(game, fault, str(rule_words(game, fault.rule).question))


def _tell_bad_value(game: Variant, fault: HouseRuleError, known_as: str) -> str:
    numbers, about = numbers_for(fault.rule), {"rule": known_as, "given": fault.given}
    if fault.rule not in rules_for(game):
        told = _("Check the house rule “%(rule)s”: it is not a rule of %(game)s.")
        return told % (about | {"game": game_name(game)})
    if rule_words(game, fault.rule).values:
        told = _("Check the house rule “%(rule)s”: it takes %(choices)s, not %(given)s.")
        return told % (about | {"choices": either(map(json.dumps, choices(game, fault.rule)))})
    if fault.rule == "points" and not fault.given:
        told = _("Check the house rule “%(rule)s”: it takes ranks and their points, such as %(example)s.")
        return told % (about | {"example": json.dumps({"K": 10})})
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

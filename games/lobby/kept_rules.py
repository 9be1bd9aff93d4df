"""Keeping a set of house rules under a name."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.house_rules import write_house_rules
from games.engine.variants import Variant
from games.play.locks import lock_golfer
from games.play.models import Golfer, KeptRules
from games.words.names import fold, isolated

MOST_SETS = 20


class NotKeptError(Exception):
    """The message is for the player."""


@transaction.atomic
def keep_rules(golfer: Golfer, name: str, rules: Variant) -> None:
    """Keeping the same set under the same name again changes nothing."""
    kept = list(lock_golfer(golfer.pk).kept_rules.all())
    namesakes = [each.rules for each in kept if fold(each.name) == fold(name)]
    if rules in namesakes:
        return
    if namesakes:
        told = _("You already keep other rules as “%(name)s”. Choose another name, or remove those.")
        raise NotKeptError(told % {"name": isolated(name)})
    if len(kept) >= MOST_SETS:
        told = ngettext(
            "You can keep up to %(count)s set of rules. Remove one first.",
            "You can keep up to %(count)s sets of rules. Remove one first.",
            MOST_SETS,
        )
        raise NotKeptError(told % {"count": MOST_SETS})
    KeptRules.objects.create(
        golfer=golfer, name=name, variant=rules.key, house_rules=write_house_rules(rules)
    )


def merge_kept_rules(guest: Golfer, into: Golfer) -> None:
    """None is lost, even past the limit, unless both have the very same one."""
    for same in into.kept_rules.values("name", "variant", "house_rules"):
        guest.kept_rules.filter(**same).delete()
    guest.kept_rules.update(golfer=into)

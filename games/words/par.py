"""Birdies and eagles."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots.par import Feat, Par
from games.words.names import Name
from games.words.phrases import signed


def hail_feat(feat: Feat, name: Name) -> str:
    if name.you:
        return _("Eagle!") if feat is Feat.EAGLE else _("Birdie!")
    return (_("An eagle for %(name)s!") if feat is Feat.EAGLE else _("A birdie for %(name)s!")) % {
        "name": name
    }


def tell_under_par(par: Par, score: int) -> str:
    return _("A score of %(score)s, where par is %(par)s.") % {"score": signed(score), "par": par.score}


def tell_feats(feats: Counter[Feat]) -> dict[str, str]:
    """Of the reader's match, by topic."""
    eagles, birdies = feats[Feat.EAGLE], feats[Feat.BIRDIE]
    told = {
        "eagles": (eagles, ngettext("You had an eagle!", "You had %(count)s eagles!", eagles)),
        "birdies": (birdies, ngettext("You had a birdie.", "You had %(count)s birdies.", birdies)),
    }
    return {topic: sentence % {"count": count} for topic, (count, sentence) in told.items() if count}


def describe_feats(feats: Counter[Feat]) -> str:
    """Such as "🦅 1 eagle · 🐦 2 birdies"."""
    eagles, birdies = feats[Feat.EAGLE], feats[Feat.BIRDIE]
    labels = [
        eagles and "🦅 " + ngettext("%(count)s eagle", "%(count)s eagles", eagles) % {"count": eagles},
        birdies and "🐦 " + ngettext("%(count)s birdie", "%(count)s birdies", birdies) % {"count": birdies},
    ]
    return " · ".join(label for label in labels if label)

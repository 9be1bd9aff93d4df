"""A claim, as it is put to whoever can answer it."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.play.models import Claim
from games.table.commentary import Link, Question
from games.words.names import isolated


def question_of(claim: Claim) -> Question:
    """For one from `to_answer`, which says whether it is the reader's `own`."""
    values = {"name": isolated(claim.member.shown_name), "number": claim.number}
    yes, no = _("That is me"), _("That is not me")
    if not claim.asking:
        text, no = _("Another browser has been let in to play as you, %(name)s."), _("Shut it out")
    elif getattr(claim, "own", False):
        text = _("Another browser asks to play as you, %(name)s. It shows the number %(number)s.")
    else:
        text = _("A new browser asks to play as %(name)s. Check with them that it shows %(number)s.")
        yes, no = _("Let it in"), _("Refuse")
    answers = [
        Link(yes, reverse("approve_claim", args=[claim.pk])),
        Link(no, reverse("refuse_claim", args=[claim.pk])),
    ]
    return Question(f"claim-{claim.pk}-{claim.asking:d}", text % values, answers)

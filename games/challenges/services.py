"""Making a challenge, taking one up, and clearing away the deals that nobody holds."""

from django.db import transaction

from games.challenges.models import Challenge
from games.challenges.selectors import attempt_by
from games.engine.cards import card_codes
from games.play.models import Course, Golfer, Kind, StoredMatch
from games.play.services import start_match


def make_challenge(match: StoredMatch) -> Challenge:
    """The deals are copied, so that friends keep their matches if the challenger's is deleted."""
    decks = [card_codes(hole.deck) for hole in match.record().holes]
    with transaction.atomic():
        StoredMatch.objects.select_for_update().get(pk=match.pk)  # two presses make one link
        return Challenge.objects.filter(match=match).first() or Challenge.objects.create(
            match=match, course=Course.objects.create(variant=match.variant, decks=decks)
        )


@transaction.atomic
def take_up(challenge: Challenge, golfer: Golfer) -> StoredMatch:
    """The golfer's one attempt, started now if need be."""
    Golfer.objects.select_for_update().get(pk=golfer.pk)  # two presses make one attempt
    return attempt_by(golfer, challenge) or start_match(
        golfer, challenge.match.format, Kind.CHALLENGE, challenge.course
    )


@transaction.atomic
def delete_golfer(golfer: Golfer) -> None:
    """With the golfer go the deals copied for challenges, unless somebody else still has a part in them."""
    made = Challenge.objects.filter(match__golfer=golfer).values_list("course", flat=True)
    taken_up = golfer.matches.filter(kind=Kind.CHALLENGE).values_list("course", flat=True)
    courses = [*made, *taken_up]
    golfer.delete()
    Course.objects.filter(pk__in=courses, challenge=None, matches=None).delete()

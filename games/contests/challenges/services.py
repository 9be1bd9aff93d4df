"""Making a challenge, taking one up, and clearing away the deals that nobody holds."""

from django.db import transaction

from games.contests.challenges.models import Challenge
from games.contests.challenges.selectors import attempt_by
from games.engine.cards import card_codes
from games.play.models import Course, Golfer, Kind, StoredMatch
from games.play.services import hold_golfer, hold_matches, start_match


def make_challenge(match: StoredMatch) -> Challenge:
    """The deals are copied, so that friends keep their matches if the challenger's is deleted."""
    decks = [card_codes(hole.deck) for hole in match.record().holes]
    with transaction.atomic():
        hold_golfer(match.golfer)  # two presses make one link
        return Challenge.objects.filter(match=match).first() or Challenge.objects.create(
            match=match, course=Course.objects.create(variant=match.variant, decks=decks)
        )


@transaction.atomic
def take_up(challenge: Challenge, golfer: Golfer) -> StoredMatch:
    """The golfer's one attempt, started now if need be."""
    hold_golfer(golfer)  # two presses make one attempt
    # Held, so that its deals are not deleted meanwhile with the challenger's account.
    Challenge.objects.select_for_update().get(pk=challenge.pk)
    return attempt_by(golfer, challenge) or start_match(
        golfer, challenge.match.format, Kind.CHALLENGE, challenge.course
    )


@transaction.atomic
def delete_golfer(golfer: Golfer) -> None:
    """With the golfer go the deals copied for challenges, unless somebody else still has a part in them."""
    hold_matches(golfer.matches.all())
    Golfer.objects.select_for_update().get(pk=golfer.pk)  # no match starts from here on
    challenges = Challenge.objects.select_for_update(of=["self"]).filter(match__golfer=golfer)
    made = challenges.values_list("course", flat=True)
    taken_up = golfer.matches.filter(kind=Kind.CHALLENGE).values_list("course", flat=True)
    courses = [*made, *taken_up]
    golfer.delete()
    Course.objects.filter(pk__in=courses, challenge=None, matches=None).delete()

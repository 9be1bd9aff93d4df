"""Making a challenge, and taking one up."""

from django.db import transaction

from games.contests.attempts import start_or_resume
from games.contests.challenges.models import Challenge
from games.contests.challenges.selectors import entries
from games.engine.cards import card_codes
from games.play.formats import Format
from games.play.kinds import CHALLENGE
from games.play.locks import lock_golfer, lock_match
from games.play.models import Course, Golfer, Seat
from games.words.names import free_name


def make_challenge(seat: Seat, name: str = "") -> Challenge:
    """The deals are copied, so that friends keep their matches if the challenger's is deleted."""
    decks = [card_codes(hole.deck) for hole in seat.match.finished_holes()]
    with transaction.atomic():
        lock_match(seat.match_id)  # so that two presses make one link
        seat.refresh_from_db()  # raises if it has just been emptied
        if name and not seat.player_name:
            Seat.objects.filter(pk=seat.pk).update(name=free_name(name, []))
        return Challenge.objects.filter(seat=seat).first() or Challenge.objects.create(
            seat=seat,
            course=Course.objects.create(variant=seat.match.variant, decks=decks, total_to_beat=seat.total),
        )


def challenge_format(seat: Seat) -> Format:
    """Totals compare only over the same holes, so a friend plays as many as the challenger did."""
    return seat.match.format.for_exactly(seat.match.hole_number)


@transaction.atomic
def take_up(challenge: Challenge, golfer: Golfer, name: str = "") -> Seat:
    """The golfer's one attempt, started now if need be."""
    lock_golfer(golfer.pk)
    # Locked, so that its deals are not deleted meanwhile with the challenger's account.
    Challenge.objects.select_for_update().get(pk=challenge.pk)
    theirs = challenge.seat
    name = _name_in_list(challenge, golfer, name)
    return start_or_resume(golfer, challenge_format(theirs), CHALLENGE, challenge.course, theirs.number, name)


def _name_in_list(challenge: Challenge, golfer: Golfer, typed: str) -> str:
    """Empty if the name of their account is free, so that the list follows a change of it."""
    account = golfer.user.get_username() if golfer.user else ""
    if not (typed or account):
        return ""
    others = entries(challenge.course_id).values_list("name", "golfer__user__username")
    name = free_name(typed or account, (given or theirs or "" for given, theirs in others))
    return "" if name == account else name

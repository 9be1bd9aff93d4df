"""Bringing a guest's matches into an account, and changing the account."""

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q

from games.coach.progress import merge_progress
from games.contests.attempts import merge_attempts
from games.contests.events.accounts import merge_entries, prepare_merge
from games.contests.events.models import RoundResult
from games.play.changes import ring
from games.play.computer_names import rename_namesakes
from games.play.kept_rules import merge_kept_rules
from games.play.locks import lock_golfers, lock_matches_of, lock_user
from games.play.models import Golfer, Seat, SeatQuerySet
from games.play.visitors import note_moved_seats
from golfsite.accounts.models import User
from leaderboard.standings import recount


@transaction.atomic
def merge_guest(guest_id: int, user: User) -> None:
    """The guest is deleted, so no copy of their cookie can lead to the account's matches."""
    lock_user(user.pk)  # so that it is not deleted meanwhile
    both = Golfer.objects.filter(Q(pk=guest_id) | Q(user=user))
    lock_matches_of(Seat.objects.playing().filter(golfer__in=both))
    lock_golfers(both, deleting=True)  # so that another tab cannot start a match for the guest meanwhile
    guest = Golfer.objects.filter(pk=guest_id, user=None).first()
    if guest is None:
        return
    golfer, _ = Golfer.objects.get_or_create(user=user)
    golfer.played_on = max(filter(None, (golfer.played_on, guest.played_on)), default=None)
    golfer.save(update_fields=["played_on"])
    prepare_merge(guest, golfer)
    merge_attempts(guest, golfer)
    merge_kept_rules(guest, golfer)
    merge_progress(guest, golfer)
    note_moved_seats(guest)
    guest.seats.update(golfer=golfer)
    merge_entries(golfer)
    rename_namesakes(Seat.objects.filter(golfer=golfer))
    guest.delete()
    recount(golfer)


@transaction.atomic
def change_email(user: User, email: str) -> None:
    user.email = email
    if user.confirmed_email != email:
        user.confirmed_email = ""
    if user.reminders_to != email:
        user.reminders_to = ""
    user.save(update_fields=["email", "confirmed_email", "reminders_to"])
    # allauth keeps a copy of the old one.
    EmailAddress.objects.filter(user=user).delete()


def confirm_email(user: User) -> None:
    User.objects.filter(pk=user.pk, email=user.email).update(confirmed_email=user.email)


@transaction.atomic
def hold_name(user: User) -> None:
    """Once staff have renamed an account, its owner has that name everywhere, and cannot change it."""
    user.name_held = True
    user.save(update_fields=["name_held"])
    seats = Seat.objects.filter(golfer__user=user)
    rename_seats(seats.exclude(name=""), user.username)
    rename_namesakes(seats)
    for match_id in seats.playing().values_list("match", flat=True):
        ring(match_id)


def rename_seats(seats: SeatQuerySet, name: str) -> None:
    """Wherever other people read it: at tables, and in the results of closed rounds. Lock the user first."""
    lock_matches_of(seats.playing())
    RoundResult.objects.filter(entry__seat__in=seats).update(name=name)
    seats.update(name=name)

"""Bringing a guest's matches into an account, changing the account, and deleting it."""

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model, Q

from games.coach.progress import merge_progress
from games.contests.attempts import merge_attempts
from games.contests.events.accounts import merge_entries, prepare_merge
from games.play.computer_names import rename_namesakes
from games.play.deleting import delete_golfers, delete_history
from games.play.kept_rules import merge_kept_rules
from games.play.locks import lock_golfers, lock_matches_of, lock_user
from games.play.models import Golfer, Seat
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
    if user.reminders_to != email:
        user.reminders_to = ""
    user.save(update_fields=["email", "reminders_to"])
    # allauth keeps a copy, which would go on receiving reset links.
    EmailAddress.objects.filter(user=user).delete()


def delete_account(user: User) -> None:
    """A long history goes first, in batches. If that is cut short, the account is still there to delete."""
    golfers = Golfer.objects.filter(user=user)
    delete_history(golfers)
    with transaction.atomic():
        lock_user(user.pk, deleting=True)  # so that no other tab makes it a golfer meanwhile
        for golfer in golfers.all():
            _forget_in_admin(golfer)
        delete_golfers(golfers)
        _forget_in_admin(user)
        user.delete()


def _forget_in_admin(row: Model) -> None:
    """The admin's log of what staff did holds the player's name."""
    LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(row), object_id=row.pk).delete()

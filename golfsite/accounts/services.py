"""Bringing a guest's matches into an account, and changing the account."""

from itertools import chain

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q

from games.coach.progress import merge_progress
from games.contests.attempts import merge_attempts
from games.contests.events.accounts import merge_entries, prepare_merge, store_closed_rounds
from games.groups.accounts import hold_names, merge_memberships
from games.lobby.kept_rules import merge_kept_rules
from games.play.changes import table_changed
from games.play.locks import lock_golfer, lock_golfers, lock_matches_of, lock_user
from games.play.models import Golfer, Seat
from games.play.seating import rename_namesakes
from games.play.visitors import note_moved_seats
from games.words.names import free_name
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
    merge_memberships(guest, golfer)
    guest.pads.update(keeper=golfer)
    guest.devices.update(golfer=golfer)  # only the one that is signing in will go on counting
    note_moved_seats(guest)
    guest.seats.update(golfer=golfer)
    merge_entries(golfer)
    if user.name_held:
        _use_held_name(golfer, user.username)
    else:
        rename_namesakes(golfer.seats.all())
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


def set_reminders(user: User, wanted: bool) -> None:
    User.objects.filter(pk=user.pk, email=user.email).update(reminders_to=user.email if wanted else "")


def confirm_email(user: User) -> None:
    User.objects.filter(pk=user.pk, email=user.email).update(confirmed_email=user.email)


@transaction.atomic
def hold_name(user: User) -> None:
    """Once staff have renamed an account, its owner has that name everywhere, and cannot change it."""
    user.name_held = True
    user.save(update_fields=["name_held"])
    if golfer := Golfer.objects.filter(user=user).first():
        lock_to_rename(golfer)
        _use_held_name(golfer, user.username)


def lock_to_rename(golfer: Golfer) -> None:
    """Lock the user first."""
    lock_matches_of(golfer.seats.playing())
    lock_golfer(golfer.pk)


def _use_held_name(golfer: Golfer, name: str) -> None:
    """It is numbered if somebody at one of their tables or events has it."""
    seats = golfer.seats.all()
    at_tables = Seat.objects.people().filter(match__in=seats.values("match"))
    in_seasons = Seat.objects.filter(entry__event__group__in=seats.values("entry__event__group"))
    others = (each.exclude(golfer=golfer).values_list("name", flat=True) for each in (at_tables, in_seasons))
    name = free_name(name, chain(*others))
    store_closed_rounds(golfer)
    seats.exclude(name="").update(name=name)
    hold_names(golfer, name)
    rename_namesakes(seats)
    for match_id in seats.playing().values_list("match", flat=True):
        table_changed(match_id)

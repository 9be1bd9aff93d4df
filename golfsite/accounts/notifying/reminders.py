"""Reminders that wait to be sent. Push and mail share `_when_due`, which decides whether one goes now."""

import logging
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy

from games.friends.agenda import tables_waiting
from games.play.locks import delete_in_batches
from games.play.models import Clock, Golfer, Seat
from golfsite.accounts import mail
from golfsite.accounts.languages import language_of
from golfsite.accounts.models import Device, Occasion, Reminder, User
from golfsite.accounts.notifying import night, push
from golfsite.accounts.notifying.devices import delete_shut_out, devices_of
from golfsite.accounts.notifying.news import NEWS, News
from golfsite.hosting.jobs import Lane, task
from golfsite.models import Job

logger = logging.getLogger(__name__)

BETWEEN_MAILS = timedelta(hours=6)
KEPT_FOR = timedelta(days=8)  # longer than any round, so that none is announced twice

Sending = Callable[[Reminder, Golfer, News], datetime | None]  # it returns a time if it must wait until then


def can_remind() -> bool:
    return bool(settings.CAN_PUSH or settings.CAN_SEND_EMAIL)


def is_reminded(seat: Seat) -> bool:
    """Of its present turn: whether its person has any way to be told."""
    return Reminder.objects.filter(occasion=Occasion.TURN, about=seat.shares_with_id or seat.pk).exists()


def remind(occasion: Occasion, about: Mapping[int, int], at: datetime) -> None:
    """By push. `about` has the id of a seat or a member for each golfer's."""
    devices = devices_of(about) if settings.CAN_PUSH else []
    new = [
        Reminder(occasion=occasion, about=about[each.golfer_id], device=each, due_at=at) for each in devices
    ]
    _replace([occasion], list(about.values()), new)


def remind_of_turn(seat: Seat, golfers: Sequence[int], at: datetime) -> None:
    """By push and by mail. Its reminders are about the seat of whoever owns the device."""
    about, devices = seat.on_device[0].pk, devices_of(golfers) if settings.CAN_PUSH else []
    new = [each for device in devices for each in _pushes_of_turn(seat, device, devices, at)]
    new += [
        Reminder(occasion=Occasion.TURN, about=about, user=user, due_at=at) for user in _wanting_mail(golfers)
    ]
    _replace([Occasion.TURN, Occasion.DEADLINE], [about], new)


def remind_late(seat: Seat, device: Device, at: datetime) -> None:
    """For a device that has come during the turn. If another has told of that, it gets only the warning."""
    of_turn = Reminder.objects.filter(occasion=Occasion.TURN, about=seat.on_device[0].pk)
    if settings.CAN_PUSH and not of_turn.filter(device=device).exists():
        new = _pushes_of_turn(seat, device, [device], at)
        if of_turn.filter(due_at=None).exists():
            new[0].due_at = None
        _add(new)


def _pushes_of_turn(seat: Seat, device: Device, devices: Sequence[Device], at: datetime) -> list[Reminder]:
    """The turn's own, then any warning of its deadline. A warning that is due already serves for both."""
    turn = Reminder(occasion=Occasion.TURN, about=seat.on_device[0].pk, device=device, due_at=at)
    if seat.match.clock != Clock.DAILY or seat.deadline is None:
        return [turn]
    zone = night.zone_of(each for each in devices if each.golfer_id == device.golfer_id)
    warning = max(at, night.warning_time(seat.deadline, zone))
    if warning == at < seat.deadline:
        turn.due_at = None
    return [turn, Reminder(occasion=Occasion.DEADLINE, about=turn.about, device=device, due_at=warning)]


def _replace(occasions: Sequence[Occasion], about: Sequence[int], new: Sequence[Reminder]) -> None:
    earlier = Reminder.objects.filter(occasion__in=occasions, about__in=about)
    if old := list(earlier.values_list("pk", flat=True)):
        Reminder.objects.filter(pk__in=old).delete()
        Job.objects.filter(task__in=[by_push.name, by_mail.name], about__in=old).delete()
    _add(new)


def _add(new: Sequence[Reminder]) -> None:
    for reminder in Reminder.objects.bulk_create(new):
        if reminder.due_at:
            (by_push if reminder.device else by_mail).schedule(reminder.pk, reminder.due_at)


def _wanting_mail(golfers: Sequence[int]) -> Sequence[User]:
    wanting = User.objects.filter(golfer__in=golfers, is_active=True, reminders_to=F("email")).exclude(
        email=""
    )
    return list(wanting) if settings.CAN_SEND_EMAIL else []


@task("push", "A notification", Lane.PUSH, mail.MOST_TRIES)
def by_push(reminder_id: int) -> datetime | None:
    return _when_due(reminder_id, _push)


@task("reminder", "A reminder of a turn", Lane.MAIL, mail.MOST_TRIES)
def by_mail(reminder_id: int) -> datetime | None:
    return _when_due(reminder_id, _mail)


def _when_due(reminder_id: int, send: Sending) -> datetime | None:
    row, now = Reminder.objects.filter(pk=reminder_id), timezone.now()
    reminder = row.select_related("device").first()
    if reminder is None or reminder.due_at is None or reminder.due_at > now:
        return reminder.due_at if reminder else None
    whose = {"devices": reminder.device_id} if reminder.device_id else {"user": reminder.user_id}
    golfer = Golfer.objects.filter(**whose).first()
    devices = devices_of([golfer.pk]) if golfer else []
    if not (golfer and (reminder.device in devices if reminder.device_id else _wanting_mail([golfer.pk]))):
        row.delete()
        return None
    if (morning := night.by_day(now, night.zone_of(devices))) > now:
        return morning
    with translation.override(language_of(golfer.user, reminder.device)):
        news = NEWS[reminder.occasion](reminder.about, golfer)
        if later := news and send(reminder, golfer, news):
            return later
    row.update(due_at=None)
    return None


def _push(reminder: Reminder, golfer: Golfer, news: News) -> None:
    assert reminder.device
    message: dict[str, object] = {"title": news.title, "body": news.text, "url": news.path, "tag": news.topic}
    try:
        push.send(reminder.device, message | {"turns": len(tables_waiting(golfer))}, news.topic, news.lasts)
    except push.GoneError:
        Device.objects.filter(pk=reminder.device.pk).delete()
    except push.RefusedError as refusal:
        logger.error("A notification was not sent: %s", refusal)
        reminder.delete()  # so the table offers to tell them another way
    except push.BusyError as busy:
        Reminder.objects.filter(pk=reminder.pk, due_at__isnull=False).update(
            due_at=timezone.now() + busy.wait
        )
        raise


def _mail(reminder: Reminder, golfer: Golfer, news: News) -> datetime | None:
    """A mail cannot replace the one before, so a table sends few."""
    assert golfer.user
    seat, began = Seat.objects.filter(pk=reminder.about), timezone.now()
    last = seat.values_list("reminded_at", flat=True).first()
    if last and last + BETWEEN_MAILS > began:
        return last + BETWEEN_MAILS
    stop, link = mail.signed_link(golfer.user, mail.LinkFor.STOPPING), mail.public_link(news.path)
    mail.send(golfer.user, gettext_lazy("Your turn at Golf"), "reminder", stop, where=news.text, link=link)
    seat.update(reminded_at=began)
    return None


@task("old reminders", "Clearing old reminders and devices", Lane.UPKEEP, chore=True)
def clear_old(_: int) -> datetime:
    delete_shut_out()
    delete_in_batches(Reminder.objects.filter(made_at__lt=timezone.now() - KEPT_FOR))
    return timezone.now() + timedelta(days=1)

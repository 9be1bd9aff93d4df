"""Mail about an account. A request only schedules it, so nobody waits for the mail server."""

from datetime import timedelta
from enum import StrEnum
from smtplib import SMTPAuthenticationError, SMTPRecipientsRefused, SMTPResponseException
from ssl import SSLError

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from golfsite.accounts.languages import language_of
from golfsite.accounts.models import User
from golfsite.hosting.jobs import JobError, Lane, task
from golfsite.models import Club

MOST_TRIES = 32  # which takes about a day
CONFIRM_WITHIN = timedelta(days=3)


class LinkFor(StrEnum):
    """Each value signs its links, so it must not change."""

    EMAIL = "confirm email"
    REMINDERS = "confirm reminders"
    STOPPING = "stop reminders"


ROUTES = {
    LinkFor.EMAIL: "account_confirm_address",
    LinkFor.REMINDERS: "account_confirm_reminders",
    LinkFor.STOPPING: "account_stop_reminders",
}


def signed_link(user: User, purpose: LinkFor) -> str:
    """It is good only for the address that it is sent to."""
    return public_link(reverse(ROUTES[purpose], args=[signing.dumps([user.pk, user.email], salt=purpose)]))


def user_of_link(key: str, purpose: LinkFor) -> User | None:
    try:
        max_age = None if purpose is LinkFor.STOPPING else CONFIRM_WITHIN
        pk, email = signing.loads(key, salt=purpose, max_age=max_age)
    except signing.BadSignature:
        return None
    return User.objects.filter(pk=pk, email=email).first()


def reset_path(user: User) -> str:
    parts = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return reverse("account_reset_password_from_key", kwargs=parts)


def public_link(path: str) -> str:
    if not (settings.CAN_SEND_EMAIL and settings.PUBLIC_URL):
        raise JobError("GOLF_EMAIL_URL is no longer set.")
    return f"{settings.PUBLIC_URL.geturl()}{path}"


@task("reset", "A link to reset a password", Lane.MAIL, MOST_TRIES)
def send_reset(user_id: int) -> None:
    """The link is made only now, so that none is ever stored."""
    if (user := _reachable(user_id)) and user.email_is_confirmed:
        send(user, _("Reset your Golf password"), "reset", link=public_link(reset_path(user)))


@task("confirm email", "A link to confirm an email address", Lane.MAIL, MOST_TRIES)
def ask_to_confirm_email(user_id: int) -> None:
    if (user := _reachable(user_id)) and not user.email_is_confirmed:
        send(user, _("Confirm your email for Golf"), "confirm_email", link=signed_link(user, LinkFor.EMAIL))


@task("confirm reminders", "A link to turn reminders on", Lane.MAIL, MOST_TRIES)
def ask_to_confirm_reminders(user_id: int) -> None:
    if (user := _reachable(user_id)) and not user.wants_reminders:
        link = signed_link(user, LinkFor.REMINDERS)
        send(user, _("Confirm your Golf reminders"), "confirm_reminders", link=link)


def send(user: User, subject: Promise, template: str, stop: str = "", **context: object) -> None:
    """`stop` is the link for wanting no more, which a mail app may follow by itself (RFC 8058)."""
    context |= {"username": user.username, "stop": stop, "club": Club.current()}
    headers = {"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    with translation.override(language_of(user)):
        body = render_to_string(f"account/email/{template}.txt", context)
        message = EmailMessage(str(subject), body, to=[user.email], headers=headers if stop else None)
    try:
        message.send()
    except OSError as fault:
        raise JobError(_in_words(fault)) from None


def _reachable(user_id: int) -> User | None:
    return User.objects.filter(pk=user_id, is_active=True).exclude(email="").first()


def _in_words(fault: OSError) -> str:
    """Never the mail server's own, which may quote the address."""
    if isinstance(fault, SMTPAuthenticationError):
        return "The mail server refused the name or password in GOLF_EMAIL_URL."
    if isinstance(fault, SMTPRecipientsRefused):
        return "The mail server refused the player’s address."
    if isinstance(fault, SMTPResponseException):
        return f"The mail server refused it, with the code {fault.smtp_code}."
    if isinstance(fault, SSLError):
        return "No secure connection could be made to the mail server."
    return f"The mail server could not be reached, or did not answer ({type(fault).__name__})."

from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from games.play.locks import lock_user
from games.play.models import Golfer
from games.words.names import LONGEST_NAME, fold, tidy
from golfsite.accounts import names

LONGEST_ENDPOINT = 2000


class FoldedName(models.TextField):  # type: ignore[type-arg]
    """Follows the name whenever the whole user is written. SQLite itself folds only ASCII."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        return fold(model_instance.serializable_value("username"))


class HashedPassword(str):
    """A new password with its hash worked out already, so that no transaction has to wait for that."""

    def __init__(self, password: str) -> None:
        self.hash = make_password(password)


class UserManager(auth.UserManager["User"]):
    def known_as(self, login: str) -> models.QuerySet["User"]:
        """A name never holds an @, so it cannot be taken for an address, which several accounts may give."""
        return self.filter(email=login.lower()) if "@" in login else self.filter(folded_name=fold(login))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded_name=fold(username or ""))

    @classmethod
    def normalize_email(cls, email: str | None) -> str:
        return super().normalize_email(email).lower()


class User(auth.AbstractUser):
    username = models.CharField(
        _("name"), max_length=LONGEST_NAME, unique=True, validators=[names.validate_name]
    )
    folded_name = FoldedName(unique=True, editable=False)
    email = models.EmailField(_("email"), blank=True, db_index=True)
    confirmed_email = models.EmailField(blank=True, default="", db_default="")
    reminders_to = models.EmailField(blank=True, db_default="")  # the address, once confirmed for them
    name_held = models.BooleanField(default=False, db_default=False)  # by staff, against its owner's changes
    # Of their mail. Until they have chosen one, it is that of the browser that they last used.
    language = models.CharField(max_length=16, blank=True, default="", db_default="")
    chose_language = models.BooleanField(default=False, db_default=False)
    first_name = last_name = None  # type: ignore[assignment]

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = "account"
        verbose_name_plural = "people"

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        """Raises if the account has just been deleted. Django would bring it back."""
        if not self._state.adding:
            lock_user(self.pk)
        super().save(*args, **kwargs)

    def get_full_name(self) -> str:
        return self.username

    @property
    def email_is_confirmed(self) -> bool:
        return bool(self.email) and self.confirmed_email == self.email

    @property
    def wants_reminders(self) -> bool:
        return bool(self.email) and self.reminders_to == self.email

    def set_password(self, raw_password: str | None) -> None:
        if isinstance(raw_password, HashedPassword):
            self.password = raw_password.hash
        else:
            super().set_password(raw_password)

    @classmethod
    def normalize_username(cls, username: str | None) -> str:
        return tidy(username or "")  # the admin's form passes None for a name that it has refused

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(folded_name=fold(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": names.TAKEN})


class GuestKey(models.Model):
    """A guest's private link. It goes with the guest when they sign up or in."""

    guest = models.OneToOneField(Golfer, models.CASCADE, primary_key=True, related_name="key")
    digest = models.CharField(max_length=64, unique=True)  # of the link's code, which is never stored
    made_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"Key of guest {self.pk}"


class Device(models.Model):
    """A browser that has subscribed to pushes."""

    golfer = models.ForeignKey(Golfer, models.CASCADE, related_name="devices")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=87)
    auth = models.CharField(max_length=22)
    time_zone = models.CharField(max_length=64, blank=True)
    language = models.CharField(max_length=16)

    browser = models.CharField(max_length=14, db_index=True)  # a code that its session holds too
    # A hash of what lets that browser in: the account's password, a guest's key, or only its cookie.
    proof = models.CharField(max_length=64, blank=True)
    system = models.CharField(max_length=20, blank=True)
    app = models.CharField(max_length=20, blank=True)
    seen_at = models.DateTimeField()  # renewed once a day

    def __str__(self) -> str:
        return f"Device {self.pk}"


class Occasion(models.TextChoices):
    # About a seat.
    TURN = "turn"
    DEADLINE = "deadline"
    CHALLENGE = "challenge"
    # About the member who is to be told.
    TABLE = "table"
    ROUND = "round"
    CLAIM = "claim"


class Reminder(models.Model):
    """One occasion, to be told to one device or to an account's mailbox."""

    occasion = models.CharField(max_length=10, choices=Occasion)
    about = models.BigIntegerField(db_index=True)
    # With no constraint, so that somebody's move cannot fail because another player has just signed out.
    device = models.ForeignKey(Device, models.CASCADE, null=True, related_name="+", db_constraint=False)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+", db_constraint=False)
    made_at = models.DateTimeField(auto_now_add=True)
    due_at = models.DateTimeField(null=True)  # none once it has been sent, or is not needed

    def __str__(self) -> str:
        return f"Reminder {self.pk}"

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac


def key_fingerprint() -> str:
    return salted_hmac("golfsite.key_fingerprint", "", algorithm="sha256").hexdigest()


class SigningKey(models.Model):
    """One row: a fingerprint of the secret key that this database's sessions are signed with."""

    fingerprint = models.CharField(max_length=64, default=key_fingerprint)

    def __str__(self) -> str:
        return self.fingerprint


class Receipt(models.Model):
    """A form that was sent, and the reply that it got. See `golfsite.hosting.resends`."""

    # Digests: of the form's address and fields, of its CSRF token, and of the browser's cookies.
    key = models.CharField(max_length=64, primary_key=True)
    csrf_token = models.CharField(max_length=64)
    browser_before = models.CharField(max_length=64)
    browser_after = models.CharField(max_length=64, blank=True)  # once it has had the reply
    network = models.CharField(max_length=16, blank=True, default="", db_default="")  # a digest too
    sent_at = models.DateTimeField(default=timezone.now)

    # The reply, which is a redirect. Empty until there is one.
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=list)
    # A cookie may hold a message that names the player, so the receipt goes with their account.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(name="receipts_of_a_network", fields=["network", "sent_at"])]

    def __str__(self) -> str:
        return f"Receipt of {self.sent_at}"


class Club(models.Model):
    """What the host says about their site. There is at most one."""

    name = models.CharField("name", max_length=60, blank=True)
    contact = models.CharField("contact", max_length=200, blank=True)
    notice = models.TextField("notice", max_length=500, blank=True)
    pinned_event = models.ForeignKey(
        "play.Group",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name="pinned event",
    )

    class Meta:
        verbose_name = "club"
        verbose_name_plural = "clubs"

    def __str__(self) -> str:
        return self.name or "Your club"

    @classmethod
    def current(cls) -> "Club":
        return cls.objects.first() or cls(pk=1)


class Job(models.Model):
    """A piece of timed work that is not done yet. See `golfsite.hosting.jobs`."""

    task = models.CharField(max_length=40)
    about = models.BigIntegerField(default=0)  # the id of whatever the task is for
    due_at = models.DateTimeField(null=True, db_index=True)  # none once it has been given up

    held_by = models.CharField(max_length=32, blank=True)
    held_until = models.DateTimeField(null=True)

    failures = models.PositiveIntegerField("failures", default=0)  # in a row
    failed_at = models.DateTimeField(null=True)
    fault = models.TextField("fault", blank=True)

    class Meta:
        verbose_name = "job"
        verbose_name_plural = "timed work"
        constraints = [models.UniqueConstraint(fields=["task", "about"], name="one_job_for_each_thing")]

    def __str__(self) -> str:
        return self.task

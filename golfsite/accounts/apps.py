from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from games.play.signals import turn_reached, turn_seen


class AccountsConfig(AppConfig):
    name = "golfsite.accounts"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        # No model can be imported sooner. Importing `deleting` makes its task known.
        from golfsite.accounts import deleting, reminders  # noqa: F401

        turn_reached.connect(reminders.turn_has_reached)
        turn_seen.connect(reminders.turn_is_seen)

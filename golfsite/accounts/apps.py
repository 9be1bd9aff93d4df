from django.apps import AppConfig

from games.play.signals import turn_reached


class AccountsConfig(AppConfig):
    name = "golfsite.accounts"

    def ready(self) -> None:
        from golfsite.accounts.reminders import turn_has_reached  # models cannot be imported any sooner

        turn_reached.connect(turn_has_reached)

from django.apps import AppConfig

from games.play.kinds import POLICIES


class DailyConfig(AppConfig):
    name = "games.contests.daily"

    def ready(self) -> None:
        from games.contests.daily.policy import DAILY  # no model can be imported sooner

        POLICIES[DAILY.kind] = DAILY

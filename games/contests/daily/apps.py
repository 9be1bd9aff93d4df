from django.apps import AppConfig

from games.contests.daily.policy import DAILY
from games.play.kinds import POLICIES


class DailyConfig(AppConfig):
    name = "games.contests.daily"

    def ready(self) -> None:
        POLICIES[DAILY.kind] = DAILY

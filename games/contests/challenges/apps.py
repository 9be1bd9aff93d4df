from django.apps import AppConfig

from games.contests.challenges.policy import CHALLENGE
from games.play.kinds import POLICIES


class ChallengesConfig(AppConfig):
    name = "games.contests.challenges"

    def ready(self) -> None:
        POLICIES[CHALLENGE.kind] = CHALLENGE

from django.apps import AppConfig

from games.play.kinds import POLICIES


class ChallengesConfig(AppConfig):
    name = "games.contests.challenges"

    def ready(self) -> None:
        from games.contests.challenges.policy import CHALLENGE  # no model can be imported sooner

        POLICIES[CHALLENGE.kind] = CHALLENGE

from django.apps import AppConfig

from games.play.signals import hole_scored


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        from leaderboard.standings import count_score  # models cannot be imported any sooner

        hole_scored.connect(count_score)

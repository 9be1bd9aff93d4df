from django.apps import AppConfig

from games.play.signals import hole_finished


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        from leaderboard.standings import count_hole  # models cannot be imported any sooner

        hole_finished.connect(count_hole)

from django.apps import AppConfig

from games.play.signals import hole_left, hole_scored


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        from leaderboard.standings import count_hole_left, count_score  # no model can be imported sooner

        hole_scored.connect(count_score)
        hole_left.connect(count_hole_left)

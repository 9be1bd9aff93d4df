from django.apps import AppConfig
from django.db.models.signals import pre_delete


class ScorepadConfig(AppConfig):
    name = "games.scorepad"

    def ready(self) -> None:
        from games.scorepad.keeping import forget_keeper  # no model can be imported sooner

        pre_delete.connect(forget_keeper, sender="play.Golfer")

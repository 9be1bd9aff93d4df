from django.apps import AppConfig
from django.db.models.signals import pre_delete

from games.play.signals import match_finished


class GroupsConfig(AppConfig):
    name = "games.groups"

    def ready(self) -> None:
        # No model can be imported sooner.
        from games.groups.accounts import forget_golfer
        from games.groups.results import store_match

        pre_delete.connect(forget_golfer, sender="play.Golfer")
        match_finished.connect(store_match)

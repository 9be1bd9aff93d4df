from django.apps import AppConfig
from django.db.models.signals import pre_delete

from games.play.kinds import POLICIES


class EventsConfig(AppConfig):
    name = "games.contests.events"

    def ready(self) -> None:
        from games.contests.events.organising import let_go  # no model can be imported sooner
        from games.contests.events.policy import EVENT

        POLICIES[EVENT.kind] = EVENT
        pre_delete.connect(let_go, sender="play.Golfer")

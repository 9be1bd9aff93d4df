from django.apps import AppConfig
from django.db.models.signals import pre_delete

from games.play.kinds import POLICIES


class EventsConfig(AppConfig):
    name = "games.contests.events"

    def ready(self) -> None:
        from games.contests.events.organising import close_events_of  # no model can be imported sooner
        from games.contests.events.policy import EVENT

        POLICIES[EVENT.kind] = EVENT
        pre_delete.connect(close_events_of, sender="play.Golfer")

from django.apps import AppConfig
from django.db.models.signals import pre_delete

from games.play.signals import matches_going


class EventsConfig(AppConfig):
    name = "games.contests.events"

    def ready(self) -> None:
        # No model can be imported sooner.
        from games.contests.events.accounts import forget_entrants, leave_events

        pre_delete.connect(leave_events, sender="play.Golfer")
        matches_going.connect(forget_entrants)

from django.apps import AppConfig

from games.play.signals import turn_reached, vacated


class FriendsConfig(AppConfig):
    name = "games.friends"

    def ready(self) -> None:
        from games.friends import tables  # no model can be imported sooner

        turn_reached.connect(tables.tell_of_deal)
        vacated.connect(tables.note_leaver)

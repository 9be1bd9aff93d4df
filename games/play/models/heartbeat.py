from django.db import models


class Heartbeat(models.Model):
    """When a server last wrote to the database. There is at most one. See `games.play.outages`."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"

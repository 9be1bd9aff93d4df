"""What server processes tell each other through the database."""

from django.db import models


class Heartbeat(models.Model):
    """When a server last wrote to the database. There is at most one. See `games.play.outages`."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"


class StoredChange(models.Model):
    """SQLite's substitute for PostgreSQL's NOTIFY. See `games.play.changes`."""

    message = models.CharField(max_length=40)

    class Meta:
        db_table = "play_storedring"

    def __str__(self) -> str:
        return self.message

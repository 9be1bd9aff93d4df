from django.db import models


class StoredRing(models.Model):
    """SQLite's substitute for PostgreSQL's NOTIFY. See `games.play.changes`."""

    message = models.CharField(max_length=40)

    def __str__(self) -> str:
        return self.message

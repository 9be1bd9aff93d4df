"""Readies the database and the data folder, one server at a time."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection

from golfsite.hosting import environment, static_files, timeouts, upgrades
from golfsite.hosting.folder_locks import one_at_a_time
from golfsite.models import SigningKey, key_fingerprint

ADVISORY_LOCK = int.from_bytes(b"golf")


def prepare() -> None:
    with one_at_a_time("starting"):
        migrate()
        _check_secret_key()
        try:
            static_files.collect()
        except OSError as fault:
            raise environment.unwritable(settings.DATA_DIR, fault) from None


def migrate() -> None:
    """Servers that share a PostgreSQL have no folder in common, so they queue in the database."""
    try:
        timeouts.MIGRATION.apply(connection)
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        upgrades.refuse_newer_database()  # another server may have upgraded it while this one queued
        call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()  # which lets go of the lock


def _check_secret_key() -> None:
    """With another key every cookie reads as a stranger's, and guests would quietly lose their matches."""
    if SigningKey.objects.get_or_create(pk=1)[0].fingerprint != key_fingerprint():
        raise ImproperlyConfigured(
            "this database is used with another secret key: set GOLF_SECRET_KEY to that one, "
            "or run `golf manage adopt_secret_key` to sign everyone out"
        )

"""Migrates the site in batches of two matches, and is killed just after every commit. Prints how often."""

import gc
import os
import signal
from importlib import import_module

import django
from django.core.management import call_command
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader


def commit_and_die(connection, commit=BaseDatabaseWrapper.commit):
    commit(connection)
    os.kill(os.getpid(), signal.SIGKILL)


def migrate_until_killed():
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    BaseDatabaseWrapper.commit = commit_and_die
    call_command("migrate", verbosity=0, skip_checks=True)
    os._exit(0)


os.environ["DJANGO_SETTINGS_MODULE"] = "golfsite.settings"
django.setup()
import_module("games.play.migrations.0005_fill_seats").BATCH = 2
# Once here, and not again in every child.
import_module("django.core.management.commands.migrate")
MigrationLoader(None)
gc.freeze()
for kills in range(100):
    if (status := migrate_until_killed()) != -signal.SIGKILL:
        print(kills)
        raise SystemExit(status)
raise SystemExit("It never finished.")

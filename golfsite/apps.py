from django.apps import AppConfig
from django.core.signals import request_finished
from django.db.models.signals import post_migrate, pre_migrate
from django.utils import translation


class SiteConfig(AppConfig):
    name = "golfsite"
    verbose_name = "Site"

    def ready(self) -> None:
        # No model can be imported sooner. Importing `upkeep` makes its tasks known.
        from golfsite.hosting import upgrades, upkeep  # noqa: F401

        pre_migrate.connect(upgrades.before_migrating, sender=self)
        post_migrate.connect(upgrades.forget_unfinished, sender=self)
        request_finished.connect(_forget_language)


def _forget_language(**signal: object) -> None:
    """Django leaves it on the thread, where the next visitor's early refusal would be worded in it."""
    translation.deactivate()

from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class SiteConfig(AppConfig):
    name = "golfsite"
    verbose_name = "Site"

    def ready(self) -> None:
        # No model can be imported sooner. Importing `upkeep` makes its tasks known.
        from golfsite.hosting import upgrades, upkeep  # noqa: F401

        pre_migrate.connect(upgrades.before_migrating, sender=self)
        post_migrate.connect(upgrades.forget_unfinished, sender=self)

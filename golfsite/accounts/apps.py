from django.apps import AppConfig

from games.play import signals


class AccountsConfig(AppConfig):
    name = "golfsite.accounts"
    verbose_name = "Accounts"

    def ready(self) -> None:
        # No model can be imported sooner. Importing `deleting` makes its tasks known.
        from golfsite.accounts import deleting  # noqa: F401
        from golfsite.accounts.notifying import occasions

        signals.turn_reached.connect(occasions.turn_reached)
        signals.sat_down.connect(occasions.sat_down)
        signals.table_opened.connect(occasions.table_opened)
        signals.round_begun.connect(occasions.round_begun)
        signals.rounds_set.connect(occasions.rounds_set)
        signals.claim_made.connect(occasions.claim_made)
        signals.hole_scored.connect(occasions.hole_scored)
        signals.looked_at.connect(occasions.looked_at)

from django.urls import path

from games.engine.variants import VARIANTS
from games.table.views import changes, leaving, rules, sheets, starting, table

urlpatterns = [
    path("match/<slug:code>/changes/", changes.changes, name="changes"),
    path("match/<slug:code>/hint/", table.hint, name="hint"),
    path("match/<slug:code>/pile/", sheets.pile, name="pile"),
    path("match/<slug:code>/log/", sheets.log, name="log"),
    path("match/<slug:code>/rules/", rules.match_rules, name="match_rules"),
    path("match/<slug:code>/seat/<int:number>/", sheets.seat, name="seat"),
    path("match/<slug:code>/give-up/", leaving.give_up, name="give_up"),
]
for key, variant in VARIANTS.items():
    urlpatterns += [
        path(f"{key}/", starting.start, {"variant": variant}, name=key),
        path(f"{key}/rules/", rules.game_rules, {"variant": variant}, name=f"{key}_rules"),
    ]

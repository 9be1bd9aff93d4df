from django.urls import path

from games.engine.variants import VARIANTS
from games.table.views import lobby, sheets, table

urlpatterns = [
    path("", lobby.home, name="home"),
    path("match/<slug:code>/", table.table, name="table"),
    path("match/<slug:code>/hint/", table.hint, name="hint"),
    path("match/<slug:code>/pile/", sheets.pile, name="pile"),
    path("match/<slug:code>/log/", sheets.log, name="log"),
    path("match/<slug:code>/new/", sheets.new_match, name="new_match"),
    path("match/<slug:code>/give-up/", sheets.give_up, name="give_up"),
]
for key, variant in VARIANTS.items():
    urlpatterns += [
        path(f"{key}/", lobby.start, {"variant": variant}, name=key),
        path(f"{key}/rules/", lobby.rules, {"variant": variant}, name=f"{key}_rules"),
    ]

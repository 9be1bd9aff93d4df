from django.urls import path

from games.engine.variants import VARIANTS
from games.lobby.views import lesson, rules, starting

urlpatterns = [
    path("learn/", lesson.lesson, name="lesson"),
    path("learn/<int:step>/", lesson.lesson, name="lesson_step"),
    path("learn/<int:step>/pile/", lesson.pile),
    path("learn/<int:step>/rules/", lesson.rules),
    path("match/<slug:code>/rules/", rules.match_rules, name="match_rules"),
]
for key, variant in VARIANTS.items():
    urlpatterns += [
        path(f"{key}/", starting.start, {"variant": variant}, name=key),
        path(f"{key}/rules/", rules.game_rules, {"variant": variant}, name=f"{key}_rules"),
    ]

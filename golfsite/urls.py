from django.contrib import admin
from django.urls import include, path

from golfsite import faults, views

urlpatterns = [
    path("", include("games.play.urls")),
    path("", include("games.scorecards.urls")),
    path("", include("games.review.urls")),
    path("", include("games.challenges.urls")),
    path("daily/", include("games.daily.urls")),
    path("leaderboard/", include("leaderboard.urls")),
    path("accounts/", include("golfsite.accounts.urls")),
    path("healthz", views.healthz),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("admin/", admin.site.urls),
]

handler400 = faults.bad_request
handler500 = faults.server_error

from django.urls import path

from games.scorecards.views import history, match

urlpatterns = [
    path("matches/", history.matches, name="matches"),
    path("match/<slug:code>/scorecard/", match.scorecard, name="scorecard"),
    path("match/<slug:code>/share/", match.share, name="share"),
    path("match/<slug:code>/record.json", match.record, name="record"),
]

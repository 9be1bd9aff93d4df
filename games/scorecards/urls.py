from django.urls import path

from games.scorecards.views import match

urlpatterns = [
    path("match/<slug:code>/record.json", match.record, name="record"),
]

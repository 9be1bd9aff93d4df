from django.urls import path

from games.table.views import changes, sheets

urlpatterns = [
    path("match/<slug:code>/changes/", changes.changes, name="changes"),
    path("match/<slug:code>/pile/", sheets.pile, name="pile"),
    path("match/<slug:code>/log/", sheets.log, name="log"),
    path("match/<slug:code>/seat/<int:number>/", sheets.seat, name="seat"),
]

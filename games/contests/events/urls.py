from django.urls import path

from games.contests.events.views import making, organiser, results, standings
from games.contests.events.views.visits import at_event, at_round

urlpatterns = [
    path("events/", making.new_event, name="new_event"),
    path("events/yours/", making.your_events, name="your_events"),
    path("event/<str:code>/", standings.event_page, name="event"),
    path("event/<str:code>/changes/", at_event(standings.changes)),
    path("event/<str:code>/claim/", standings.claim, name="event_claim"),
    path("event/<str:code>/screen/", standings.big_screen, name="event_screen"),
    path("event/<str:code>/hole/<int:number>/", at_event(results.hole)),
    path("event/<str:code>/season/", results.season, name="season"),
    path("event/<str:code>/results.csv", results.download, name="event_csv"),
    path("event/<str:code>/next/", making.next_round, name="next_round"),
    path("event/<str:code>/amend/", organiser.amend, name="amend_event"),
    path("event/<str:code>/close/", organiser.close, name="close_event"),
    path("event/<str:code>/players/", organiser.players, name="event_players"),
    path("event/<str:code>/players/<int:seat>/rename/", organiser.rename, name="rename_entrant"),
    path("event/<str:code>/players/<int:seat>/remove/", organiser.remove, name="remove_entrant"),
    path("event/<str:code>/players/<int:seat>/put-back/", organiser.put_back, name="put_entrant_back"),
    path("round/<slug:code>/", standings.round_page, name="round"),
    path("round/<slug:code>/changes/", at_round(standings.changes)),
    path("round/<slug:code>/hole/<int:number>/", at_round(results.hole)),
    path("match/<slug:code>/event/", standings.event_of_match, name="event_of_match"),
]

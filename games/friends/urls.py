from django.urls import path

from games.friends.views import at_table, invitation, opening, seat_links, waiting_room

urlpatterns = [
    path("friends/", opening.open_table, name="friends"),
    path("join/<str:code>/", invitation.invitation, name="join"),
    path("join/<str:code>/changes/", invitation.changes),
    path("join/<str:code>/pile/", invitation.pile),
    path("join/<str:code>/rules/", invitation.rules),
    path("match/<slug:code>/options/", waiting_room.options, name="table_options"),
    path("match/<slug:code>/players/", at_table.players, name="players"),
    path("match/<slug:code>/react/", at_table.react, name="react"),
    path("match/<slug:code>/stand-in/", at_table.stand_in, name="stand_in"),
    path("match/<slug:code>/seat/<int:number>/link/", seat_links.make_link, name="make_seat_link"),
    path("seat/<slug:code>/", seat_links.take_seat, name="seat_link"),
]

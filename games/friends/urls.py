from django.urls import path

from games.friends.views import at_table, invitation, opening, waiting_room
from games.friends.views.groups import founding, games, members, page, playing

urlpatterns = [
    path("friends/", opening.open_table, name="friends"),
    path("friends/here/", opening.one_device, name="one_device"),
    path("match/<slug:code>/here/", waiting_room.share_device, name="share_device"),
    path("join/<str:code>/", invitation.invitation, name="join"),
    path("join/<str:code>/claim/", invitation.claim, name="table_claim"),
    path("join/<str:code>/changes/", invitation.changes),
    path("join/<str:code>/pile/", invitation.pile),
    path("join/<str:code>/rules/", invitation.rules),
    path("match/<slug:code>/options/", waiting_room.options, name="table_options"),
    path("match/<slug:code>/players/", at_table.players, name="players"),
    path("groups/", founding.new_group, name="new_group"),
    path("group/<str:code>/", page.group_page, name="group"),
    path("group/<str:code>/changes/", page.changes, name="group_changes"),
    path("group/<str:code>/claim/", page.claim, name="group_claim"),
    path("group/<str:code>/table/", playing.table, name="group_table"),
    path("group/<str:code>/round/", playing.round_, name="group_round"),
    path("group/<str:code>/games/", games.games, name="group_games"),
    path("group/<str:code>/games/<int:pk>/", games.scorecard, name="group_game"),
    path("group/<str:code>/results.csv", games.download, name="group_csv"),
    path("group/<str:code>/settings/", founding.settings, name="group_settings"),
    path("group/<str:code>/link/", members.replace_link, name="replace_link"),
    path("group/<str:code>/leave/", members.leave, name="leave_group"),
    path("group/<str:code>/members/", members.members, name="members"),
    path("group/<str:code>/members/<int:pk>/", members.member, name="member"),
    path("group/<str:code>/members/<int:pk>/rename/", members.rename, name="rename_member"),
    path("group/<str:code>/members/<int:pk>/role/", members.role, name="member_role"),
    path("group/<str:code>/members/<int:pk>/merge/", members.merge, name="merge_member"),
    path("group/<str:code>/members/<int:pk>/remove/", members.remove, name="remove_member"),
    path("group/<str:code>/members/<int:pk>/put-back/", members.put_back, name="put_member_back"),
]

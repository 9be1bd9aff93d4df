from django.urls import path

from games.scorepad.views import changes, hand, pad, starting

urlpatterns = [
    path("", starting.new_pad, name="new_pad"),
    path("cards/", hand.score_hand, name="score_hand"),
    path("blank/", pad.blank, name="blank_pad"),
    path("yours/", pad.yours, name="your_pads"),
    path("<slug:code>/", pad.pad_page, name="pad"),
    path("<slug:code>/changes/", pad.changes, name="pad_changes"),
    path("<slug:code>/scores.csv", pad.download, name="pad_csv"),
    path("<slug:code>/hole/<int:number>/", pad.hole, name="pad_hole"),
    path("<slug:code>/undo/", changes.undo, name="pad_undo"),
    path("<slug:code>/again/", starting.again, name="pad_again"),
    path("<slug:code>/players/", changes.players, name="pad_players"),
    path("<slug:code>/players/<int:number>/", changes.player, name="pad_player"),
    path("<slug:code>/holes/", changes.length, name="pad_length"),
    path("<slug:code>/delete/", changes.delete, name="delete_pad"),
    path("<slug:code>/uncount/", changes.uncount, name="uncount_pad"),
]

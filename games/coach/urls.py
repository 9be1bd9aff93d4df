from django.urls import path

from games.coach.views import board, handicap, practice

urlpatterns = [
    path("match/<slug:code>/review/", board.review, name="review"),
    path("match/<slug:code>/hole/<int:number>/", board.hole, name="hole"),
    path("match/<slug:code>/hole/<int:number>/move/<int:move>/", board.try_again, name="try_again"),
    path("handicap/", handicap.handicap, name="handicap"),
    path("practice/", practice.practice, name="practice"),
    path("practice/daily/", practice.puzzle_of_the_day, name="puzzle_of_the_day"),
    path("practice/<slug:key>/", practice.puzzle, name="puzzle"),
    path("practice/<slug:key>/moves/", practice.moves),
    path("practice/<slug:key>/pile/", practice.pile),
    path("practice/<slug:key>/log/", practice.log),
    path("practice/<slug:key>/rules/", practice.rules),
    path("practice/<slug:key>/seat/<int:number>/", practice.seat),
]

from django.urls import path

from games.contests.challenges import views

urlpatterns = [
    path("challenge/<slug:code>/", views.invitation, name="invitation"),
    path("match/<slug:code>/challenge/", views.challenge, name="challenge"),
    path("match/<slug:code>/challenge/<int:attempt>/", views.result, name="challenge_result"),
]

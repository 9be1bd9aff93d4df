from django.urls import path

from games.coach import views

urlpatterns = [
    path("match/<slug:code>/review/", views.review, name="review"),
    path("match/<slug:code>/hole/<int:number>/", views.hole, name="hole"),
    path("match/<slug:code>/hole/<int:number>/move/<int:move>/", views.try_again, name="try_again"),
]

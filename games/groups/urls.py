from django.urls import path

from games.groups import views

urlpatterns = [
    path("claim/<int:pk>/approve/", views.answer, {"approving": True}, name="approve_claim"),
    path("claim/<int:pk>/refuse/", views.answer, {"approving": False}, name="refuse_claim"),
    path("claim/<int:pk>/changes/", views.changes, name="claim_changes"),
]

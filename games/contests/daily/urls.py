from datetime import date

from django.urls import path, register_converter

from games.contests.daily import views


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(DayConverter, "day")

urlpatterns = [
    path("", views.daily, name="daily"),
    path("<slug:game>/<day:day>/", views.course, name="daily_course"),
]

"""The site, with one more view that does nothing: what a press is measured against."""

from django.http import HttpResponse
from django.urls import path

from golfsite import urls

urlpatterns = [path("constant", lambda request: HttpResponse("ok")), *urls.urlpatterns]

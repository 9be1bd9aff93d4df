from django.core.cache import cache
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from golfsite.hosting.upgrades import from_later_release


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if from_later_release(list(MigrationRecorder.Migration.objects.values_list("app", "name"))):
        return HttpResponse("the database is from a later release\n", "text/plain", status=503)
    if request.GET.get("write") == "1":
        cache.set("healthz", timezone.now())
    return HttpResponse("ok\n", content_type="text/plain")

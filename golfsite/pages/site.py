from django.core.cache import cache
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache

from golfsite.hosting.upgrades import from_later_release
from golfsite.models import Club


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if from_later_release(list(MigrationRecorder.Migration.objects.values_list("app", "name"))):
        return HttpResponse("the database is from a later release\n", "text/plain", status=503)
    if request.GET.get("write") == "1":
        cache.set("healthz", timezone.now())
    return HttpResponse("ok\n", content_type="text/plain")


@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    """A view rather than a file, since the icons' names are hashed."""
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    app = {
        "name": Club.current().name or _("Golf, the card game"),
        "short_name": _("Golf"),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#1b6646",
        "theme_color": "#14523a",
        "icons": [icon | {"purpose": purpose} for icon in icons for purpose in ("any", "maskable")],
    }
    return JsonResponse(app, content_type="application/manifest+json")

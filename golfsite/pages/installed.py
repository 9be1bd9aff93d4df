"""What makes the site an app on a phone: its manifest, its service worker and its page for no signal."""

import json
from importlib.metadata import version
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from games.engine.variants import VARIANTS
from golfsite.models import Club
from golfsite.pages.switches import LARGE_PRINT

RELEASE = version("golf")
FILES_FOR_NO_SIGNAL = ("css/site.css", "css/face-down.css", "js/site.js", "js/no-signal.js", "icons/icon.svg")


@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    """A view rather than a file, since the icons' names are hashed."""
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    app = {
        "id": "/",
        "name": Club.current().name or _("Golf, the card game"),
        "short_name": _("Golf"),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#1b6646",
        "theme_color": "#14523a",
        "icons": [icon | {"purpose": purpose} for icon in icons for purpose in ("any", "maskable")],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@never_cache
def worker(request: HttpRequest) -> HttpResponse:
    """A browser installs it afresh, and so renews its pages, whenever anything in `SITE` has changed."""
    site = {
        "edition": [RELEASE, get_language(), LARGE_PRINT in request.COOKIES],
        "noSignal": reverse("no_signal"),
        "rules": [reverse(f"{game}_rules") for game in VARIANTS],
        "files": [static(name) for name in FILES_FOR_NO_SIGNAL],
        "name": _("Golf"),
        "icon": static("icons/icon-192.png"),
        "badge": static("icons/badge.png"),
    }
    script = Path(str(finders.find("js/worker.js"))).read_text("utf-8")
    return HttpResponse(f"const SITE = {json.dumps(site)};\n{script}", "text/javascript; charset=utf-8")


@require_safe
def no_signal(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/no_signal.html")

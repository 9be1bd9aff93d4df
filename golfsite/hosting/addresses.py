"""Who is asking, and at which address: what to believe of the Host and X-Forwarded headers."""

from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import SplitResult

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

# Nobody on the internet can own a name that ends like this.
HOME_DOMAINS = (".local", ".localhost", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")


def resolve_addresses(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that corrects the request's client, host and scheme, so that later code can trust them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.PROXY_COUNT:
            request.META["REMOTE_ADDR"] = _forwarded_client(request) or request.META["REMOTE_ADDR"]
        if settings.PUBLIC_URL:
            _pin_to_public_url(request, settings.PUBLIC_URL)
        elif not _is_home_address(split_domain_port(request.get_host())[0]):
            raise DisallowedHost(f"To serve {request.get_host()!r}, set GOLF_PUBLIC_URL.")
        return respond(request)

    return middleware


def withdraw_hsts(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware for GOLF_HSTS_SECONDS=0. Django then sends no header, and browsers keep the last one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if request.is_secure():
            response["Strict-Transport-Security"] = "max-age=0"
        return response

    return middleware


def _forwarded_client(request: HttpRequest) -> str | None:
    """Each proxy appends whom it heard from. Anything further left is the visitor's own claim."""
    heard = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    try:
        return str(ip_address(heard[-settings.PROXY_COUNT].strip()))
    except (IndexError, ValueError):
        return None


def _pin_to_public_url(request: HttpRequest, public: SplitResult) -> None:
    """Links in mail and redirects then lead to the public address, whatever was asked for."""
    asked = split_domain_port(request.META.get("HTTP_HOST", ""))[0]
    # A proxy or a health check may name this server by its place on the local network.
    if _is_home_address(asked) or asked == public.hostname:
        request.META["HTTP_HOST"] = public.netloc
    came_in_clear = settings.PROXY_COUNT and request.META.get("HTTP_X_FORWARDED_PROTO") == "http"
    request.META["wsgi.url_scheme"] = "http" if came_in_clear else public.scheme


def _is_home_address(host: str) -> bool:
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        return "." not in host or host.endswith(HOME_DOMAINS)
    return True

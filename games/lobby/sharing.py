"""A link as a page offers it: to copy, to share, and to scan."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.http import HttpRequest
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

EVERY_INTERFACE = ("0.0.0.0", "::")
ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples, so it is reached by the default route


def link_to(request: HttpRequest, path: str) -> str:
    """The address that `golf` prints is no use on a phone, so the network's is given if the site is on it."""
    link = urlsplit(request.build_absolute_uri(path))
    on_network = request.META.get("SERVER_NAME") in EVERY_INTERFACE
    if on_network and is_only_here(link.geturl()) and (address := network_address()):
        link = link._replace(netloc=f"{address}:{link.port}" if link.port else address)
    return link.geturl()


def is_only_here(link: str) -> bool:
    """Whether it would lead each device to itself."""
    host = urlsplit(link).hostname or ""
    try:
        return ip_address(host).is_loopback or host in EVERY_INTERFACE
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def link_context(request: HttpRequest, path: str) -> dict[str, object]:
    link = link_to(request, path)
    picture = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title=_("A QR code for the link"))
    return {"link": link, "qr_code": mark_safe(picture), "site": urlsplit(link).netloc}


def network_address() -> str | None:
    """Connecting a datagram socket sends nothing. It only picks the address to send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None

"""A link as a page offers it: to copy, to share, and to scan."""

import segno
from django.http import HttpRequest
from django.utils.safestring import mark_safe


def link_context(request: HttpRequest, path: str) -> dict[str, object]:
    link = request.build_absolute_uri(path)
    picture = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title="A QR code for the link")
    return {"link": link, "qr_code": mark_safe(picture)}

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from golfsite.models import Club


def club(request: HttpRequest) -> dict[str, object]:
    """A context processor. It is lazy, so the answer to a press never reads it."""
    return {"club": SimpleLazyObject(Club.current)}

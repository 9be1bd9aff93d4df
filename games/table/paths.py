from django.http import QueryDict
from django.utils.http import url_has_allowed_host_and_scheme


def is_path_on_this_site(url: str) -> bool:
    """Whether a visitor may be sent on to it. A bare word would pass Django's check alone."""
    return url.startswith("/") and url_has_allowed_host_and_scheme(url, allowed_hosts=None)


def next_path(sent: QueryDict) -> str:
    """The page named by `next`. Empty unless it is on this site."""
    back = sent.get("next", "")
    return back if is_path_on_this_site(back) else ""

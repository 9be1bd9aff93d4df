from django.utils.http import url_has_allowed_host_and_scheme


def is_path_on_this_site(url: str) -> bool:
    """Whether a visitor may be sent on to it. A bare word would pass Django's check alone."""
    return url.startswith("/") and url_has_allowed_host_and_scheme(url, allowed_hosts=None)

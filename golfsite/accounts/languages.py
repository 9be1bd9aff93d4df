"""Which language someone reads. A browser's choice is Django's cookie, and an account's goes before it."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.views.decorators.http import require_http_methods
from django.views.i18n import set_language

from golfsite.accounts.cookies import set_lasting_cookie
from golfsite.accounts.models import Device, User

HOSTS_PAGE = "/admin/"
# Only the next account to sign in takes a guest's choice, since a family may share the browser.
GUEST_CHOSE = "guest_chose_language"


def language_of(user: User | None, device: Device | None = None) -> str:
    """For mail to an account, or for a push to a device."""
    if device and not (user and user.chose_language):
        return device.language
    return (user and user.language) or settings.LANGUAGE_CODE


@require_http_methods(["GET", "HEAD", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    """Django's view, which also tells the account and this browser's pushes."""
    if request.method != "POST":
        return redirect("home")
    if (language := request.POST.get("language", "")) not in dict(settings.LANGUAGES):
        raise BadRequest("The site does not speak that language.")
    _speak(request, language)
    request.session.modified = not request.session.is_empty()  # which renews its device
    response = set_language(request)
    if isinstance(request.user, User):
        _store(request.user, language, chosen=True)
    else:
        set_lasting_cookie(response, GUEST_CHOSE, "yes")
    return response


def take_up_language(request: HttpRequest, user: User) -> None:
    """At a sign-in."""
    if user.chose_language:
        _speak(request, user.language)
    else:
        _store(user, request.LANGUAGE_CODE, chosen=bool(request.COOKIES.get(GUEST_CHOSE)))


def follow_account(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. It also keeps the host's page in English."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, User) and request.user.chose_language:
            _speak(request, request.user.language)
        if request.path.startswith(HOSTS_PAGE):
            translation.activate(settings.LANGUAGE_CODE)
        response = respond(request)
        if request.session.modified:  # at a sign-in, and on each day's first visit
            _remember(request, response)
        return response

    return middleware


def _remember(request: HttpRequest, response: HttpResponse) -> None:
    user = request.user if isinstance(request.user, User) else None
    if user and not user.chose_language:
        _store(user, request.LANGUAGE_CODE, chosen=False)
    if user and GUEST_CHOSE in request.COOKIES:
        response.delete_cookie(GUEST_CHOSE)
    if settings.LANGUAGE_COOKIE_NAME in request.COOKIES or (user and user.chose_language):
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            request.LANGUAGE_CODE,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            samesite="Lax",
        )


def _speak(request: HttpRequest, language: str) -> None:
    translation.activate(language)
    request.LANGUAGE_CODE = language


def _store(user: User, language: str, *, chosen: bool) -> None:
    if (user.language, user.chose_language) != (language, chosen):
        user.language, user.chose_language = language, chosen
        User.objects.filter(pk=user.pk).update(language=language, chose_language=chosen)

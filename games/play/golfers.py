"""Who is asking, and which matches are theirs."""

from collections.abc import Callable

from django.contrib.auth import SESSION_KEY, get_user_model
from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from games.play.formats import Format
from games.play.limits import count_new_match
from games.play.models import Golfer, Kind, StoredMatch, today

GUEST_KEY = "guest"
VISIT_KEY = "visited"
DOUBLE_PRESS_SECONDS = 10


def current_golfer(request: HttpRequest) -> Golfer | None:
    if request.user.is_authenticated:
        return Golfer.objects.filter(user=request.user).first()
    return _guest(request.session.get(GUEST_KEY))


def golfer_to_play(request: HttpRequest) -> Golfer:
    """Only for a POST that starts a match: it counts towards the limits, and makes a golfer if need be."""
    golfer = current_golfer(request)
    count_new_match(request, by_new_guest=golfer is None and not request.user.is_authenticated)
    if request.user.is_authenticated:
        return golfer or _first_golfer(request.user.pk)
    if golfer is None:
        golfer = _new_guest(request)
        request.session.update({GUEST_KEY: golfer.pk, VISIT_KEY: str(golfer.last_visit)})
        request.session.save()  # now, so that no match is started for a guest who could not return to it
    return golfer


@transaction.atomic
def _first_golfer(user_id: int) -> Golfer:
    user = get_user_model().objects.select_for_update(no_key=True).get(pk=user_id)  # it may be being deleted
    return Golfer.objects.get_or_create(user=user)[0]


def _new_guest(request: HttpRequest) -> Golfer:
    """Two first presses from one browser make one guest. They share no session yet, only a CSRF cookie."""
    golfer = Golfer.objects.create()
    if browser := request.META.get("CSRF_COOKIE"):
        key = f"guest:{salted_hmac(GUEST_KEY, browser).hexdigest()}"
        if not cache.add(key, golfer.pk, DOUBLE_PRESS_SECONDS) and (first := _guest(cache.get(key))):
            golfer.delete()
            return first
    return golfer


def _guest(pk: int | None) -> Golfer | None:
    return Golfer.objects.filter(pk=pk, user=None).first() if pk else None


def own_matches(request: HttpRequest) -> QuerySet[StoredMatch]:
    if request.user.is_authenticated:
        return StoredMatch.objects.filter(golfer__user=request.user)
    if GUEST_KEY in request.session:
        return StoredMatch.objects.filter(golfer=request.session[GUEST_KEY])
    return StoredMatch.objects.none()


def own_match(request: HttpRequest, code: str) -> StoredMatch:
    try:
        return own_matches(request).get(code=code)
    except StoredMatch.DoesNotExist:
        raise Http404 from None


def last_format(matches: QuerySet[StoredMatch]) -> Format | None:
    """The latest that the golfer chose, which a daily's or a challenge's never is."""
    last = matches.filter(kind=Kind.ORDINARY).order_by("-pk").values_list(*Format._fields).first()
    return Format(*last) if last else None


def remember_visit(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that renews a golfer's cookie. Once a day is enough, and spares each press a write."""

    def middleware(request: HttpRequest) -> HttpResponse:
        session, day = request.session, str(today())
        if (GUEST_KEY in session or SESSION_KEY in session) and session.get(VISIT_KEY) != day:
            session[VISIT_KEY] = day
            if GUEST_KEY in session:
                Golfer.objects.filter(pk=session[GUEST_KEY]).update(last_visit=day)
        return respond(request)

    return middleware

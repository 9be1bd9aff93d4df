"""Who is asking, and which seats are theirs."""

from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.core.cache import cache
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from games.engine.variants import SIX, VARIANTS, Variant
from games.play.formats import Format, default_format
from games.play.limits import Started, count_started
from games.play.locks import lock_user
from games.play.models import Claim, Golfer, Seat, SeatQuerySet, today

GUEST_KEY = "guest"
VISIT_KEY = "visited"
DOUBLE_PRESS_SECONDS = 10
LONGEST_REQUEST_SECONDS = 30
REMEMBERED_MATCHES = 300


def current_golfer(request: HttpRequest) -> Golfer | None:
    if request.user.is_authenticated:
        return Golfer.objects.filter(user=request.user).first()
    return _guest(request.session.get(GUEST_KEY))


def golfer_to_play(request: HttpRequest, starting: Started = Started.MATCHES) -> Golfer:
    """For a POST that starts a match or keeps rules. It counts towards the limits, and may make a golfer."""
    golfer = current_golfer(request)
    is_new = golfer is None and not request.user.is_authenticated
    count_started(request, starting, *([Started.GUESTS] if is_new else []))
    if request.user.is_authenticated:
        return golfer or _first_golfer(request.user.pk)
    if golfer is None:
        golfer = _new_guest(request)
        request.session.update({GUEST_KEY: golfer.pk, VISIT_KEY: str(golfer.last_visit)})
        request.session.save()  # now, so that no match is started for a guest who could not return to it
    return golfer


@transaction.atomic
def _first_golfer(user_id: int) -> Golfer:
    lock_user(user_id)  # so that it is not deleted meanwhile
    return Golfer.objects.get_or_create(user_id=user_id)[0]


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


def own_seats(request: HttpRequest) -> SeatQuerySet:
    if request.user.is_authenticated:
        return Seat.objects.filter(golfer__user=request.user.pk)
    if GUEST_KEY in request.session:
        return Seat.objects.filter(golfer=request.session[GUEST_KEY])
    return Seat.objects.none()


def held_seats(request: HttpRequest) -> SeatQuerySet:
    """Its own, and those of each member that this browser has been let in as."""
    own, members = own_seats(request), list(_granted_claims(request).values_list("member", flat=True))
    return own | Seat.objects.filter(member__in=members, golfer=F("member__golfer")) if members else own


def seats_to_press(request: HttpRequest, seats: list[Seat]) -> tuple[list[Seat], Claim | None]:
    """Those of a match's seats that this browser may press for, with its claim if they are not its own.

    People can share a device, and a sign-in can give it two of its own.
    """
    own, claim = _owners_seats(request, seats)
    return [seat for owner in own for seat in owner.on_device], claim


def _owners_seats(request: HttpRequest, seats: list[Seat]) -> tuple[list[Seat], Claim | None]:
    if request.user.is_authenticated:
        own = [seat for seat in seats if seat.user_id == request.user.pk]
    else:
        own = _guests_seats(request.session.get(GUEST_KEY), seats)
    members = [seat.member_id for seat in seats if seat.member_id and seat.golfer_id]
    if own or not members:
        return own, None
    claim = _granted_claims(request).filter(member__in=members).select_related("member").first()
    place = claim and (claim.member_id, claim.member.golfer_id)
    return [seat for seat in seats if seat.golfer_id and (seat.member_id, seat.golfer_id) == place], claim


def _granted_claims(request: HttpRequest) -> QuerySet[Claim]:
    if request.user.is_authenticated:
        return Claim.objects.granted().filter(golfer__user=request.user.pk)
    if GUEST_KEY in request.session:
        return Claim.objects.granted().filter(golfer=request.session[GUEST_KEY])
    return Claim.objects.none()


def _guests_seats(guest_id: int | None, seats: list[Seat]) -> list[Seat]:
    if guest_id is None:
        return []
    if own := [seat for seat in seats if seat.golfer_id == guest_id]:
        return own
    moved = cache.get(f"moved:{guest_id}", ())
    return [seat for seat in seats if seat.user_id and seat.pk in moved]


def note_moved_seats(guest: Golfer) -> None:
    """A request that began as this guest, in another tab, still finds its seat once they have signed in."""
    latest = Seat.objects.filter(golfer=guest).order_by("-pk")[:REMEMBERED_MATCHES]
    cache.set(f"moved:{guest.pk}", set(latest.values_list("pk", flat=True)), LONGEST_REQUEST_SECONDS)


def latest_formats(seats: SeatQuerySet) -> dict[str, Format]:
    """For each game that the golfer has lately played, the last that they chose. The latest comes first.

    A quick round of their usual match is no new choice, so it does not make them lose the usual length.
    """
    chosen = seats.where_kind(lambda kind: kind.player_chooses_format).order_by("-pk")
    latest: dict[str, Format] = {}
    for each in map(Format._make, chosen.formats()[:REMEMBERED_MATCHES]):
        if latest.setdefault(each.variant, each) == each._replace(length=1):
            latest[each.variant] = each
    return latest


def remembered_formats(request: HttpRequest) -> dict[str, Format]:
    """By game: the last that the player chose, on any device, unless that was many matches ago."""
    return {key: default_format(game) for key, game in VARIANTS.items()} | latest_formats(own_seats(request))


def last_game(request: HttpRequest) -> str | None:
    """Of the latest match that they began, leaving aside those whose game somebody else set for a contest."""
    return own_seats(request).dealt().where_kind(lambda kind: kind.counts_in_stats).latest_game()


def usual_game(request: HttpRequest) -> Variant:
    """A newcomer's is Six Card Golf."""
    return VARIANTS[last_game(request) or SIX.key]


def remember_visit(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that renews a golfer's cookie. Once a day is enough, and saves a write on each press."""

    def middleware(request: HttpRequest) -> HttpResponse:
        session, day = request.session, str(today())
        if (GUEST_KEY in session or SESSION_KEY in session) and session.get(VISIT_KEY) != day:
            session[VISIT_KEY] = day
            if GUEST_KEY in session:
                Golfer.objects.filter(pk=session[GUEST_KEY]).update(last_visit=day)
        return respond(request)

    return middleware

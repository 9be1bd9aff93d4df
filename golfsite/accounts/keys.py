"""A guest's key: a private link that opens all their things in another browser, until it is cancelled."""

from collections.abc import Callable
from hashlib import sha256

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.play.locks import lock_golfer
from games.play.models import Claim, ClaimState, Golfer, new_code
from games.play.visitors import GUEST_KEY, VISIT_KEY
from golfsite.accounts.models import GuestKey

# In the session of a browser that a key let in.
OPENED = "key"  # its digest
OWN_GUEST = "own_guest"  # the guest that the browser had before, whom it gets back afterwards


@transaction.atomic
def make_key(request: HttpRequest, guest: Golfer) -> str:
    """Returns its code. It cancels any earlier one, but the browser that makes it stays in."""
    lock_golfer(guest.pk)  # so that they are not merged or deleted meanwhile
    code = new_code() + new_code()
    cancel_key(guest)
    GuestKey.objects.create(guest=guest, digest=_digest(code))
    if is_let_in(request):
        request.session[OPENED] = _digest(code)
    return code


@transaction.atomic
def cancel_key(guest: Golfer | None) -> None:
    """A browser that it let in may have approved others, so those approved since must ask again."""
    if key := GuestKey.objects.filter(guest=guest or 0).first():
        approved = Claim.objects.granted().filter(member__golfer=guest, since__gte=key.made_at)
        approved.update(state=ClaimState.ASKING, since=timezone.now())
        key.delete()


def find_key(code: str) -> GuestKey | None:
    return GuestKey.objects.filter(digest=_digest(code.lower()), guest__user=None).first()


def open_key(request: HttpRequest, key: GuestKey) -> None:
    """What this browser had is put aside, and never reaches the key's maker."""
    own = put_key_down(request)
    if own != key.guest_id:
        request.session.cycle_key()
        request.session.update({GUEST_KEY: key.guest_id, OPENED: key.digest, OWN_GUEST: own})


def is_let_in(request: HttpRequest) -> bool:
    return OPENED in request.session


def put_key_down(request: HttpRequest) -> int | None:
    """The browser goes back to its own guest, whose id this returns."""
    session = request.session
    if session.pop(OPENED, None):
        session.pop(GUEST_KEY, None)
        if own := session.pop(OWN_GUEST, None):
            session[GUEST_KEY] = own
    session.pop(VISIT_KEY, None)  # so that the visit counts for whichever guest it is now
    return session.get(GUEST_KEY)


def shut_out_if_cancelled(
    respond: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        if is_let_in(request) and not GuestKey.objects.filter(digest=request.session[OPENED]).exists():
            put_key_down(request)
            told = _(
                "The private link that this browser used no longer works. If you have signed up, sign in."
            )
            messages.info(request, told)
        return respond(request)

    return middleware


def _digest(code: str) -> str:
    return sha256(code.encode()).hexdigest()

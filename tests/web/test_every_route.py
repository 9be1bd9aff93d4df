"""Walks every route as a stranger, a guest and another player. A new route is walked as soon as it exists."""

import itertools
import re
from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from games.contests.challenges import services as challenges
from games.contests.events.entering import enter
from games.contests.events.models import Event
from games.contests.events.organising import Plan, make_event
from games.play import seating
from games.play.models import FinishedHole, Golfer, HoleScore, Match, today
from tests.playing import QUICK, SIX, play_holes, start

pytestmark = pytest.mark.django_db

ADDRESS = "olive@example.org"
PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
# All that sharing a match opens to others.
SHARED = re.compile(r"^/match/\w+/(scorecard/|record\.json|review/|rules/|hole/1/(move/\d+/)?)$")
SIGN_IN = re.compile(r"/admin/$|/(admin|accounts)/login/")
EVERY_FORM = {"move": "next", "give_up": "yes", "stop": "yes"}


def routes(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern).removeprefix("^").removesuffix("$")
        yield from routes(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


def paths(**values):
    """Each route, filled in. Any other parameter is a number that exists."""
    values = {"game": "nine", "day": today(), "app_label": "play"} | values
    return [
        PARAMETER.sub(lambda found: str(values.get(found[1] or found[2], 1)), route) for route in routes()
    ]


@pytest.fixture
def olive(django_user_model):
    """Owns a match in play, a private one with a challenge, and a shared one."""
    golfer = Golfer.objects.create(user=django_user_model.objects.create_user("Olive", ADDRESS, "a fair way"))
    playing = play_holes(seating.start_match(golfer, SIX), holes=1)
    private, shared = (play_holes(seating.start_match(golfer, QUICK)) for _ in range(2))
    for seat in (shared, playing):
        seating.set_shared(seat, True)
    challenge = challenges.make_challenge(private)
    attempt = play_holes(challenges.take_up(challenge, Golfer.objects.create()))
    return SimpleNamespace(
        golfer=golfer, playing=playing, private=private, shared=shared, challenge=challenge, attempt=attempt
    )


@pytest.fixture(params=["stranger", "guest", "another player"])
def arrive(request, django_user_model):
    """Gives a browser for each request, since some routes sign the visitor out or make them a guest."""
    browser = Client()
    if request.param == "another player":
        browser.force_login(django_user_model.objects.create_user("Piers", password="a long walk spoiled"))
    if request.param != "stranger":
        start(browser)

    def arrive(path):
        if "logout" in path or request.param == "stranger":
            return Client()
        return browser

    return arrive


def walk(arrive, addresses, revision=0):
    for path, method in itertools.product(addresses, ("get", "post")):
        form = EVERY_FORM | {"revision": revision} if method == "post" else {}
        yield path, method, getattr(arrive(path), method)(path, form)


def belongings(golfer):
    matches, scores = (
        Match.objects.filter(seats__golfer=golfer),
        HoleScore.objects.filter(seat__golfer=golfer),
    )
    holes = FinishedHole.objects.filter(match__in=matches)
    return [list(rows.order_by("pk").values()) for rows in (golfer.seats, matches, holes, scores)]


@pytest.mark.slow
def test_no_route_fails_or_shows_a_players_private_things(arrive, olive):
    private = (ADDRESS, olive.playing.match.code, olive.private.match.code)
    for path, method, response in walk(arrive, paths(code=olive.challenge.code)):
        assert response.status_code < 500, (method, path)
        assert not any(secret.encode() in response.getvalue() for secret in private), (method, path)
        if path.startswith("/admin/"):
            assert response.status_code == 403 or SIGN_IN.match(response["Location"]), (method, path)


@pytest.mark.slow
def test_an_events_routes_show_no_match_and_change_nothing_of_its_organisers(arrive, olive):
    event = make_event(olive.golfer, Plan("Cup", QUICK))
    entry = play_holes(enter(event, olive.golfer, "Olive"))
    before = belongings(olive.golfer)
    about_it = [path for path in paths(code=event.code, seat=entry.pk) if path.startswith("/event/")]
    for path, method, response in walk(arrive, about_it):
        assert response.status_code < 500, (method, path)
        assert not any(secret.encode() in response.getvalue() for secret in (ADDRESS, entry.match.code))
    assert belongings(olive.golfer) == before
    assert (Event.objects.get().course.closed, list(event.seats().filter(pk=entry.pk))) == (False, [entry])


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_match_is_its_owners_alone_unless_it_is_finished_and_shared(arrive, olive, settings):
    settings.WRONG_CODES = 1000
    before = belongings(olive.golfer)
    for seat in (olive.playing, olive.private, olive.shared):
        about_it = [
            path
            for path in paths(code=seat.match.code, attempt=olive.attempt.match_id)
            if seat.match.code in path
        ]
        assert len(about_it) > 10
        for path, method, response in walk(arrive, about_it, seat.match.revision):
            readable = seat is olive.shared and method == "get" and SHARED.search(path)
            assert response.status_code in ((200,) if readable else (404, 405)), (method, path)
    assert belongings(olive.golfer) == before


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_no_route_takes_a_post_from_another_site(olive):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(olive.golfer.user)
    for path in paths(code=olive.playing.match.code):
        # A mail app's request to stop reminders has no token, and stands on the key in its address.
        assert browser.post(path, EVERY_FORM).status_code == (404 if "reminders/off/" in path else 403), path


@pytest.mark.parametrize("nonsense", ["0", "9" * 30, "%00"])
@pytest.mark.slow
def test_nonsense_in_a_path_never_fails(client, olive, nonsense):
    client.force_login(olive.golfer.user)
    names = {found[1] or found[2] for route in routes() for found in PARAMETER.finditer(route)}
    for code in (olive.private.match.code, nonsense):
        for path in paths(**dict.fromkeys(names, nonsense) | {"code": code}):
            assert nonsense not in path or client.get(path).status_code < 500, path


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_signing_in_can_lead_back_to_any_address_that_takes_a_post(client, olive):
    client.force_login(olive.golfer.user)
    before = belongings(olive.golfer)
    for seat in (olive.playing, olive.private):
        for path in paths(code=seat.match.code):
            assert path.startswith("/admin/") or client.get(path).status_code != 405, path
    assert belongings(olive.golfer) == before

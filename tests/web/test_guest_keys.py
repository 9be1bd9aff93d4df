"""A guest's private link, which opens all their things in another browser."""

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import Client

from tests.accounts import sign_in, sign_up, signed_up
from tests.friends import link_on
from tests.groups import founded
from tests.playing import html, text

pytestmark = pytest.mark.django_db


@pytest.fixture
def match(client):
    return client.post("/six/").url


def make(browser, **form):
    return link_on(browser.post("/accounts/key/", form))


def opened(link, browser=None):
    browser = browser or Client()
    assert browser.post(link).url == "/"
    return browser


def sees(match, *browsers):
    return [browser.get(match).status_code == 200 for browser in browsers]


def test_it_is_offered_once_there_is_something_to_lose(client):
    assert not html(client.get("/")).css("#key-offer")
    (ann,) = founded("Ann")
    for page in (ann.client.get("/"), ann.visit()):
        assert "get a private link" in text(page, "#key-offer")
    assert opened(make(ann.client)).get(f"{ann.group}settings/").status_code == 200
    sign_up(ann.client)
    assert not html(ann.client.get("/")).css("#key-offer")


def test_only_a_post_opens_it_and_only_its_hash_is_stored(client, match):
    link, tablet = make(client, resend_token="abc"), Client()
    assert (tablet.get(link).status_code, sees(match, tablet)) == (200, [False])
    tablet.post(link, {"resend_token": "def"})
    assert sees(match, client, tablet, opened(link)) == [True, True, True]
    stored = [list(model.objects.values()) for model in apps.get_models()]
    assert link.split("/")[2] not in repr([stored, [each.get_decoded() for each in Session.objects.all()]])


@pytest.mark.parametrize("how", ["cancelled", "replaced", "signs up", "signs in"])
def test_ending_it_shuts_out_the_browsers_that_it_let_in(client, match, how):
    signed_up("Ada")
    tablet = opened(link := make(client))
    {
        "cancelled": lambda: client.post("/accounts/key/cancel/"),
        "replaced": lambda: make(client),
        "signs up": lambda: sign_up(client, "Bea"),
        "signs in": lambda: sign_in(client),
    }[how]()
    assert (sees(match, client, tablet), Client().post(link).status_code) == ([True, False], 404)


def test_its_maker_gets_nothing_from_the_other_browser_which_gets_its_own_things_back(client, match):
    own = (tablet := Client()).post("/nine/").url
    link = make(client)
    assert "1 match" in text(tablet.get(link), ".belongings")
    opened(link, tablet)
    assert sees(own, client, tablet) == [False, False]
    tablet.post("/accounts/key/cancel/")
    assert (sees(own, tablet), sees(match, tablet, client, opened(link))) == ([True], [False, True, True])


def test_it_is_refused_when_signed_in(client, match):
    ada = signed_up("Ada")
    assert [ada.post(each).status_code for each in (make(client), "/accounts/key/")] == [409, 409]
    assert sees(match, ada) == [False]


@pytest.mark.parametrize("detour", ["a new key", "not mine"])
def test_a_browser_that_it_let_in_cannot_put_itself_beyond_cancelling(client, match, detour):
    signed_up("Ada")
    tablet = opened(make(client))
    if detour == "a new key":
        make(tablet)
        assert sees(match, tablet) == [True]
    else:
        sign_in(tablet, guest="not mine")
        tablet.post("/accounts/logout/")
    client.post("/accounts/key/cancel/")
    assert sees(match, client, tablet) == [True, False]


def test_opening_it_in_the_browser_that_made_it_changes_nothing(client, match):
    opened(make(client), client).post("/accounts/key/cancel/")
    assert sees(match, client) == [True]


def test_wrong_ones_count_towards_the_limit_on_codes(client, match, settings):
    settings.WRONG_CODES, link = 2, make(client)
    assert [Client().post(each).status_code for each in ("/key/a/", "/key/b/", link)] == [404, 404, 429]

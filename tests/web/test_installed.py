"""What the server does for the site as an app. tests/browser has the worker itself."""

import pytest
from django.test import Client

from tests.accounts import signed_up
from tests.friends import link_on
from tests.groups import Person, founded
from tests.pads import Keeper
from tests.playing import text

pytestmark = pytest.mark.django_db


def test_the_worker_is_never_cached_and_changes_with_large_print(client):
    before = client.get("/sw.js")
    assert before["Content-Type"].startswith("text/javascript")
    assert "no-cache" in before["Cache-Control"]
    assert client.get("/sw.js").content == before.content
    client.get("/print/large/")
    assert client.get("/sw.js").content != before.content


def test_a_copy_for_no_signal_names_no_account_or_group_and_leaves_messages_unread():
    (ada,) = founded(Person("Ann", browser := signed_up("Lovelace")))
    code = ada.group.split("/")[2]
    pad = Keeper(client=browser, group=code)
    for path in ("/six/rules/", "/no-signal/", pad.url):
        copy = browser.get(path, headers={"Offline-Copy": "1"}).text
        assert [secret for secret in ("Lovelace", code) if secret in copy] == [], path
    assert "Lovelace" in text(pad.open(), ".notice")


@pytest.mark.parametrize("around", ["{}", " Here is my link: {} ", "{}."])
def test_one_paste_in_the_code_box_brings_a_guests_things(client, around):
    match = client.post("/six/").url
    pasted, app = around.format(f"http://testserver{link_on(client.post('/accounts/key/'))}"), Client()
    asking = app.get("/join/", {"code": pasted}, follow=True)
    assert app.get(match).status_code == 404
    app.post(asking.redirect_chain[-1][0])
    assert app.get(match).status_code == 200


@pytest.mark.parametrize("pasted", ["https://example.org/six/", "http://testserver//example.org/"])
def test_the_code_box_leads_to_no_other_site(client, pasted):
    assert client.get("/join/", {"code": pasted}).status_code == 404

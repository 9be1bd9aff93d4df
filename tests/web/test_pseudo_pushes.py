"""Notifications and the installed site, in a language that shows any unmarked word."""

import pytest

from tests.friends import StoppedClock
from tests.groups import founded
from tests.pads import Keeper
from tests.pseudo_language import assert_all_marked, pseudo
from tests.timed_work import do_due_work

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]


def test_a_push_is_in_its_devices_language_and_the_pages_are_marked(in_pseudo, push_service, monkeypatch):
    clock = StoppedClock(monkeypatch)
    ann, bo = founded("Ann", "Bo", title="Ann")
    in_pseudo(bo.client)
    phones = [push_service.subscribe(bo.client) for _ in range(2)]
    ann.sit()
    pages = [bo.visit(), bo.sit().open()]
    ann.play("start")
    clock.skip(minutes=1)
    do_due_work()
    assert [each["title"] for each in phones[0].read()] == [pseudo("Your turn")]

    bo.play("flip 0", "flip 1")
    assert_all_marked(
        *pages,
        *(bo.open(page) for page in ("", "tell/", "players/")),
        *(bo.client.get(path) for path in ("/accounts/push/", "/no-signal/")),
        bo.client.post("/accounts/push/"),
        bo.client.post("/accounts/push/off/", follow=True),
        bo.client.get(Keeper(client=bo.client).url, headers={"Offline-Copy": "1"}),
    )

"""The score pad and a passed phone, in a language that shows any unmarked word."""

import pytest

from tests.friends import waiting_room
from tests.groups import founded, win
from tests.pads import Keeper
from tests.pseudo_language import TYPED_HTML, assert_all_marked

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]


def test_the_score_pad(client, in_pseudo):
    (ann,) = founded("Ann", title="Ann")
    code = ann.group.split("/")[2]
    pad = Keeper("Ann", TYPED_HTML, client=ann.client, group=code, holes=2, rules='{"out_penalty": "ten"}')
    pad.play((4, 9)).enter(1, "2 7 7 / 2 7 5", 1, out=0)
    pad.open()  # which shows the message
    pad.send("players/", player="Cy", fill=5)
    pad.send("players/", player="Di")
    for browser in (client, ann.client):
        in_pseudo(browser)
    pages = [pad.open(page) for page in ("", "hole/1/", "players/", "players/2/", "delete/")]
    pages += [pad.enter(2, "", "5 5", "4.5", "777"), pad.enter(5), client.get(pad.url), ann.visit()]
    pad.enter(2, 1, 2, 3, 4)
    assert_all_marked(
        *pages,
        *(pad.open(page) for page in ("", "uncount/")),
        *(ann.client.get(each) for each in ("/", "/matches/", "/score/yours/", f"/score/?group={code}")),
        *(client.get(each) for each in ("/score/blank/", "/score/cards/", "/score/gone/", f"{pad.url}undo/")),
        client.get("/score/cards/", {"variant": "eight", "cards": "4 4 2 3 4 4 5 6"}),
        client.post("/score/"),
    )


def test_a_passed_phone(client, in_pseudo):
    ann, bo = waiting_room("Ann", "Bo", here="Tom", holes=1)
    for browser in (client, ann.client, bo.client):
        in_pseudo(browser)
    pages = [client.get("/friends/here/"), ann.open(), bo.open(), ann.open("here/")]
    ann.play("start")
    pages += [ann.open(), ann.open("give-up/"), ann.client.get("/")]
    win(ann.match, 1)
    assert_all_marked(*pages, ann.open(), ann.open("review/?seat=1"))

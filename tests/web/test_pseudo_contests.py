"""Home, the contests and the leaderboard, in a language that shows any word that was not marked."""

import pytest
from django.test import Client
from django.utils import translation

from games.contests.challenges.services import make_challenge
from games.contests.daily import results, services
from games.contests.events.models import Event
from games.contests.events.moderating import take_down
from games.contests.models import ProScorecard
from games.engine.variants import NINE as NINE_CARD
from games.engine.variants import SIX as SIX_CARD
from games.play.models import Golfer
from games.play.seating import give_up, start_match
from games.words.names import FORMER_PLAYER
from games.words.places import nth
from golfsite.models import Club
from leaderboard.words import tell_best_place
from tests.accounts import delete_account
from tests.events import enter, hold, remove, rename, score
from tests.friends import dealt
from tests.playing import NINE, QUICK, seat_of, text
from tests.pseudo_language import LANGUAGE, assert_all_marked, pseudo, unmarked_words
from tests.rounds import Clock, become, finish, played, player

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


@pytest.fixture
def ann(client, in_pseudo):
    return become(in_pseudo(client), player("Ann"))


def test_home_and_leaving_a_match(client, ann):
    assert_all_marked(client.get("/"))
    played(ann, 5, QUICK)
    dealt("Bo", "Cy")
    hold(client)
    Club.objects.create(pk=1, pinned_event=Event.objects.get().group)
    duel, _ = start_match(ann, QUICK), start_match(ann, QUICK._replace(opponents=2))
    url = duel.get_absolute_url()
    assert_all_marked(
        client.get("/"),
        client.get(f"{url}new/"),
        client.get(f"{url}give-up/"),
        client.post(f"{url}give-up/", follow=True),
    )


def test_home_with_friends(in_pseudo):
    bo, cy = dealt("Bo", "Cy")
    assert_all_marked(in_pseudo(bo.client).get("/"), in_pseudo(cy.client).get("/"), cy.open("give-up/"))


def test_the_daily_course(client, ann, monkeypatch):
    clock = Clock(monkeypatch)
    monkeypatch.setattr(results, "pro_scorecard", lambda *course: ProScorecard(scores=[2] * 9))
    assert_all_marked(client.get("/daily/"))
    seat = services.enter(ann, SIX_CARD)
    assert_all_marked(client.get("/daily/"))
    give_up(services.enter(ann, NINE_CARD))
    finish(seat, 9)
    assert_all_marked(client.get("/daily/"), client.get("/daily/six/2031-03-30/"))
    with translation.override(LANGUAGE):
        assert unmarked_words(results.tell_daily_place(seat)) == []
    clock.skip(days=1)
    assert_all_marked(client.get("/daily/six/2031-03-30/"), client.get("/daily/eight/2031-03-30/"))


def test_an_event_and_its_season(client, ann, in_pseudo):
    visitor, event = in_pseudo(Client()), hold(client, holes=1)
    assert_all_marked(
        client.get("/events/"),
        client.post("/events/", {"title": "x" * 99, "closes": "soon"}),
        visitor.get(event),
        visitor.get(f"{event}hole/1/"),
        visitor.get(f"{event}close/"),
        visitor.get("/event/none/"),
        names=["x" * 99],
    )
    score(event, "Ann", 5, client)
    bo, cy = score(event, "Bo", 5), enter(event, "Cy", visitor)
    pages = ["", "screen/", "hole/1/", "amend/", "close/", "next/"]
    pages += [f"players/{bo.pk}/rename/", f"players/{bo.pk}/remove/"]
    assert_all_marked(*(client.get(event + page) for page in pages), visitor.get(event), visitor.get("/"))
    client.post(f"{event}close/")
    client.post(f"{event}next/")
    remove(client, event, cy)
    assert_all_marked(
        rename(client, event, bo, "Ann"),
        *(client.get(event + page) for page in ("players/", "", "season/", f"players/{bo.pk}/remove/")),
        client.get("/events/yours/"),
        visitor.get(event),
    )


def test_stored_names_are_translated_on_pages_and_not_in_a_download(client, ann):
    event, browser = hold(client, holes=1), Client()
    bo = become(browser, player("Bo"))
    score(event, "Bo", 5, browser)
    client.post(f"{event}close/")
    delete_account(bo.user)
    for page in ("", "season/", "players/"):
        assert pseudo(FORMER_PLAYER) in text(client.get(event + page))
    assert FORMER_PLAYER in text(Client().get(event))
    download = client.get(f"{event}results.csv").content
    assert download == Client().get(f"{event}results.csv").content
    assert f"{FORMER_PLAYER},finished".encode() in download
    take_down(Event.objects.get())
    with translation.override(LANGUAGE):
        assert Event.objects.get().full_title == pseudo("Removed event")


def test_a_challenge(client, ann, in_pseudo):
    seat, friend = played(ann, 5, QUICK), in_pseudo(Client())
    page = f"{seat.get_absolute_url()}challenge/"
    assert_all_marked(client.get(page), friend.get("/challenge/none/"))
    link = make_challenge(seat).get_absolute_url()
    assert_all_marked(client.get(page), friend.get(link))
    attempt = seat_of(friend.post(link).url)
    theirs = f"{attempt.get_absolute_url()}challenge/"
    assert_all_marked(friend.get(link), friend.get(theirs))
    finish(attempt, 3)
    assert_all_marked(
        friend.get(theirs), client.get(page), client.get(f"{page}{attempt.match_id}/"), client.get("/")
    )


def test_the_leaderboard(client, in_pseudo):
    seat = played(become(in_pseudo(client), Golfer.objects.create()), 90, NINE)
    boards = ["variant=nine", "variant=six&period=month", "measure=form", "measure=handicap", "level=odd"]
    assert_all_marked(*(client.get(f"/leaderboard/?{board}") for board in boards), names=["level"])
    with translation.override(LANGUAGE):
        assert unmarked_words(tell_best_place(seat)) == []


def test_a_place_has_its_languages_grouping():
    assert nth(1234) == "1,234th"
    with translation.override("fr"):
        assert nth(1234).startswith("1\N{NO-BREAK SPACE}234")

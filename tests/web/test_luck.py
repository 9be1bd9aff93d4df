"""Luck over all of a golfer's holes, beside the range that chance gives."""

from random import Random

import pytest
from django.test import Client

from games.coach.luck import luck_of
from games.play.models import Golfer, HoleScore
from tests.playing import QUICK, SIX, html, text
from tests.rounds import become, played
from tests.scripted import scripted_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def guest(client):
    return become(client, Golfer.objects.create())


def test_it_adds_up_the_luck_that_the_reviews_show_in_every_game(client, guest):
    seats = [
        scripted_match(guest, SIX._replace(length=5)),
        scripted_match(guest, SIX._replace(variant="eight", length=3)),
    ]
    assert "After 1 more hole" in text(client.get("/stats/"), "#luck")
    seats.append(scripted_match(guest))
    reviews = (
        html(client.get(f"{seat.get_absolute_url()}review/")).css(".breakdown dd")[2] for seat in seats
    )
    luck, page = luck_of(guest), client.get("/stats/")
    assert luck.points == pytest.approx(sum(int(each.text().replace("−", "-")) for each in reviews), abs=2)
    assert text(page, "#luck p").startswith("Over 9 holes, luck has")
    assert f"by {luck.points} point" in text(page, "#luck") or f"you {-luck.points} point" in text(
        page, "#luck"
    )
    assert html(page).css("#luck svg circle")


def test_bad_luck_in_every_hole_is_not_called_usual(client, guest):
    played(guest, 0, SIX)
    HoleScore.objects.update(luck=-10)
    assert "you have been unlucky" in text(client.get("/stats/"), "#luck")


@pytest.mark.sqlite_only
def test_nineteen_fair_runs_in_twenty_are_in_range_even_for_one_who_always_goes_first(guest):
    for _ in range(40):
        played(guest, 0, QUICK)
    scores, rng, inside = list(HoleScore.objects.all()), Random(1), 0
    for _ in range(100):
        for score in scores:
            score.luck = rng.gauss(1.7, 8.5)
        HoleScore.objects.bulk_update(scores, ["luck"])
        inside += (luck := luck_of(guest)).low <= luck.points <= luck.high
    assert 91 <= inside < 100


def test_the_question_about_cheating_leads_there_even_before_any_play():
    link = html(Client().get("/six/rules/")).css_first("a[href$='#luck']").attributes["href"]
    assert "Was it luck?" in text(Client().get(link), "#luck")

import random
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.contests.challenges import services
from games.contests.challenges.models import Challenge
from games.play.kinds import CHALLENGE, DAILY
from games.play.models import Course, Golfer, Match, today
from games.play.seating import give_up
from games.table.viewers import Viewer
from games.words.phrases import signed
from leaderboard.models import Standing
from tests.accounts import PASSWORD, SESSION_COOKIE, sign_in, sign_up, signed_up
from tests.playing import html, own_seats, play_holes, random_move, seat_of, start, text
from tests.rounds import add_hole, at_once, finish, rows

pytestmark = pytest.mark.django_db


def page(seat):
    return f"/match/{seat.match.code}/challenge/"


def make_link(client, seat):
    return html(client.post(page(seat), follow=True)).css_first("#link").attributes["value"]


def take_up(client, link):
    return seat_of(client.post(link).url)


def play_badly(seat):
    rng = random.Random(1)
    return play_holes(seat, pick=lambda table: random_move(table, rng))


def row(response, heading):
    (found,) = (line for line in html(response).css(".head-to-head tbody tr") if heading in line.text())
    return [cell.text() for cell in found.css("td")]


def leave(client):
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302


@pytest.fixture
def ada():
    return signed_up("Ada")


@pytest.fixture
def seat(ada):
    return play_holes(start(ada, holes=1, opponents=2))


@pytest.fixture
def link(ada, seat):
    return make_link(ada, seat)


@pytest.mark.slow
def test_a_friend_plays_the_same_deals_and_ranks_nowhere(client):
    seat = play_holes(start(client, "nine", level="casual"))
    standings = set(Standing.objects.all())
    attempt = play_holes(take_up(signed_up("Bo"), make_link(client, seat)))
    assert (attempt.match.kind, attempt.match.format) == (CHALLENGE, seat.match.format)
    assert [hole.deck for hole in Viewer(attempt).record().holes] == [
        hole.deck for hole in Viewer(seat).record().holes
    ]
    assert set(Standing.objects.all()) == standings


def test_an_attempt_is_resumed_even_when_no_more_matches_may_start(client, link, settings):
    attempt = take_up(client, link)
    settings.MATCHES_PER_HOUR = 0
    assert client.post(link).get("Location") == attempt.get_absolute_url()
    assert Client().post(link).status_code == 429


def test_a_match_has_one_link_which_leads_its_owner_to_the_results(ada, seat, link):
    assert seat.match.code not in link
    assert make_link(ada, seat) == link
    assert ada.get(link).url == ada.post(link).url == page(seat)
    assert Match.objects.count() == Course.objects.count() == 1


def test_opening_the_link_creates_nothing(client, link):
    assert "Ada challenges you" in text(client.get(link))
    assert Golfer.objects.count() == Match.objects.count() == 1
    assert SESSION_COOKIE not in client.cookies


def test_a_friend_has_one_attempt_and_can_resume_it(client, link):
    attempt = take_up(client, link)
    assert "Continue at hole 1" in text(client.get(link))
    assert take_up(client, link) == attempt
    give_up(attempt)
    assert "gave up your attempt" in text(client.post(link, follow=True))
    assert Match.objects.filter(kind_key=CHALLENGE.key).count() == 1


@pytest.mark.django_db(transaction=True)
def test_simultaneous_presses_make_one_link_and_one_attempt(seat):
    def four_times(job):
        return set(at_once(*[job] * 4))

    (challenge,) = four_times(lambda: services.make_challenge(seat))
    friend = Golfer.objects.create()
    assert len(four_times(lambda: services.take_up(challenge, friend))) == Course.objects.count() == 1


def test_the_challengers_round_is_hidden_until_the_friend_has_finished(client, seat, link):
    attempt = take_up(client, link)

    def seen():
        return [text(client.get(path, follow=True)) for path in (link, page(attempt))]

    for _ in ("in play", "given up"):
        before = seen()
        own_seats().filter(pk=seat.pk).update(total=F("total") + 1)
        assert seen() == before
        assert html(client.get(page(attempt))).css(".scorecard, .head-to-head") == []
        give_up(attempt)
    for path in ("", "scorecard/", "hole/1/", "record.json", "challenge/", f"challenge/{attempt.match_id}/"):
        assert client.get(f"/match/{seat.match.code}/{path}").status_code == 404


def test_both_see_totals_and_strokes_lost_side_by_side(ada, client, seat, link):
    attempt = take_up(client, link)
    assert "A guest playing" in text(ada.get(page(seat)), "#sent")
    assert ada.get(f"{page(seat)}{attempt.match_id}/").status_code == 404
    play_badly(attempt)

    friends = client.get(link, follow=True)
    challengers = ada.get(html(ada.get(page(seat))).css_first("#sent tbody a").attributes["href"])
    for response, sides in [(friends, [attempt, seat]), (challengers, [seat, attempt])]:
        assert row(response, "Total") == [signed(side.total) for side in sides]
        lost = [side.scores.get().strokes_lost for side in sides]
        assert [float(cell) for cell in row(response, "Points lost")] == pytest.approx(lost, abs=0.051)
        assert len(html(response).css(".scorecard")) == 3
        assert sides[1].match.code not in response.content.decode()


@pytest.mark.parametrize(
    ("total", "verdict"),
    [
        (-3, "You won the challenge by 15"),
        (12, "The challenge is a draw"),
        (40, "Ada won the challenge by 28"),
    ],
)
@pytest.mark.slow
def test_the_lower_total_wins(client, seat, link, total, verdict):
    attempt = play_holes(take_up(client, link))
    own_seats().filter(pk=seat.pk).update(total=12)
    own_seats().filter(pk=attempt.pk).update(total=total)
    assert text(client.get(page(attempt)), "h1") == verdict


def test_a_friend_can_pass_on_a_challenge_of_their_own(client, link):
    attempt = play_holes(take_up(client, link))
    assert make_link(client, attempt) != link
    assert text(client.get(page(attempt)), ".head-to-head thead") == "You Ada"


def test_only_a_finished_match_makes_a_link(client):
    seat = start(client)
    assert client.post(page(seat)).status_code == 400
    give_up(seat)
    assert client.post(page(seat)).status_code == 400
    assert not Challenge.objects.exists()


def test_a_daily_course_makes_no_link_until_its_day_is_over(client):
    daily = Course.objects.create(variant="six", decks=[], day=today())
    seat = play_holes(start(client, holes=1))
    Match.objects.update(kind_key=DAILY.key, course=daily)
    assert "Others can still play these deals" in text(client.post(page(seat)))
    assert not Challenge.objects.exists()
    Course.objects.update(day=today() - timedelta(days=1))
    assert take_up(Client(), make_link(client, seat)).match.course != daily


def test_a_damaged_or_unreviewed_match_still_compares_by_total(ada, client, seat, link):
    attempt = play_holes(take_up(client, link))
    seat.match.holes.update(record={})
    seat.scores.update(strokes_lost=None)
    response = client.get(page(attempt))
    assert row(response, "Total") == [signed(attempt.total), signed(seat.total)]
    assert row(response, "Points lost")[1] == "Not reviewed"
    assert "damaged" in text(ada.post(page(seat)))


def test_a_challenge_follows_both_guests_into_their_accounts(client):
    friend = Client()
    seat = play_holes(start(client, holes=1))
    link = make_link(client, seat)
    attempt = take_up(friend, link)
    sign_up(client, "Ada")
    sign_up(friend, "Bo")
    assert take_up(friend, link) == attempt
    play_holes(attempt)
    assert "Bo" in text(client.get(link, follow=True), "#sent")
    assert text(friend.get(link, follow=True), ".head-to-head thead") == "You Ada"


def test_two_attempts_that_meet_in_a_merge_are_both_kept(client, link):
    first, second = (play_holes(take_up(browser, link)) for browser in (signed_up("Bo"), client))
    sign_in(client, "Bo")
    assert client.get(link).url == page(first)
    assert row(client.get(page(second)), "Total")[0] == signed(second.total)


def test_a_challenger_who_played_their_own_link_keeps_both_rounds(client, link):
    attempt = play_holes(take_up(client, link))
    sign_in(client, "Ada")
    assert text(client.get(page(attempt)), ".head-to-head thead") == "You Your other round"


def test_a_friend_plays_on_after_the_challenger_leaves(ada, link):
    bo = signed_up("Bo")
    attempt = take_up(bo, link)
    leave(ada)
    assert bo.get(link).status_code == 404
    said = text(bo.get(page(play_holes(attempt))))
    assert "has left" in said
    assert "Ada" not in said
    leave(bo)
    assert not Course.objects.exists()


def test_the_link_outlives_a_friend_who_leaves(ada, client, seat, link):
    bo = signed_up("Bo")
    play_holes(take_up(bo, link))
    leave(bo)
    assert "Nobody yet" in text(ada.get(page(seat)))
    assert take_up(client, link).playing


def test_a_link_that_nobody_has_taken_up_survives_a_clean_up(client, link):
    call_command("clean_up")
    assert take_up(client, link).playing


def test_the_results_are_paged_and_cost_the_same_however_many_played(ada, seat, link):
    def queries_with(friends):
        for _ in range(friends):
            services.take_up(seat.challenge, Golfer.objects.create())
        with CaptureQueriesContext(connection) as queries:
            ada.get(page(seat))
        return len(queries)

    assert queries_with(1) == queries_with(29)
    for number, listed in [("1", 25), ("2", 6), ("9" * 40, 6), ("\x00", 25)]:
        assert len(html(ada.get(page(seat), {"page": number})).css("#sent tbody tr")) == listed
    assert ada.get(f"{page(seat)}{'9' * 40}/").status_code == 404


@pytest.mark.parametrize(
    ("lead", "said"),
    [(3, "You won the challenge by 3"), (0, "The challenge is a draw"), (-2, "Ada won the challenge by 2")],
)
@pytest.mark.slow
def test_the_table_says_who_won_the_challenge(client, seat, link, lead, said):
    attempt = take_up(client, link)
    play_holes(attempt)
    own_seats().filter(pk=attempt.pk).update(total=seat.total - lead)
    response = client.get(attempt.get_absolute_url())
    totals = f"You {signed(seat.total - lead)}, Ada {signed(seat.total)}."
    assert text(response, "#prompt") == f"{said}. {totals}"
    assert bool(html(response).css(".prompt.won")) == (lead > 0)
    assert html(response).css_first("#results").attributes["href"] == page(attempt)


def test_the_end_of_a_match_offers_a_link_and_a_guest_gives_a_name_for_it(client):
    seat = start(client, holes=1)
    assert not html(client.get(seat.get_absolute_url())).css("#challenge")
    table = html(client.get(play_holes(seat).get_absolute_url()))
    assert table.css_first("#challenge").attributes["href"] == page(seat)
    assert html(client.get(page(seat))).css("[name=name][required]")
    assert client.post(page(seat), {"name": " "}).status_code == 400
    assert not Challenge.objects.exists()
    link = html(client.post(page(seat), {"name": " Zoë  <b> "}, follow=True)).css_first("#link")
    assert text(Client().get(link.attributes["value"]), "h1") == "Zoë <b> challenges you"


def test_a_name_is_set_once_is_never_you_or_anothers_and_stays_off_a_shared_scorecard(client):
    seat = finish(start(client, holes=1), 2)
    client.post(f"{seat.get_absolute_url()}share/")
    for name in ("You", "Ann"):
        client.post(page(seat), {"name": name})
    link = Challenge.objects.get().get_absolute_url()
    assert text(Client().get(link), "h1") == "You 2 challenges you"
    assert "Guest" in text(Client().get(f"{seat.get_absolute_url()}scorecard/"), "#result")
    Client().post(link, {"name": "bo"}), take_up(signed_up("Bo"), link)
    assert [name.text() for name in html(client.get(page(seat))).css("#sent bdi")] == ["You 2", "bo", "Bo 2"]


def test_every_friend_who_has_finished_sees_the_ranked_list(ada):
    seat = finish(start(ada, holes=2), 20)
    link, friends = make_link(ada, seat), [Client() for _ in range(5)]
    assert friends[0].post(link, {"name": "x" * 31}).status_code == 400
    names = ("Bo", "ADA", "Cy", "Di", "Ed")
    bo, second_ada, cy, di, ed = (
        seat_of(friend.post(link, {"name": name}).url) for friend, name in zip(friends, names, strict=True)
    )
    finish(bo, 30), finish(second_ada, 20), finish(cy, 8, hinted=True), add_hole(di, 1), give_up(ed)
    assert rows(friends[0].get(page(bo))) == [
        "1 Cy hints 2 8 2.0",
        "2 Ada 2 20 2.0",
        "2 ADA 2 2 20 2.0",
        "4 Bo (you) 2 30 2.0",
        f"Di playing 1 1 {di.scores.get().strokes_lost:.1f}",
        "Ed gave up 0",
    ]
    assert "You are joint 2nd of 4" in text(ada.get(page(seat)))
    said = text(friends[0].get(bo.get_absolute_url()), "#prompt")
    assert said == "Ada beat you by 10. You 30, Ada 20. Someone else leads the challenge."
    assert text(friends[2].get(page(cy)), "h1") == "You won the challenge by 12"
    assert rows(friends[3].get(page(di))) == rows(friends[4].get(page(ed))) == []


@pytest.mark.slow
def test_order_and_places_run_on_from_page_to_page(ada, monkeypatch):
    monkeypatch.setattr("games.contests.challenges.views.PAGE", 2)
    seat = finish(start(ada, holes=3), 30)
    link = make_link(ada, seat)
    quitter, _, behind, ahead, *finishers = (
        seat_of(Client().post(link, {"name": name}).url) for name in "ABCDEFGH"
    )
    give_up(add_hole(add_hole(quitter, 1), 1)), add_hole(behind, 2), add_hole(add_hole(ahead, 9), 9)
    for finisher, total in zip(finishers, (40, 30, 10, 30), strict=True):
        finish(finisher, total)
    listed = [
        line.split()[:2] for number in range(1, 6) for line in rows(ada.get(page(seat), {"page": number}))
    ]
    assert ", ".join(map(" ".join, listed)) == (
        "1 G, 2 Ada, 2 F, 2 H, 5 E, D playing, C playing, B playing, A gave"
    )
    assert "You are joint 2nd of 5" in text(ada.get(page(seat), {"page": 4}))


def test_the_challengers_home_page_tells_of_a_finished_attempt_for_a_week(client, ada, seat, link):
    attempt = take_up(bo := signed_up("Bo"), link)
    news = f"#attempt-{attempt.match_id}"
    assert not html(ada.get("/")).css(news)
    play_holes(attempt)
    home = ada.get("/")
    assert f"Bo scored {signed(attempt.total)} to your {signed(seat.total)}" in text(home, f"#waiting {news}")
    assert row(ada.get(html(home).css_first(f"{news} + a").attributes["href"]), "Total")
    assert not any(html(other.get("/")).css(news) for other in (bo, client))
    own_seats().update(ended_at=F("ended_at") - timedelta(days=2))
    assert html(ada.get("/")).css(f"#unfinished {news}")
    own_seats().update(ended_at=F("ended_at") - timedelta(days=6))
    assert not html(ada.get("/")).css(news)


@pytest.mark.parametrize(("total", "result"), [(90, "Won"), (100, "Drawn"), (110, "Lost")])
def test_history_gives_the_result_against_the_friend_by_name(client, total, result):
    theirs = finish(start(ada := signed_up(), holes=2), 100)
    attempt = finish(take_up(client, make_link(ada, theirs)), total)
    assert attempt.status == "lost", "to the computer"
    listed = text(client.get("/matches/", {"result": result.lower()}), ".match-list")
    assert (listed.startswith(f"{result} {total} to 100"), "You against Ada" in listed) == (True, True)
    assert bool(html(client.get("/matches/?result=lost")).css(".match-list")) == (result == "Lost")
    leave(ada)
    assert text(client.get("/matches/"), ".match-list") == listed.replace("Ada", "Former player")

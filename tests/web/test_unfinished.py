"""Continuing a match, and giving one up."""

import pytest

from games.contests.challenges.services import make_challenge
from games.play.models import Status
from games.play.seating import start_match
from tests.playing import SIX, html, own_seats, play_holes, send, start, text
from tests.rounds import add_hole, become, played, player

pytestmark = pytest.mark.django_db


def give_up(client, seat):
    return client.post(f"{seat.get_absolute_url()}give-up/", follow=True)


def figures(client):
    return {
        div.child.text(): div.last_child.text() for div in html(client.get("/stats/")).css(".key-figures div")
    }


def test_todays_course_and_the_latest_match_wait_at_the_top_of_home(client):
    daily = client.post("/daily/").url
    older, latest = (start(client).get_absolute_url() for _ in range(2))
    home = html(client.get("/"))
    found = [[each.attributes["href"] for each in home.css(part)] for part in ("#waiting a", "#unfinished a")]
    assert found == [[daily, latest], [older]]
    assert [each.attributes["href"] for each in home.css(".primary")] == [daily]


def test_a_match_is_given_up_from_a_list_without_dealing_another(client):
    path = "/matches/?result=playing&variant=six"
    seat = start(client, level="pro")
    send(client, seat, "flip 0")
    page = client.get(path)
    assert f"against Pro (hard) · started {seat.match.started_at:%-d %b %Y}" in text(
        page, f"#match-{seat.match.code}"
    )
    asking = html(page).css_first(".row-buttons a:last-child").attributes["href"]
    assert "It will count as given up" in text(client.get(asking))
    assert own_seats().get().playing

    done = client.post(asking, follow=True)
    assert (done.redirect_chain, text(done, ".notice")) == ([(path, 302)], "You gave that match up.")
    assert not html(done).css(".row-buttons")
    assert own_seats().get().status == Status.GIVEN_UP
    assert figures(client)["Played"] == "1"


def test_a_match_never_moved_in_counts_for_nothing_but_its_options_are_remembered(client):
    played(become(client, player("Ann")), -10)
    before = figures(client)
    seat = start(client, level="casual")
    assert "count for nothing" in text(client.get(f"{seat.get_absolute_url()}new/"))
    home = give_up(client, seat)
    assert "counts for nothing" in text(home, ".notice")
    assert "Play Six Card 9 holes against Casual (easy)" in text(home)
    assert figures(client) == before
    assert len(html(client.get("/matches/")).css(".match-list li")) == 1
    assert send(client, seat, "flip 0").status_code == 400


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_an_attempt_never_moved_in_stays_spent(client, kind):
    entry = "/daily/" if kind == "daily" else make_challenge(played(player("Bo"), 20)).get_absolute_url()
    client.post(entry)
    attempt = own_seats().get(match__kind_key=kind)
    assert "no new attempt" in text(client.get(f"{attempt.get_absolute_url()}give-up/"))
    give_up(client, attempt)
    client.post(entry)
    assert own_seats().get(match__kind_key=kind).status == Status.GIVEN_UP


def test_giving_up_a_match_that_has_since_finished_leaves_its_result(client):
    seat = play_holes(start(client, holes=1))
    assert "its result stands" in text(give_up(client, seat), ".notice")
    assert own_seats().get().status == seat.status


@pytest.mark.parametrize(
    "way", ["https://example.org/", "//example.org", "nonsense", "//[", "/\nSet-Cookie: a=b"]
)
def test_giving_up_never_leads_off_the_site(client, way):
    response = client.post(f"{start(client).get_absolute_url()}give-up/", query_params={"next": way})
    assert response.url in ("/", "/%0ASet-Cookie:%20a=b")


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_stats_show_the_unfinished_beside_the_win_rate(client):
    ann = become(client, player("Ann"))
    for total in [-10] * 8 + [500]:
        played(ann, total)
    for _ in range(5):
        add_hole(start_match(ann, SIX), 40)
    assert list(figures(client).items())[:3] == [("Played", "9"), ("Win rate", "89%"), ("Unfinished", "5")]


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_home_lists_a_few_unfinished_matches_below_the_games_and_the_rest_are_paged(client):
    ann = become(client, player("Ann"))
    for _ in range(300):
        start_match(ann, SIX)
    home = html(client.get("/"))
    assert len(home.css("#unfinished li")) == 5
    rest = home.css_first(".to-do + p a")
    assert rest.text(strip=True) == "See all 300 unfinished matches"
    assert "Page 1 of 15" in text(client.get(rest.attributes["href"]))

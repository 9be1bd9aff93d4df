"""The scorecard, the record, sharing, the hole replay and the list of matches."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.engine.cards import card_codes
from games.engine.record import read_record
from games.play.formats import Format
from games.play.kinds import DAILY
from games.play.models import Course, Golfer, today
from games.play.seating import give_up, start_match
from tests.playing import NINE, QUICK, SIX, html, own_seats, play_holes, seat_of, start, text
from tests.rounds import become, player
from tests.scripted import ending_with, scripted_match

pytestmark = pytest.mark.django_db

PAGES = ["scorecard/", "hole/1/", "review/", "record.json", "hole/1/move/1/"]
NONSENSE = ["", "0", "-1", "1.5", "x", "\0", "²", "9" * 30, "9" * 5000, "<b>", "%"]


@pytest.fixture
def ann(client):
    return become(client, player("Ann"))


def get(client, seat, page, **query):
    return client.get(seat.get_absolute_url() + page, query)


def share(client, seat, **data):
    return client.post(seat.get_absolute_url() + "share/", data)


def all_of(response, selector):
    return [" ".join(node.text(separator=" ").split()) for node in html(response).css(selector)]


@pytest.mark.parametrize(
    ("chosen", "own", "minas", "sums", "score"),
    [
        (QUICK, "2 J K / 2 Q K", "3 4 5 / 6 7 8", ["0", "20", "0"], "20"),
        (QUICK, "8 3 K / 8 A 2", "4 4 5 / 6 7 9", ["0", "4", "−2"], "2"),
        (NINE, "2 2 Q / 2 2 Q / 2 K J", "3 4 5 / 6 7 8 / 9 T A", ["0", "−4", "30"], "26"),
        (NINE, "Q 2 K / Q 2 K / Q K K", "3 4 5 / 6 7 8 / 9 T A", ["0", "−4", "0"], "−4"),
    ],
)
def test_the_hole_the_scorecard_and_the_stats_show_the_counted_score(
    client, ann, chosen, own, minas, sums, score
):
    seat = ending_with(ann, own, minas, chosen)
    assert all_of(get(client, seat, "hole/1/"), ".own .sum") == sums
    assert all_of(get(client, seat, "scorecard/"), ".scorecard td")[0].split()[0] == score
    assert f"Best hole {score} " in text(client.get("/stats/"))


def test_a_tie_is_a_draw_everywhere_and_both_scores_are_marked(client, ann):
    seat = ending_with(ann, "3 4 5 / 6 7 8", "8 7 6 / 5 4 3")
    card = get(client, seat, "scorecard/")
    assert text(card, "#result") == "A draw, on 33."
    assert len(all_of(card, ".best-score")) == 2
    assert all_of(client.get("/matches/"), ".outcome") == ["Drawn"]
    assert text(client.get("/stats/"), "tfoot") == "All 0 1 0 0 0%"
    assert text(get(client, seat, "review/"), "h1") == "You drew with Mina."


@pytest.mark.slow
def test_eighteen_holes_have_a_total_for_each_nine_and_a_link_to_each_hole(client, ann):
    seat = scripted_match(ann, Format("six", "club", 18, 2))
    card, scores = get(client, seat, "scorecard/"), [hole.scores[0] for hole in seat.match.finished_holes()]
    assert all_of(card, "thead .sum-up") == ["1–9", "Total", "10–18", "Total"]
    totals = [sum(scores[:9]), sum(scores[:9]), sum(scores[9:]), sum(scores)]
    assert all_of(card, "tbody tr:first-child .sum-up") == list(map(str, totals))
    assert len(all_of(card, ".hole-links a")) == 18


def test_the_record_replays_and_holds_only_finished_holes(client, ann):
    seat = start(client, "nine")
    assert get(client, seat, "record.json").json()["holes"] == []
    play_holes(seat, 1)
    client.post(seat.get_absolute_url(), {"move": "next", "revision": seat.match.revision})
    record = read_record(get(client, seat, "record.json").json())
    assert (record.seats, len(record.holes)) == (("You", "Mina"), 1)
    assert record.totals == (seat.total, seat.rival_total)
    for page, query in [("hole/2/", {}), ("hole/0/", {}), ("review/", {"hole": 2}), ("hole/2/move/1/", {})]:
        assert get(client, seat, page, **query).status_code == 404


def test_a_match_is_private_until_shared_and_again_afterwards(client, ann):
    seat, reader = scripted_match(ann), Client()
    assert {get(reader, seat, page).status_code for page in PAGES} == {404}
    share(client, seat)
    link = html(get(client, seat, "scorecard/")).css_first("#link").attributes["value"]
    assert reader.get(link).status_code == 200
    assert {get(reader, seat, page).status_code for page in PAGES} == {200}
    assert get(reader, seat, "").status_code == share(reader, seat, stop="").status_code == 404
    share(client, seat, stop="")
    assert {get(reader, seat, page).status_code for page in PAGES} == {404}


@pytest.mark.parametrize("name", ["<i>Ann", None])
def test_a_reader_sees_the_players_name_and_nothing_to_change(client, name):
    seat, reader = (
        scripted_match(become(client, player(name) if name else Golfer.objects.create())),
        Client(),
    )
    share(client, seat)
    assert get(reader, seat, "record.json").json()["seats"] == [name or "Guest", "Mina"]
    for page in ["scorecard/", "hole/1/", "review/", "hole/1/move/5/"]:
        response = get(reader, seat, page)
        assert (name or "Guest") in text(response, "main")
        assert "You" not in text(response, "main")
        assert "Challenge" not in text(response)
        assert not html(response).css("main form[method=post]")


def test_a_reader_can_tell_a_player_called_mina_from_the_opponent(client):
    seat = play_holes(start_match(player("Mina"), QUICK))
    own_seats().update(shared=True)
    assert client.get(f"{seat.get_absolute_url()}record.json").json()["seats"] == ["Mina", "Otis"]


def test_an_unfinished_match_cannot_be_shared(client, ann):
    seat = scripted_match(ann, SIX, holes=1)
    assert share(client, seat).status_code == 400
    give_up(seat)
    assert "Only a finished match" in text(share(client, seat))
    assert get(Client(), seat, "scorecard/").status_code == 404


def test_a_daily_is_shared_and_challenged_only_after_its_day(client, ann):
    course = Course.objects.create(
        variant="six", decks=[card_codes(start_match(ann, SIX).match.deck_for(1))], day=today()
    )
    seat = scripted_match(ann, kind=DAILY, course=course)
    assert share(client, seat).status_code == 400
    assert "Challenge a friend" not in text(get(client, seat, "scorecard/"))
    Course.objects.update(day=today() - timedelta(days=1))
    assert share(client, seat).status_code == 302
    assert "Challenge a friend" in text(get(client, seat, "scorecard/"))


def listed(client, **query):
    links = html(client.get("/matches/", query)).css(".match-list li > :first-child")
    return [seat_of(link.attributes["href"]) for link in links]


def test_matches_are_listed_unfinished_first_then_latest_and_can_be_filtered(client, ann):
    unfinished = start_match(ann, NINE)
    won = ending_with(ann, "2 2 K / K A K", "3 4 5 / 6 7 8")
    lost = ending_with(ann, "3 4 5 / 6 7 8", "2 2 K / K A A")
    scripted_match(player("Bo"))
    assert listed(client) == [unfinished, lost, won]
    assert listed(client, variant="nine") == listed(client, result="playing") == [unfinished]
    assert listed(client, variant="six", result="won") == [won]
    assert "None of your matches fits" in text(client.get("/matches/", {"variant": "nine", "result": "won"}))


def test_paging_keeps_the_filter_and_shows_each_match_once(client, ann):
    nines = [start_match(ann, chosen) for _ in range(25) for chosen in (NINE, SIX)][::2]
    older = html(client.get("/matches/", {"variant": "nine"})).css_first("[rel=next]")
    assert older.attributes["href"] == "?variant=nine&page=2"
    assert listed(client, variant="nine") + listed(client, variant="nine", page=2) == nines[::-1]


def test_a_filter_that_is_not_on_offer_is_left_off_and_says_so(client, ann):
    seat = start_match(ann, SIX)
    assert listed(client, variant="seven") == [seat]
    assert "no such game or result" in text(client.get("/matches/", {"variant": "seven"}))


@pytest.mark.slow
def test_nonsense_in_an_address_never_gives_a_server_error(client, ann):
    url = scripted_match(ann).get_absolute_url()
    asked = {
        "/matches/": ["variant", "result", "page"],
        "/stats/": ["variant", "holes", "opponents"],
        f"{url}hole/1/": ["step"],
        f"{url}review/": ["hole"],
        f"{url}hole/1/move/1/": ["try", "from"],
    }
    for value in NONSENSE:
        for path, names in asked.items():
            assert client.get(path, dict.fromkeys(names, value)).status_code in (200, 400, 404)
        for path in (f"{url}hole/{value}/", f"{url}hole/{value}/move/1/", f"{url}hole/1/move/{value}/"):
            assert client.get(path).status_code == 404


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_no_page_asks_more_of_the_database_as_the_history_grows(client, ann):
    def queries(seat):
        counts = []
        for path in ["/matches/", "/stats/", *(seat.get_absolute_url() + page for page in PAGES)]:
            with CaptureQueriesContext(connection) as asked:
                assert client.get(path).status_code == 200
            counts.append(len(asked))
        return counts

    client.get("/")  # the day's first visit renews the session
    few = queries(scripted_match(ann))
    for _ in range(25):
        give_up(start_match(ann, NINE))
    scripted_match(ann)
    assert queries(scripted_match(ann, SIX)) == few


def test_a_damaged_match_spoils_only_its_own_pages(client, ann):
    seat = scripted_match(ann)
    seat.match.holes.update(record={"deck": 5}, review={"verdicts": [[1]]})
    assert client.get("/matches/").status_code == client.get("/stats/").status_code == 200
    assert {get(client, seat, page).status_code for page in PAGES} == {422}


@pytest.mark.parametrize("path", ["/matches/", "/stats/"])
def test_an_empty_page_invites_a_first_match_and_makes_no_guest(client, path):
    assert "Play Six Card" in text(client.get(path))
    assert not Golfer.objects.exists()

"""Making an event, entering it, and what it shows to whom."""

import csv
import json
from datetime import UTC, datetime
from functools import partial
from random import Random

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.bots.levels import Level, choose
from games.contests.events import entering
from games.contests.events.models import Entry, Event
from games.engine.presses import NEXT_HOLE
from games.play.models import Golfer, Match, Seat
from games.play.seating import give_up
from games.words.phrases import signed
from leaderboard.models import Standing
from tests.accounts import SESSION_COOKIE, signed_up
from tests.events import enter, hold, score
from tests.friends import HTMX
from tests.playing import SIX, fields_of, html, own_seats, play_holes, random_move, seat_of, send, text
from tests.rounds import Clock, add_hole, at_once, become, finish, played, player, rows

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def organiser():
    return Client()


@pytest.fixture
def event(organiser):
    return hold(organiser)


def table_of(response):
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def test_it_is_made_without_a_match_and_everyone_gets_its_deals(organiser):
    rules = {"jokers": False, "out_penalty": "ten"}
    event = hold(organiser, variant="eight", holes=3, opponents=5, level="casual", rules=json.dumps(rules))
    assert not Match.objects.exists()
    assert not html(organiser.get(event)).css(".card")
    ann, bo = (enter(event, name).match for name in ("Ann", "Bo"))
    assert ann.format[:4] == ("eight", "casual", 3, 5)
    assert json.loads(ann.house_rules) == rules
    assert (ann.format, ann.state) == (bo.format, bo.state)
    assert len({ann.deck_for(number) for number in (1, 2, 3)}) == 3
    assert enter(hold(organiser, variant="eight"), "Cy").match.deck_for(1) != ann.deck_for(1)


def test_the_form_as_it_opens_needs_only_a_title_and_offers_no_target(client):
    form = client.get("/events/", {"variant": "nine"})
    assert not html(form).css("[name=target]")
    assert (
        client.post("/events/", fields_of(form, "#start") | {"title": " Zoë’s  <b>cup "}).status_code == 302
    )
    made = Event.objects.get()
    assert (made.format, made.course.closes) == (("nine", "club", 9, 1, ""), None)
    assert text(client.get(made.get_absolute_url()), "h1") == "Zoë’s <b>cup"


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        ({"title": " "}, "Give the event a title"),
        ({"title": "x" * 81}, "up to 80 characters"),
        ({"title": "a\0b"}, "hidden characters"),
        ({"rules": '{"target": 100}'}, "“target”"),
        ({"target": "100"}, "“target”"),
        ({"rules": "{"}, "house rules"),
        ({"variant": "ten"}, "“variant”"),
        ({"holes": 19}, "“holes”"),
        ({"opponents": 0}, "“opponents”"),
        ({"level": "hard"}, "“level”"),
        ({"closes": "soon"}, "a date and a time"),
        ({"closes": "3/4/2032"}, "a date and a time"),
        ({"closes": "2032-02-30T10:00"}, "a date and a time"),
        ({"closes": "2031-03-30T12:30+01:00"}, "has passed"),
        ({"closes": "0001-01-01T00:00+23:00"}, "has passed"),
        ({"closes": "9999-12-31T23:59-23:00"}, "before the year 3000"),
        ({"closes": "2032-01-01T10:00", "minutes_ahead": 1440}, "“minutes_ahead”"),
    ],
)
@pytest.mark.sqlite_only
def test_a_bad_plan_is_named_and_what_was_typed_is_kept(client, bad, said):
    response = client.post("/events/", {"title": "Cup"} | bad)
    assert (response.status_code, said in text(response, "#faults")) == (400, True)
    assert "title" in bad or html(response).css_first("#title").attributes["value"] == "Cup"
    assert not Golfer.objects.exists()


@pytest.mark.parametrize(
    "given",
    [
        {"closes": "2031-03-31T03:30:00Z"},
        {"closes": "2031-03-31T03:30"},
        {"closes": "2031-03-31T09:00+05:30", "minutes_ahead": 60},
        {"closes": "2031-03-30T20:30", "minutes_ahead": -420},
    ],
)
def test_the_closing_time_is_by_the_organisers_clock(organiser, given):
    page = html(organiser.get(hold(organiser, **given)))
    assert Event.objects.get().course.closes == datetime(2031, 3, 31, 3, 30, tzinfo=UTC)
    assert page.css_first(".event-heading time").attributes["datetime"] == "2031-03-31T03:30:00+00:00"


def test_looking_enters_nobody(client, event):
    for page in ("", "screen/", "season/", "results.csv", "changes/"):
        assert client.get(event + page).status_code == 200
    assert SESSION_COOKIE not in client.cookies
    assert "csrftoken" in Client().get(f"{event}screen/").cookies
    assert client.post(event, {"name": " "}).status_code == 400
    assert client.get("/event/nothing/").status_code == 404
    assert (Golfer.objects.count(), Match.objects.count()) == (1, 0)


def test_the_code_box_finds_an_event_and_wrong_codes_never_stop_its_link(client, event, settings):
    code = text(client.get(event), "#code")
    for typed in (code, code.lower().replace(" ", "-"), f"https://golf.example{event}?from=chat"):
        assert client.get("/join/", {"code": typed}).url == event
    settings.WRONG_CODES = 1
    assert client.get("/join/", {"code": "AAA AAA AAA"}).status_code == 404
    assert client.get("/join/", {"code": code}).status_code == 429
    assert enter(event, "Ann", client).playing


def test_a_player_has_one_attempt_with_no_hints_and_is_never_found_by_name(client, event, settings):
    ann, namesake, signed_in = (
        enter(event, "Ann", client),
        enter(event, "ANN", other := Client()),
        signed_up("Bo"),
    )
    assert "so you are “ANN 2”" in text(other.get(namesake.get_absolute_url()))
    assert [seat.name for seat in (ann, namesake, seat_of(signed_in.post(event).url))] == [
        "Ann",
        "ANN 2",
        "Bo",
    ]
    assert client.post(f"{ann.get_absolute_url()}hint/", {"revision": 0}).status_code == 400
    settings.MATCHES_PER_HOUR = 0
    assert enter(event, "Someone else", client) == seat_of(client.post(event).url) == ann
    assert "Continue your round" in text(client.get(event))
    give_up(ann)
    assert enter(event, "Ann", client) == ann
    assert "used your one attempt" in text(client.get(event))


@pytest.mark.slow
def test_finishers_rank_by_gross_and_the_others_follow_unplaced(client, event):
    ann = become(client, player("Ann"))
    for _ in range(2):
        played(ann, 50, SIX._replace(level="pro"), lost=3.0)
    finish(seat_of(client.post(event).url), 30, lost=0.3)
    score(event, "Bo", 30), score(event, "Cy", -2), score(event, "Di", 31), enter(event, "Ed")
    give_up(enter(event, "Flo"))
    lost = add_hole(enter(event, "Gus"), -4).scores.get().strokes_lost
    assert rows(client.get(event)) == [
        "1 Cy 2 −2 2.0",
        "2 Ann (you) 2 30 24 0.6",
        "2 Bo 2 30 2.0",
        "4 Di 2 31 2.0",
        f"Gus playing 1 −4 {lost:.1f}",
        "Ed playing 0",
        "Flo gave up 0",
    ]
    downloaded = table_of(Client().get(f"{event}results.csv"))
    assert [list(row.values()) for row in downloaded[:2]] == [
        ["1", "Cy", "finished", "2", "-2", "", "2.0"],
        ["2", "Ann", "finished", "2", "30", "24", "0.6"],
    ]
    assert [row["name"] for row in downloaded[2:]] == ["Bo", "Di", "Gus", "Ed", "Flo"]
    assert list(downloaded[-2].values()) == ["", "Ed", "playing", "0", "", "", ""]
    table = client.get(client.post(event).url)
    assert text(table, "#prompt") == "You scored 30. That is joint 2nd of 4 so far."
    assert client.get(html(table).css_first("#results").attributes["href"]).url == event


@pytest.mark.sqlite_only
@pytest.mark.slow
def test_names_stay_text_on_the_page_and_in_a_spreadsheet(client, organiser):
    event = hold(organiser, title='Ünï "cup"\n/')
    names = ["=1+1", "+44", "-Al", "@Bo", 'Cy;"=1', "＝1", '<i>Di", Jr', "محمد", "Mary-Jo"]
    for name in names:
        enter(event, name)
    assert [name.text() for name in html(client.get(event)).css(".entrants bdi")] == names
    response = client.get(f"{event}results.csv")
    assert [row["name"] for row in table_of(response)] == [
        *("'=1+1", "'+44", "'-Al", "'@Bo", "Cy;'\"=1", "'＝1"),
        *names[-3:],
    ]
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''%C3%BCn%C3%AF-cup.csv"


@pytest.mark.slow
def test_cards_are_hidden_until_the_viewer_has_finished_or_it_has_closed(organiser, event):
    finisher, playing, quitter = Client(), Client(), Client()
    (
        score(event, "Ann", 9, finisher),
        add_hole(enter(event, "Bo", playing)),
        give_up(enter(event, "Cy", quitter)),
    )

    def sees(browser):
        hole, pages = browser.get(f"{event}hole/1/"), [browser.get(event), browser.get(event, headers=HTMX)]
        found = {bool(html(page).css(".card, .compared")) for page in (hole, *pages)}
        assert found == {hole.status_code == 200}
        assert not html(browser.get(f"{event}screen/")).css(".card, .compared")
        return found.pop()

    viewers = (finisher, playing, quitter, organiser, Client())
    assert list(map(sees, viewers)) == [True, False, False, False, False]
    organiser.post(f"{event}close/")
    assert all(map(sees, viewers))


def test_an_attempt_is_shared_challenged_or_practised_only_after_the_close(client, organiser, event):
    seat = play_holes(enter(event, "Ann", client), pick=partial(random_move, rng=Random(1)))
    url = seat.get_absolute_url()

    def offered():
        posts = [client.post(url + page).status_code == 302 for page in ("share/", "challenge/")]
        practised = seat.match.code in client.get("/practice/").content.decode()
        return {*posts, practised, bool(html(client.get(url)).css("#challenge"))}

    assert offered() == {False}
    assert "once the event has closed" in text(client.get(f"{url}scorecard/"))
    organiser.post(f"{event}close/")
    assert offered() == {True}
    client.post(f"{url}challenge/", {"name": "Not Ann"})
    assert html(client.get(event)).css_first(".entrants bdi").text() == "Ann"


def test_after_its_closing_time_nobody_enters_and_a_late_finish_has_no_place(client, organiser, clock):
    event = hold(organiser, closes="2031-03-30T13:00Z")
    score(event, "Ann", 40)
    late = enter(event, "Bo", client)
    before = html(client.get(event)).css_first("#live").attributes
    assert 0 < float(before["data-seconds-left"]) < 3600
    assert html(client.get(event)).css(".qr-code svg")
    clock.skip(hours=1)
    refusal = Client().post(event, {"name": "Cy"})
    assert (refusal.status_code, text(refusal, "[role=alert]")) == (409, entering.Barrier.CLOSED.message)
    assert not html(refusal).css(".qr-code, #enter")
    assert html(client.get(event)).css_first("#live").attributes["data-stage"] != before["data-stage"]
    assert enter(event, "Bo", client) == late
    assert text(send(client, late, "flip 0"), "#warning") == "Too late for a place"
    finish(late, 2)
    organiser.post(f"{event}close/")  # which must not move the time
    assert rows(organiser.get(event)) == ["1 Ann 2 40 2.0", "Bo unfinished 0"]
    assert rows(organiser.get(f"{event}season/")) == ["1 Ann 1 1", "Bo 0 0"]
    assert Golfer.objects.count() == 3
    assert [name.text() for name in html(client.get(f"{event}hole/1/")).css("figure bdi")] == ["Ann"]
    own, _, average, best = (cell.text().split()[0] for cell in html(client.get(event)).css("#holes td")[:4])
    assert (own[0], average, best) == ("1", "20.0", "20")


def test_each_hole_shows_everyones_cards_and_what_pro_scores_at_the_table(client, organiser, monkeypatch):
    def pro_move(table):
        return NEXT_HOLE if table.to_move is None else str(choose(Level.PRO, table.view(0)))

    monkeypatch.setattr("secrets.SystemRandom", partial(Random, 1))
    event = hold(organiser, level="casual", opponents=2, rules='{"out_penalty": "ten"}')
    first, second = (
        hole.scores[0]
        for hole in play_holes(enter(event, "Ann", client), pick=pro_move).match.finished_holes()
    )
    add_hole(enter(event, "Bo"), -4)
    summary = [row.text(separator=" ").split() for row in html(client.get(event)).css("#holes tbody tr")]
    assert summary == [
        ["Hole", "1", *map(signed, (first, first, f"{(first - 4) / 2:.1f}", min(first, -4)))],
        ["Hole", "2", *map(signed, (second, second, f"{second:.1f}", second))],
    ]
    pro, ann = html(client.get(f"{event}hole/2/")).css("figure")
    assert pro.css_first(".grid").html == ann.css_first(".grid").html
    assert pro.css_first("b").text() == f"Pro scored {signed(second)}"
    own_seats().get(name="Bo").match.holes.update(record={})
    assert "Bo scored −4 1st This match is damaged" in text(client.get(f"{event}hole/1/"))
    assert [client.get(f"{event}hole/{number}/").status_code for number in (0, 3, 10**30)] == [404] * 3


def test_it_counts_for_no_stat_board_or_handicap(client, organiser):
    become(client, player("Ann"))
    pages = ("/stats/", "/handicap/", "/leaderboard/?variant=six", "/daily/")
    before = [text(client.get(page), "main").split("Was it luck?")[0].split("(")[0] for page in pages]
    score(hold(organiser, holes=18), "Ann", 10, client)
    assert [text(client.get(page), "main").split("Was it luck?")[0].split("(")[0] for page in pages] == before
    assert not Standing.objects.exists()


def test_home_lists_the_events_that_a_player_runs_or_has_entered(client, organiser, event):
    assert not html(client.get("/")).css("#events")
    enter(event, "Ann", client)
    hold(client, title="Ann’s cup")
    assert text(client.get("/"), "#events + ul") == (
        "Ann’s cup You run it · still open View Club night You entered · still open View"
    )
    assert text(client.get("/"), "#waiting ul") == "Club night 2 holes against Club (medium) Hole 1 of 2 Play"
    organiser.post(f"{event}close/")
    second = organiser.post(f"{event}next/").url
    assert (
        text(client.get("/"), "#events + ul li")
        == "Club night, round 2 You have not entered · still open View"
    )
    assert not html(client.get("/")).css("#waiting")
    score(second, "Ann", 60, client)
    assert text(client.get("/matches/"), ".match-list li:last-child a").startswith(
        "Played Total 60 Club night, round 2"
    )
    assert not html(client.get("/matches/", {"result": "lost"})).css(".match-list li")
    assert not html(client.get("/matches/", {"result": "won"})).css(".match-list li")
    for _ in range(3):
        hold(client)
    assert len(html(client.get("/")).css("#events + ul li")) == 3
    assert len(html(client.get("/events/yours/")).css(".to-do li")) == 6


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_it_holds_five_hundred_and_its_pages_make_no_more_queries_for_them(client, organiser, event):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in ("", "screen/", "hole/1/", "season/", "results.csv", "players/"):
                assert organiser.get(event + page).status_code == 200
        return len(made)

    score(event, "Ann", 5, organiser)
    queries()  # Pro plays its round
    few = queries()
    score(event, "Bo", 7)
    original = enter(event, "Cy")
    fields = {
        name: getattr(original.match, name) for name in (*original.match.format._fields, "kind_key", "course")
    }
    matches = Match.objects.bulk_create(Match(state={}, **fields) for _ in range(496))
    golfers = Golfer.objects.bulk_create(Golfer() for _ in matches)
    seats = Seat.objects.bulk_create(
        Seat(match=match, golfer=golfer, number=0, name=f"P{match.pk}")
        for match, golfer in zip(matches, golfers, strict=True)
    )
    Entry.objects.bulk_create(
        Entry(event=original.entry.event, seat=seat, key=seat.pk, member=original.member) for seat in seats
    )
    enter(event, "The last", last := Client())
    assert len(rows(client.get(event))) == 500
    assert queries() == few
    own_seats().playing().update(status="lost", ended_at=datetime(2031, 1, 1, tzinfo=UTC))
    pauses = [
        html(each.get(event)).css_first("#live").attributes["data-pause"]
        for each in (organiser, client, last)
    ]
    assert pauses == ["1000", "1000", "20000"]
    refusal = client.post(event, {"name": "One more"})
    assert (refusal.status_code, text(refusal, "[role=alert]")) == (
        409,
        "This event is full. It takes 500 players.",
    )


def test_those_who_press_at_once_get_one_attempt_each_and_never_overfill_it(transactional_db, monkeypatch):
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 3)
    event, golfer, tabs = hold(Client()), Golfer.objects.create(), [Client() for _ in range(3)]
    for tab in tabs:
        become(tab, golfer)
    assert (
        len({each.url for each in at_once(*(partial(tab.post, event, {"name": "Ann"}) for tab in tabs))}) == 1
    )
    answers = at_once(*(partial(Client().post, event, {"name": "Bo"}) for _ in range(4)))
    assert sorted(answer.status_code for answer in answers) == [302, 302, 409, 409]
    assert sorted(own_seats().values_list("name", flat=True)) == ["Ann", "Bo", "Bo 2"]


@pytest.mark.parametrize("path", ["/", "/matches/"])
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_list_of_matches_costs_the_same_however_many_are_events(client, path):
    def queries_after_entering(events):
        for _ in range(events):
            enter(hold(Client()), "Ann", client)
        with CaptureQueriesContext(connection) as queries:
            assert "Club night" in text(client.get(path))
        return len(queries)

    assert queries_after_entering(1) == queries_after_entering(5)

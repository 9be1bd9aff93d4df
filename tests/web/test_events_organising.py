"""What an organiser can do, seasons, and events through sign-ins and deletions."""

import io
import json
from random import Random
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.test import Client

from games.contests.events.models import Event
from games.engine.record import read_record, write_record
from games.play.models import Course, Group, Match
from games.play.seating import give_up
from tests.accounts import PASSWORD, sign_in, signed_up
from tests.events import enter, hold, remove, rename, score
from tests.playing import fields_of, html, text
from tests.rounds import Clock, add_hole, finish, rows

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def organiser():
    return signed_up("Olive")


@pytest.fixture
def event(organiser):
    return hold(organiser)


def names(browser, page):
    return [name.text() for name in html(browser.get(page)).css(".entrants bdi")]


def leave(browser):
    assert browser.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302


def test_only_the_organiser_can_change_an_event(client, organiser, event):
    seat, other_organiser = enter(event, "Ann", client), Client()
    theirs = hold(other_organiser)
    pages = ["close/", "amend/", "next/", f"players/{seat.pk}/rename/", f"players/{seat.pk}/remove/"]
    for browser in (client, Client(), other_organiser):
        assert not html(browser.get(event)).css("#organiser")
        assert browser.get(f"{event}players/").status_code == 403
        assert {browser.post(event + page, {"name": "X"}).status_code for page in pages} == {403}
    remove(other_organiser, theirs, seat), rename(other_organiser, theirs, seat, "X")
    assert {organiser.get(event + page).status_code for page in pages} == {200}
    assert organiser.get(f"{event}players/{10**30}/remove/").url == f"{event}players/"
    assert (names(client, event), Event.objects.count()) == (["Ann"], 2)
    assert enter(event, "Bo").playing


def test_the_title_and_closing_time_can_change_only_while_it_is_open(organiser, clock):
    event = hold(organiser, closes="2031-03-30T13:00Z")
    assert (
        html(organiser.get(f"{event}amend/")).css_first("#closes").attributes["value"] == "2031-03-30T13:00"
    )
    assert organiser.post(f"{event}amend/", {"closes": "2031-03-30T11:00"}).status_code == 400
    organiser.post(
        f"{event}amend/", {"title": "Late night", "closes": "2031-03-30T16:00", "minutes_ahead": 60}
    )
    clock.skip(hours=2)
    assert enter(event, "Ann").playing
    clock.skip(hours=1)
    refused = organiser.post(f"{event}amend/", {"title": "Again", "closes": ""}, follow=True)
    assert (text(refused, "h1"), "cannot be changed" in text(refused)) == ("Late night", True)
    assert Event.objects.get().course.closed


def test_a_new_name_holds_for_the_season_and_is_never_another_players(client, organiser, event):
    enter(event, "Bo")
    seat = enter(event, "rude", client)
    second = organiser.post(f"{event}next/").url
    enter(second, "rude", client)
    for bad in ("", "x" * 31, "\u200b", " bo "):
        assert rename(organiser, event, seat, bad).status_code == 400
    assert "“rude” is now “Cy”." in text(organiser.get(rename(organiser, event, seat, " Cy ").url))
    enter(event, "rude again", client)
    assert (names(client, event), names(client, second)) == (["Bo", "Cy"], ["Cy"])


@pytest.mark.slow
def test_a_removal_holds_even_after_a_sign_in_and_spares_earlier_rounds(client, organiser, event):
    signed_up("Ann")
    score(event, "Ann", 5, client), score(event, "Bo", 9)
    second = organiser.post(f"{event}next/").url
    seat = score(second, "Ann", 5, client)
    third = organiser.post(f"{second}next/").url
    playing = enter(third, "Ann", client)
    remove(organiser, second, seat)
    fourth = organiser.post(f"{third}next/").url
    sign_in(client, "Ann")
    for each in (second, third, fourth):
        refusal = client.post(each, {"name": "Not Ann"})
        assert (refusal.status_code, "has removed you" in text(refusal, "[role=alert]")) == (409, True)
        assert names(client, each) == []
    assert client.get(f"{second}hole/1/").status_code == 403
    assert "Ann" not in client.get(f"{second}results.csv").content.decode()
    assert text(client.get(playing.get_absolute_url()), "#warning") == "You were removed"
    assert "removed you" in text(client.get(seat.get_absolute_url()), "#prompt")
    assert rows(organiser.get(f"{event}season/")) == ["1 Ann 2 0 0 0 2", "2 Bo 1 0 0 0 1"]


def test_the_next_round_keeps_the_game_has_new_deals_and_is_made_once(client, organiser):
    event = hold(
        organiser, variant="nine", level="casual", rules='{"jokers": true}', closes="2032-01-01 12:00"
    )
    form = fields_of(organiser.get(f"{event}next/"), "#start")
    second = organiser.post(f"{event}next/", form).url
    assert organiser.post(f"{event}next/").url == second != event
    one, two = Event.objects.order_by("number")
    assert (two.title, two.format, two.course.closes) == (one.title, one.format, None)
    assert two.course.decks != one.course.decks
    assert html(client.get(event)).css(f".primary[href='{second}']")
    organiser.post(f"{second}next/", {"variant": "six", "title": "Final"})
    assert Event.objects.get(title="Final").format == ("six", "casual", 2, 1, "")
    Event.objects.filter(title="Final").update(number=100)
    assert organiser.post(f"{Event.objects.get(number=100).get_absolute_url()}next/").status_code == 409


def test_a_round_is_worth_a_point_for_finishing_and_one_for_each_finisher_beaten(organiser, event):
    ann, bo, cy, di = (Client() for _ in range(4))
    score(event, "Ann", 5, ann), score(event, "Bo", 5, bo), score(event, "Cy", 9, cy), enter(event, "Di", di)
    second = organiser.post(f"{event}next/").url
    assert html(cy.get(second)).css_first("#name").attributes["value"] == "Cy"
    score(second, "Cyril", 1, cy), score(second, "Bo", 3, bo), score(second, "Ann", 20)
    assert rows(ann.get(f"{second}season/")) == [
        "1 Bo 2 2 4",
        "1 Cyril 1 3 4",
        "3 Ann (you) 2 0 2",
        "4 Ann 2 0 1 1",
        "Di 0 0 0",
    ]


@pytest.mark.parametrize("guest_began_first", [True, False])
def test_of_two_attempts_that_meet_in_a_sign_in_the_first_begun_stands(client, event, guest_began_first):
    browsers = [client, signed_up("Ann")][:: 1 if guest_began_first else -1]
    first, second = add_hole(enter(event, "First", browsers[0])), score(event, "Second", 3, browsers[1])
    sign_in(client, "Ann")
    assert (names(client, event), enter(event, "Ann", client)) == (["First"], first)
    assert "does not count" in text(client.get(second.get_absolute_url()), "#prompt")


@pytest.mark.parametrize("first", ["guest", "account"])
@pytest.mark.parametrize("removed", ["guest", "account"])
@pytest.mark.parametrize("used", [True, False])
@pytest.mark.slow
@pytest.mark.sqlite_only
def test_of_two_entries_the_one_that_the_organiser_left_in_plays_on_after_a_sign_in(
    organiser, event, first, removed, used
):
    browsers = {"guest": Client(), "account": signed_up("Olga")}
    (kept,) = set(browsers) - {removed}
    seats = {
        who: enter(event, "Olga", browsers[who]) for who in sorted(browsers, key=lambda who: who != first)
    }
    add_hole(seats[removed]) if used else None
    remove(organiser, event, seats[removed])
    finish(seats[kept], 5), organiser.post(f"{event}close/")
    second = organiser.post(f"{event}next/").url
    score(second, name := seats[kept].name, 5, browsers[kept])
    sign_in(browsers["guest"], "Olga")
    assert (
        rows(browsers["guest"].get(event))
        == rows(browsers["guest"].get(second))
        == [f"1 {name} (you) 2 5 2.0"]
    )
    score(organiser.post(f"{second}next/").url, name, 5, browsers["account"])
    assert rows(organiser.get(f"{event}season/")) == [f"1 {name} 1 1 1 3"]


def test_a_guests_events_follow_them_into_an_account_and_its_download(client):
    on_another_device, event = signed_up("Ann"), hold(client, title="=Cup")
    seat = enter(event, "Annie", client)
    sign_in(client, "Ann")
    assert html(on_another_device.get(event)).css("#organiser")
    assert enter(event, "Bo").playing
    download = ZipFile(io.BytesIO(client.post("/accounts/download/").getvalue()))
    assert json.loads(download.read("contests.json")) == {
        "events_run": [{"title": "=Cup", "code": event.split("/")[2], "round": 1}],
        "names": {seat.match.code: "Annie"},
    }


@pytest.mark.parametrize(("closes", "days"), [("", 7), ("2031-04-29T12:00Z", 30)])
def test_an_event_runs_on_without_its_organiser_and_goes_with_its_last_entrant(
    client, organiser, clock, closes, days
):
    event, unentered, hal = hold(organiser, closes=closes), hold(organiser, title="Empty"), signed_up("Hal")
    playing, _ = enter(event, "Hal", hal), score(event, "Olive", 1, organiser)
    assert text(organiser.get("/accounts/delete/"), "#left-running").startswith("Club night , until")
    assert "Empty" not in text(organiser.get("/accounts/delete/"))
    leave(organiser)
    call_command("clean_up")
    assert client.get(unentered).status_code == 404
    clock.skip(days=days, hours=-1)
    finish(playing, 5)
    assert (rows(client.get(event)), client.post(f"{event}next/").status_code) == (["1 Hal 2 5 2.0"], 403)
    clock.skip(hours=1)
    assert client.post(event, {"name": "Bo"}).status_code == 409
    leave(hal)
    call_command("clean_up")
    assert not any(model.objects.exists() for model in (Group, Event, Course, Match))


class Club:
    """Does things at random through the site, and keeps its own note of whose attempts should stand."""

    def __init__(self, organiser, rng):
        self.organiser, self.rng, self.count = organiser, rng, 0
        self.rounds = [hold(organiser)]
        self.people = {}  # each name's browser
        self.accounts, self.barred_from = set(), {}
        self.attempts = {}  # by name and round

    def newcomer(self):
        self.count += 1
        name = f"P{self.count}"
        self.accounts |= {name} if self.count % 3 == 0 else set()
        self.people[name] = signed_up(name) if name in self.accounts else Client()
        self.play(name)

    def play(self, name=None):
        name, index = name or self.rng.choice(list(self.people)), self.rng.randrange(len(self.rounds))
        if (name, index) not in self.attempts:
            if index >= self.barred_from.get(name, index + 1):
                assert self.people[name].post(self.rounds[index], {"name": name}).status_code == 409
                return
            self.attempts[name, index] = enter(self.rounds[index], name, self.people[name])
        if (seat := self.attempts[name, index]).playing:
            act = self.rng.choices([finish, add_hole, lambda seat, _: give_up(seat)], [6, 3, 1])[0]
            act(seat, self.rng.choice([2, 4, 6]))

    def remove(self):
        (name, index), seat = self.rng.choice(list(self.attempts.items()))
        remove(self.organiser, self.rounds[index], seat)
        self.barred_from[name] = index
        self.attempts = {key: each for key, each in self.attempts.items() if key[0] != name or key[1] < index}

    def merge(self):
        free = [name for name in self.people if name not in self.barred_from]
        guest = next((name for name in free if name not in self.accounts), None)
        if guest and (account := next((name for name in free if name in self.accounts), None)):
            sign_in(self.people.pop(guest), account)
            for key in [key for key in self.attempts if key[0] == guest]:
                seat = self.attempts.pop(key)
                kept = self.attempts.get((account, key[1]), seat)
                self.attempts[account, key[1]] = min(
                    seat, kept, key=lambda each: (not each.scores.exists(), each.match_id)
                )

    def delete(self):
        for name in sorted(self.accounts)[:1]:
            leave(self.people.pop(name))
            self.accounts.remove(name)
            self.attempts = {key: seat for key, seat in self.attempts.items() if key[0] != name}

    def next_round(self):
        self.rounds.append(self.organiser.post(f"{self.rounds[-1]}next/").url)

    def recount(self, index):
        """Each name with the total in its record, and whether that is whole."""
        for (name, each), seat in self.attempts.items():
            if each == index:
                written = self.people[name].get(f"{seat.get_absolute_url()}record.json").json()
                replayed = write_record(read_record(written)) if written["holes"] else written
                holes = len(replayed["holes"])
                yield name, seat.name, holes, replayed["totals"][0], holes == 2


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_open_standings_and_their_season_equal_a_recount_from_the_records(client, organiser, seed):
    club = Club(organiser, rng := Random(seed))
    steps = (
        [club.newcomer] * 8
        + [club.play] * 36
        + [club.remove, club.merge] * 2
        + [club.delete, club.next_round]
    )
    for step in [club.newcomer] * 6 + rng.sample(steps, len(steps)) + [club.play] * 10:
        step()
    points, shown_as, tied = {}, {}, False
    for index, event in enumerate(club.rounds):
        counted, expected = list(club.recount(index)), []
        totals = [total for *_, total, placed in counted if placed]
        tied |= len(set(totals)) < len(totals)
        for person, name, holes, total, placed in counted:
            place = 1 + sum(other < total for other in totals) if placed else ""
            expected.append((str(place), name, str(holes), str(total) if holes else ""))
            points[person] = points.get(person, 0) + placed * (1 + sum(other > total for other in totals))
            shown_as[person] = name
        lines = [
            line.split(",") for line in client.get(f"{event}results.csv").content.decode().splitlines()[1:]
        ]
        assert sorted((place, name, holes, total) for place, name, _, holes, total, *_ in lines) == sorted(
            expected
        )
        assert names(client, event) == [line[1] for line in lines]
        assert [int(line[4]) for line in lines[: len(totals)]] == sorted(totals)
    season = html(client.get(f"{club.rounds[0]}season/")).css("#season tbody tr")
    cells = [[cell.text().strip() for cell in row.css("td, th")] for row in season]
    assert sorted((row[0], row[1], int(row[-1])) for row in cells) == sorted(
        (str(1 + sum(other > own for other in points.values())) if own else "", shown_as[person], own)
        for person, own in points.items()
    )
    assert tied

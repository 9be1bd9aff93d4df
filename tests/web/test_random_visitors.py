"""Visitors fill in whatever forms their pages offer, and none can break another's pages or results."""

import csv
import io
from collections import Counter, defaultdict
from functools import cache
from itertools import cycle, islice
from random import Random
from urllib.parse import urljoin, urlsplit

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import resolve

from games.contests.events.seasons import season_table
from games.contests.events.selectors import events
from games.groups.models import GameResult
from games.play.models import Group, Seat
from games.play.pressing import play_press
from golfsite.accounts.models import User
from golfsite.models import Job
from tests.accounts import PASSWORD, sign_up
from tests.friends import Friend, dealt
from tests.groups import Person, founded
from tests.pads import Keeper
from tests.playing import fields_in, hasty_move, html
from tests.rounds import Clock
from tests.timed_work import deliver, links, set_up_mail

# Each route whose form is sent, with how often. A new form goes here, or in NOT_SENT.
FORMS = {
    "friends": 3,
    "join": 8,
    "table": 10,
    "table_options": 1,
    "new_match": 8,
    "give_up": 2,
    "react": 1,
    "stand_in": 2,
    "hint": 1,
    "share": 1,
    "six": 2,
    "challenge": 2,
    "invitation": 3,
    "daily": 1,
    "new_event": 1,
    "event": 8,
    "close_event": 2,
    "next_round": 2,
    "amend_event": 1,
    "rename_entrant": 1,
    "remove_entrant": 1,
    "put_entrant_back": 2,
    "account_signup": 3,
    "account_login": 3,
    "account_logout": 2,
    "account_delete": 1,
    "account_name": 1,
    "account_email": 1,
    "account_change_password": 1,
    "account_download": 1,
    "account_send_link": 1,
    "account_confirm_address": 1,
    "account_reminders": 1,
    "account_confirm_reminders": 1,
    "account_stop_reminders": 1,
    "account_reset_password": 1,
    "account_reset_password_from_key": 1,
    "keep": 1,
    "show": 1,
}
# A town with a group sends these.
GROUP_FORMS = {
    "table_claim": 2,
    "approve_claim": 3,
    "refuse_claim": 1,
    "new_group": 1,
    "group": 5,
    "group_table": 3,
    "group_round": 4,
    "group_settings": 1,
    "rename_member": 1,
    "member_role": 1,
    "remove_member": 1,
    "put_member_back": 2,
    "leave_group": 1,
    "replace_link": 1,
    "share_device": 2,
    "new_pad": 1,
    "pad_hole": 4,
    "pad_undo": 1,
    "pad_again": 1,
    "pad_players": 1,
    "pad_player": 1,
    "pad_length": 1,
    "delete_pad": 1,
    "uncount_pad": 1,
    "guest_key": 1,
    "open_key": 1,
    "cancel_key": 1,
    **{route: FORMS[route] for route in ("join", "table", "new_match", "give_up")},
    **{f"account_{page}": FORMS[f"account_{page}"] for page in ("signup", "login", "logout", "delete")},
}
# These are `six` and `table_claim` over again.
NOT_SENT = {"eight", "nine", "four", "group_claim", "event_claim", "set_language"}
RULE_BUTTONS = ("keep", "show")  # counted by name, since they share the routes that start a match
# The page that has the form, where that is not the form's own address.
FOUND_ON = {
    **dict.fromkeys(("react", "stand_in", "hint", "new_match"), "table"),
    **dict.fromkeys(("account_download", "account_logout", "account_send_link"), "account"),
    **dict.fromkeys(RULE_BUTTONS, "friends"),
    **dict.fromkeys(("approve_claim", "refuse_claim"), "home"),
    **dict.fromkeys(("group_table", "group_round"), "group"),
    **dict.fromkeys(("rename_member", "member_role", "put_member_back"), "member"),
    **dict.fromkeys(("pad_hole", "pad_undo", "pad_again"), "pad"),
    "pad_length": "pad_players",
    "table_claim": "join",
    "cancel_key": "guest_key",
    "share": "scorecard",
    "put_entrant_back": "event_players",
}
LEAD_TO_FORMS = ("players", "scorecard", "account")  # by their links
ORGANISERS_CHANGES = {"remove_entrant", "put_entrant_back"}
DEAL = {"move": "start"}  # pressed more often than its neighbours, so that tables get going
OWN_PAGES = ("/", "/matches/", "/stats/")
STEPS = 70
EMAIL = "family@example.org"
NAMES = ("Ann", "Bo", "Mina", "דנה")


@cache
def route_of(path):
    return resolve(path).url_name


class Walker:
    """A browser, which knows only the addresses that its pages or its friends have shown it."""

    def __init__(self, town):
        self.town, self.browser = town, Client()
        self.known = defaultdict(dict)  # by route, its addresses in the order that they were met

    def read(self, response, path):
        assert response.status_code < 500, path
        if not response.get("Content-Type", "").startswith("text/html"):
            return
        page = html(response)
        self.note(path)
        for link in page.css("a[href^='/'], a[href$='/']"):
            self.note(urlsplit(urljoin(path, link.attributes["href"])).path)
        for field in page.css("input#link"):
            for walker in self.town.walkers:
                walker.note(urlsplit(field.attributes["value"]).path)

    def note(self, path):
        self.known[route_of(path)].setdefault(path)

    def open(self, path):
        """Returns the forms of the page that it leads to."""
        response = self.browser.get(path, follow=True)
        self.read(response, reached := response.request["PATH_INFO"])
        if response.status_code == 404:
            del self.known[route_of(path)][path]
        forms = list(forms_on(html(response), reached))
        assert {route for route, *_ in forms} <= {*FORMS, *GROUP_FORMS, *NOT_SENT}, reached
        return forms

    def open_latest(self, route):
        for path in list(self.known[route])[-1:]:
            self.open(path)

    def send(self, wanted):
        """Sends such a form from its first page or a late one, or any there that nobody has sent yet."""
        rng, known = self.town.rng, list(self.known[FOUND_ON.get(wanted, wanted)])
        forms = self.open(rng.choice(known[:1] + known[-3:])) if known else []
        new = [each for each in forms if each[0] in self.town.forms and each[0] not in self.town.sent]
        if offered := new or [each for each in forms if each[0] == wanted]:
            route, action, form, pressed = rng.choice(
                offered + [each for each in offered if DEAL in each] * 4
            )
            response = self.browser.post(
                action, fields_in(form) | self.town.typed(form) | pressed, follow=True
            )
            self.read(response, response.request["PATH_INFO"])
            return route
        return None


def forms_on(page, path):
    """For each button that POSTs: its route, its address, its form, and its own field."""
    for button in page.css("button:not([type=button], [aria-disabled])"):
        named, form = button.attributes, button
        while form and form.tag != "form":
            form = form.parent
        form = page.css_first(f"#{named['form']}") if "form" in named else form
        if form and form.attributes.get("method") == "post":
            action = urlsplit(
                urljoin(path, named.get("formaction") or form.attributes.get("action") or "")
            ).path
            yield (
                named["name"] if named.get("name") in RULE_BUTTONS else route_of(action),
                action,
                form,
                {named["name"]: named.get("value") or ""} if "name" in named else {},
            )


class Town:
    def __init__(self, forms, seed, clock):
        self.forms, self.leads = (
            forms,
            ("members", "group", "account") if forms is GROUP_FORMS else LEAD_TO_FORMS,
        )
        self.rng, self.clock, self.sent = Random(seed), clock, Counter()
        self.walkers = [Walker(self) for _ in range(3)]
        first, second, _ = (walker.browser for walker in self.walkers)
        sign_up(first, "Ann", email=EMAIL)
        first.post("/accounts/reminders/")  # so that the mail brings its links early
        self.host = Client()
        User.objects.create_superuser("Host")
        dealt(Friend("Ann", first), Friend("Bo", second), variant="nine", holes=2)  # which waits for Ann
        if forms is GROUP_FORMS:
            founded(Person("Bo", second), Person("Ann", first), every="day")
            Keeper(client=first, holes=2, group=Group.objects.exclude(title="").get().code)
        self.closed = {}  # each closed round's results, without the names
        self.games = []  # and every group's

    def typed(self, form):
        """One hole keeps it quick."""
        name = self.rng.choice(NAMES)
        soon = self.rng.choice(
            ["", f"{self.clock.time.year}-12-31T12:00", f"{self.clock.time:%Y-%m-%d}T23:59"]
        )
        answers = dict.fromkeys(("name", "username", "login", "title", "set_name"), name)
        answers |= dict.fromkeys(("password", "password1", "password2", "oldpassword"), PASSWORD)
        answers |= {"holes": 1, "closes": soon, "clock": self.rng.choice([0, 0, 30, 86400]), "email": EMAIL}
        answers |= {"round_holes": 1, "here": self.rng.choice(NAMES), "player": self.rng.sample(NAMES, 2)}
        answers |= {f"score{number}": self.rng.randrange(30) for number in range(len(NAMES))}
        answers["jokers"] = self.rng.choice(["true", "false"])  # the usual rules cannot be kept
        return {field: answer for field, answer in answers.items() if form.css(f"[name={field}]")}

    def step(self):
        """Returns the route of the form that was sent. Those not yet sent are tried sooner."""
        self.pass_time()
        while True:
            weights = [often * (1 if self.sent[route] else 8) for route, often in self.forms.items()]
            (wanted,), walker = self.rng.choices(list(self.forms), weights), self.rng.choice(self.walkers)
            if route := walker.send(wanted):
                self.sent[route] += 1
                self.rng.choice(self.walkers).open_latest(self.rng.choice(self.leads))
                return route

    def pass_time(self):
        self.clock.skip(**self.rng.choices([{"seconds": 1}, {"minutes": 2}, {"hours": 13}], [12, 6, 1])[0])
        for link in (link for message in deliver() for link in links(message)):
            for walker in self.walkers:
                walker.known[route_of(link)] = {link: None}  # only the latest, as two may be the same
        if self.rng.random() < 0.1:
            self.let_the_host_meddle()
        in_play = list(Seat.objects.people().playing().dealt().filter(match__length=1).order_by("pk"))
        if in_play and self.rng.random() < 0.4:
            play_out(self.rng.choice(in_play))

    def let_the_host_meddle(self):
        self.host.force_login(User.objects.get(is_staff=True))
        for event in events().order_by("-pk")[:1]:
            self.host.post(f"/admin/events/event/{event.pk}/change/", {"title": self.rng.choice(NAMES)})
            self.host.post("/admin/golfsite/club/1/change/", {"pinned_event": event.group_id})
        for user in User.objects.filter(is_staff=False).order_by("pk")[1:2]:
            renamed = {"username": self.rng.choice(NAMES), "is_active": "on"}
            self.host.post(f"/admin/accounts/user/{user.pk}/change/", renamed)

    def check(self, route, walkers):
        for walker in walkers:
            for path in OWN_PAGES:
                response = walker.browser.get(path)
                assert response.status_code == 200, (route, path)
                walker.read(response, path)
        for event in events().filter(course__closes_at__lte=self.clock.time):
            now = results_of(event)
            before = now if route in ORGANISERS_CHANGES else self.closed.get(event.code, now)
            assert now == before, route
            self.closed[event.code] = now
        played = (
            GameResult.objects.filter(game__group__is_event=False)
            .exclude(game__group__title="")
            .exclude(game__kind="pad")
        )
        before, self.games = self.games, list(played.values_list("game__group", "pk", "place", "total"))
        lasting = {group for group, *_ in self.games}
        assert {each for each in before if each[0] in lasting} <= set(self.games), route


def play_out(seat):
    """For everyone at its table, without the pages, which would take a hundred steps."""
    while seat.refresh_from_db() or seat.playing:
        match, table = seat.match, seat.match.table()
        mover = match.seating[table.to_move]
        play_press(mover, table, hasty_move(table))


def results_of(event):
    """Its CSV, and its column of the season's table."""
    lines = csv.reader(io.StringIO(Client().get(f"{event.get_absolute_url()}results.csv").content.decode()))
    rows = season_table(list(event.group.rounds.order_by("number")))
    points = [row.by_round[event.number - 1] for row in rows]
    return [[place, *rest] for place, _, *rest in lines], sorted(filter(None, points))


@pytest.mark.django_db
@pytest.mark.slow
@pytest.mark.parametrize("forms", [FORMS, GROUP_FORMS], ids=["tables and contests", "a group"])
@pytest.mark.sqlite_only
def test_pages_keep_loading_and_closed_results_stand_after_every_step(
    monkeypatch, settings, push_service, forms
):
    set_up_mail(settings)
    town = Town(forms, 2, Clock(monkeypatch))
    phones = [push_service.subscribe(walker.browser) for walker in town.walkers[:2]]
    town.check(None, town.walkers)
    for walker in islice(cycle(town.walkers), STEPS):
        town.check(town.step(), [walker])
    town.check(None, town.walkers)
    assert len(town.sent) >= 0.75 * len(forms)  # the rest need a rare run of luck
    assert town.games if forms is GROUP_FORMS else any(len(lines) > 1 for lines, _ in town.closed.values())
    assert any(phone.unread for phone in phones)
    assert not Job.objects.filter(failures__gt=0).exists()
    call_command("replay_matches")

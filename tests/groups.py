"""Founds groups and plays in them through the site, each member in a browser of their own."""

import csv
import io

from games.engine.table import Table
from games.play.models import Group
from games.play.saving import save_table
from tests.friends import Friend
from tests.playing import html, seat_of
from tests.rounds import finish, reviewed_as
from tests.scripted import hole_scoring


class Person(Friend):
    group = None  # its address

    def visit(self, page="", **query):
        return self.client.get(self.group + page, query)

    def send(self, page="", **form):
        return self.client.post(self.group + page, form)

    def enter(self, group):
        self.group = group
        assert self.send(name=self.name).url == group
        return self

    def sit(self):
        return self.arrive(self.send("table/"))

    def score(self, total):
        """In the current round."""
        return finish(seat_of(self.arrive(self.send("round/")).url), total)

    @property
    def member(self):
        return Group.objects.get(code=self.group.split("/")[2]).members.get(name=self.name)

    def manage(self, other, action, **form):
        return self.send(f"members/{other.member.pk}/{action}/", **form)

    def ask(self, invitation=None):
        """Returns the same person in a new browser, which has asked to be them."""
        other = Person(self.name)
        other.group, other.url = self.group, self.url
        assert other.client.post(f"{invitation or self.group}claim/", {"name": self.name}).status_code == 302
        return other

    def answer(self, verb="approve", page=None):
        """Presses the button on the group's page, or on another."""
        form = html(self.client.get(page or self.group)).css_first(f"form[action$='/{verb}/']")
        return self.client.post(form.attributes["action"])


def founded(*people, **choices):
    """Each is a name or a Person. The first is the founder."""
    founder, *others = everyone = [each if isinstance(each, Person) else Person(each) for each in people]
    made = founder.client.post("/groups/", {"title": "Sundays", "name": founder.name, "holes": 1} | choices)
    assert made.status_code == 302, html(made).css_first("#faults").text()
    founder.group = made.url
    for each in others:
        each.enter(made.url)
    return everyone


def win(match, winner):
    """Ends a dealt match of one six-card hole, in which that seat scores 0 and the others more."""
    match.refresh_from_db()
    hole = hole_scoring(match.rules, match.seat_count, 1, winner, 0)
    assert sorted(hole.scores)[1] > 0
    with reviewed_as(1.0):
        save_table(match, Table(1, (), hole))
    return hole.scores


def game(winner, *others):
    """They sit down at the group's table in that order, and the first wins."""
    for each in (winner, *others):
        each.sit()
    winner.play("start")
    return win(winner.match, 0)


def table(response, selector="#standings table"):
    """As it reads, a row to a string."""
    rows = html(response).css_first(selector).css("tbody tr")
    return [
        " ".join(" ".join(cell.text() for cell in row.css("td, th")).replace("(you)", "").split())
        for row in rows
    ]


def results(person):
    download = person.visit("results.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(download)))

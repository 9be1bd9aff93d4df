"""Friends at one table, each with a browser of their own."""

from datetime import timedelta
from urllib.parse import urlsplit

from django.test import Client
from django.utils import timezone

from games.play.models import Match
from tests.playing import enabled, hasty_move, html, play_holes, text

HTMX = {"HX-Request": "true"}


class StoppedClock:
    """Stands in for `timezone.now`, and moves only when it is told to."""

    def __init__(self, monkeypatch):
        self.time = timezone.now()
        monkeypatch.setattr(timezone, "now", lambda: self.time)

    def skip(self, **length):
        self.time += timedelta(**length)


class Friend:
    def __init__(self, name, client=None):
        self.name, self.client, self.url = name, client or Client(), None

    def arrive(self, response):
        assert response.status_code == 302, text(response)
        self.url = response.url
        return self

    def join(self, link):
        return self.arrive(self.client.post(link, {"name": self.name}))

    @property
    def match(self):
        return Match.objects.get(code=self.url.split("/")[2])

    @property
    def seat(self):
        return self.match.seats.get(name=self.name)

    @property
    def link(self):
        return self.match.sitting.get_absolute_url()

    def open(self, page=""):
        """As a person does, rather than a page that is already open."""
        return self.client.get(self.url + page)

    def look(self, **query):
        """As an open page does."""
        return self.client.get(self.url, query, headers=HTMX)

    def post(self, page="", **form):
        return self.client.post(self.url + page, {"revision": self.match.revision} | form, headers=HTMX)

    def press(self, *moves, **form):
        for move in moves:
            response = self.post(move=move, **form)
        return response

    def play(self, *moves):
        for move in moves:
            response = self.press(move)
            assert response.status_code == 200, text(response, "#prompt")

    def leave(self):
        assert self.client.post(f"{self.url}give-up/").status_code == 302

    def play_again(self):
        return self.arrive(self.client.post(f"{self.url}new/"))

    @property
    def prompt(self):
        return text(self.look(), "#prompt")

    @property
    def moves(self):
        return enabled(self.look())


def waiting_room(*people, **terms):
    """Each is a name or a Friend. The first is the host."""
    host, *others = friends = [each if isinstance(each, Friend) else Friend(each) for each in people]
    host.arrive(host.client.post("/friends/", {"name": host.name} | terms))
    link = link_on(host.open())
    for friend in others:
        friend.join(link)
    return friends


def dealt(*people, **terms):
    friends = waiting_room(*people, **terms)
    friends[0].play("start")
    return friends


def link_on(page):
    return urlsplit(html(page).css_first("#link").attributes["value"]).path


def play_out_hole(friends):
    """For whichever of them is waited for, as quickly as the hole can end."""
    while not (table := friends[0].match.table()).hole.over:
        mover = friends[0].match.seating[table.to_move].name
        next(friend for friend in friends if friend.name == mover).play(hasty_move(table))


def skip_to_hole_end(friends):
    """The same presses through the services, for a test of what comes afterwards."""
    seat = friends[0].seat
    play_holes(seat, seat.match.hole_number, hasty_move)


def turns(friend):
    return friend.match.table().hole.turns


def tags(page):
    """What the table says about each other person, by name."""
    seats = html(page).css(".opponents .seat")
    return {seat.css_first("bdi").text(): [tag.text() for tag in seat.css(".tag")] for seat in seats}

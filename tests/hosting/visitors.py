"""A visitor who plays over HTTP, pressing the table's buttons as a browser does."""

import copy
import gzip
import http.client
import json
import random
import re
import time
from contextlib import ExitStack
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

from selectolax.lexbor import LexborHTMLParser

LONGEST_SEATED_SECONDS = 35  # after which the server ends a player's stream
PASSWORD = "a long walk spoiled"
UNDOING = ("put back", "keep")
NO_ANSWER = (OSError, http.client.HTTPException)


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str


class Felt(NamedTuple):
    """What the visitor can see and do at the table."""

    revision: int
    hole: int
    cards: tuple[str, ...]
    moves: tuple[str, ...]
    token: str


def read_felt(text):
    felt = LexborHTMLParser(text).css_first("#felt")
    enabled = felt.css("button[name=move]:not([aria-disabled=true]):not([disabled])")
    return Felt(
        revision=int(felt.css_first("[name=revision]").attributes["value"]),
        hole=int(felt.css_first("#hole-number").text()),
        cards=tuple(card.attributes["data-card"] for card in felt.css("[data-card]")),
        moves=tuple(sorted({button.attributes["value"] for button in enabled} - set(UNDOING))),
        token=felt.css_first("[name=csrfmiddlewaretoken]").attributes["value"],
    )


class EventStream:
    """Yields the data of each event after the first, until the stream ends."""

    def __init__(self, connect):
        self.connect = connect
        self.open()

    def open(self):
        self.connection, self.opened = self.connect(), time.monotonic()
        self.response = self.connection.getresponse()
        self.headers = self.response.headers
        assert (self.headers["Content-Type"], next(self)) == ("text/event-stream", "news")

    def __iter__(self):
        return self

    def __next__(self):
        return next(data for line in self.response if (data := line.decode().partition("data: ")[2].strip()))

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.close()

    def close(self):
        self.response.close()
        self.connection.close()

    def wait_for(self, revision):
        if str(revision) not in self:
            assert time.monotonic() - self.opened > LONGEST_SEATED_SECONDS - 5, "the stream ended early"
            self.close()
            self.open()


def play_together(players, watcher=None, link=None):
    """Plays their match out, and has everyone's stream tell of each press. Returns the record."""
    with ExitStack() as held:
        streams = [held.enter_context(player.stream()) for player in players]
        streams += [held.enter_context(watcher.stream(link))] if watcher else []
        while mover := next((player for player in players if player.look().moves), None):
            mover.press()
            for stream in streams:
                stream.wait_for(mover.felt.revision)
    return players[0].record()


class Visitor:
    def __init__(self, server, seed=0, headers=None):
        self.cookies, self.random, self.headers = {}, random.Random(seed), headers or {}
        self.table = self.link = self.felt = self.connection = None
        self.go_to(server)

    def go_to(self, server):
        """Keep the cookies, as a browser does when a proxy hands it to another server."""
        if self.connection:
            self.connection.close()
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)

    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def session(self):
        return next(value for name, value in self.cookies.items() if name.startswith(("golf_", "sessionid")))

    def request(self, path, form=None, headers=None):
        sent = {"Accept-Encoding": "gzip"} | self.headers | (headers or {})
        if self.cookies:
            sent["Cookie"] = self.cookie_header()
        if form is not None:
            sent["Content-Type"] = "application/x-www-form-urlencoded"
        try:
            method, body = ("GET", None) if form is None else ("POST", urlencode(form, doseq=True).encode())
            self.connection.request(method, path, body, sent)
            response = self.connection.getresponse()
            content = response.read()
        except NO_ANSWER:
            self.connection.close()
            raise
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: cookie.coded_value for name, cookie in SimpleCookie(header).items()}
        if response.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        return Reply(response.status, response.headers, content.decode(errors="replace"))

    def read(self, path):
        return LexborHTMLParser(self.request(path).text).css_first("main").text()

    def submit(self, path, **form):
        """Open the page, then send its form."""
        return self.request(path, form | self.tokens(path))

    def tokens(self, path):
        """Those of the last form on the page."""
        return dict(
            re.findall(r'name="(csrfmiddlewaretoken|resend_token)" value="(\w+)"', self.request(path).text)
        )

    def another_tab(self, server):
        tab = Visitor(server)
        tab.cookies, tab.table, tab.felt = dict(self.cookies), self.table, self.felt
        return tab

    def sign_up(self, name, password=PASSWORD):
        reply = self.submit("/accounts/signup/", username=name, password1=password, password2=password)
        assert reply.status == 302, reply

    def start(self, variant="six", **options):
        reply = self.submit(f"/{variant}/", **options)
        assert reply.status == 302, reply
        self.table = reply.headers["Location"]
        self.look()
        return self

    def open_table(self, name, **terms):
        """Returns its link."""
        self.table = self.submit("/friends/", name=name, **terms).headers["Location"]
        self.link = re.search(r"/join/\w+/", self.request(self.table, headers={"HX-Request": "true"}).text)[0]
        return self.link

    def join(self, link, name):
        self.table = self.submit(link, name=name).headers["Location"]

    def deal(self):
        room = self.request(self.table, headers={"HX-Request": "true"}).text
        form = dict(re.findall(r'name="(csrfmiddlewaretoken|revision)" value="(\w+)"', room))
        assert self.request(self.table, form | {"move": "start"}).status == 302

    def stream(self, page=None):
        """On a second connection like the first."""
        self.connection.close()

        def connect():
            connection = copy.copy(closed)
            headers = {"Accept-Encoding": "gzip", "Cookie": self.cookie_header()} | self.headers
            connection.request("GET", f"{page or self.table}changes/", headers=headers)
            return connection

        closed = copy.copy(self.connection)
        return EventStream(connect)

    def look(self):
        reply = self.request(self.table)
        assert reply.status == 200, reply
        self.felt = read_felt(reply.text)
        return self.felt

    def form_for(self, move=None):
        move = move or self.random.choice(self.felt.moves)
        return {"move": move, "revision": self.felt.revision, "csrfmiddlewaretoken": self.felt.token}

    def try_press(self, move=None):
        reply = self.request(self.table, self.form_for(move), {"HX-Request": "true"})
        if reply.status in (200, 409):
            self.felt = read_felt(reply.text)
        return reply

    def press(self, times=1):
        for _ in range(times):
            reply = self.try_press()
            assert reply.status == 200, reply
        return self

    def press_until_answered(self):
        """As the table does, it sends the same press again if its connection is dropped."""
        move = self.random.choice(self.felt.moves)
        try:
            reply = self.try_press(move)
        except ConnectionError:
            reply = self.try_press(move)
            assert reply.status == 200 or "That move was played" in reply.text, reply
        else:
            assert reply.status == 200, reply

    def finish(self):
        while self.felt.moves:
            self.press()
        return self

    def record(self):
        return json.loads(self.request(f"{self.table}record.json").text)

    def seen(self):
        """The table as last shown, less the form's token, which differs each time."""
        return self.felt._replace(token="")

    def finds_table_unchanged(self):
        before = self.seen()
        self.look()
        return self.seen() == before

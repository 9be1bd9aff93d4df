"""Password resets and reminders through a real mail server, which insists on TLS and a password."""

import re
import socket
import sqlite3
import ssl
import threading
from contextlib import closing, contextmanager
from email import message_from_bytes, policy
from urllib.parse import quote
from urllib.request import urlopen

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.hosting import visitors
from tests.hosting.servers import PATIENCE, free_port, wait_until
from tests.hosting.visitors import Visitor

PASSWORD = "p@ss/w:rd & more"


class Inbox(list):
    def __init__(self):
        self.taking = threading.Event()  # while it is clear, a sender is kept waiting
        self.taking.set()

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.taking.wait(PATIENCE)
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK" if session.authenticated else "530 Sign in first"


@contextmanager
def mail_server(scheme, port, authority):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    security = {"tls_context": tls, "require_starttls": True}
    if scheme == "smtp+ssl":
        security = {"ssl_context": tls, "auth_require_tls": False}

    def check(server, session, envelope, mechanism, given):
        return AuthResult(
            success=(given.login, given.password) == (b"golf", PASSWORD.encode()), handled=False
        )

    controller = Controller(Inbox(), "127.0.0.1", port, authenticator=check, **security)
    controller.start()
    try:
        yield controller.handler
    finally:
        controller.stop()


@pytest.fixture
def post(launch, data, tmp_path):
    """Starts a site that sends through the mail server on `post.port`, if `post.authority` vouches for it."""

    def post(scheme="smtp+tls", **settings):
        return launch(
            data,
            GOLF_PUBLIC_URL="http://golf.lan",
            GOLF_EMAIL_URL=f"{scheme}://golf:{quote(PASSWORD, safe='')}@127.0.0.1:{post.port}",
            SSL_CERT_FILE=tmp_path / "authority.pem",
            **settings,
        ).ready()

    post.authority, post.port = trustme.CA(), free_port()
    post.authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    return post


def sign_up(server, name="zoe"):
    visitor, typed = Visitor(server), dict.fromkeys(["password1", "password2"], visitors.PASSWORD)
    assert (
        visitor.submit("/accounts/signup/", username=name, email=f"{name}@example.org", **typed).status == 302
    )
    return visitor


def next_link(inbox):
    wait_until(lambda: inbox)
    return re.search(r"http://golf\.lan(\S+)", inbox.pop(0).get_content())[1]


def query(data, statement):
    with closing(sqlite3.connect(data / "golf.sqlite3", timeout=PATIENCE)) as database, database:
        return database.execute(statement).fetchall()


def skip_the_wait(data):
    query(data, "UPDATE golfsite_job SET due_at = '2000-01-01', held_until = NULL")


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_mail_goes_only_to_a_server_that_is_trusted_and_waits_for_one(post, data, scheme):
    server = post(scheme, GOLF_EMAIL_FROM="Golf <golf@example.org>")
    with mail_server(scheme, post.port, trustme.CA()) as impostor:
        zoe = sign_up(server)
        wait_until(lambda: query(data, "SELECT 1 FROM golfsite_job WHERE fault LIKE 'No secure%'"))
    assert impostor == []
    with mail_server(scheme, post.port, post.authority) as inbox:
        skip_the_wait(data)
        wait_until(lambda: inbox)
        assert (inbox[0]["From"], inbox[0]["To"]) == ("Golf <golf@example.org>", "zoe@example.org")
        zoe.submit(next_link(inbox))
        (visitor := Visitor(server)).submit("/accounts/password/reset/", email="zoe@example.org")
        link = next_link(inbox)
    typed = dict.fromkeys(["password1", "password2"], "a new long drive")
    assert visitor.submit(visitor.request(link).headers["Location"], **typed).status == 302
    assert "zoe" in visitor.read("/accounts/")
    assert "zoe@" not in server.log()


def test_a_mail_server_that_hangs_holds_up_nobody_and_the_mail_outlasts_a_kill(post, data):
    with socket.create_server(("127.0.0.1", post.port)) as silent:
        server = post(GOLF_WORKERS=1)
        sign_up(server)
        silent.settimeout(PATIENCE)
        with silent.accept()[0]:
            sign_up(server, "bo").start().press(2)
            sign_up(server, "cy").submit("/accounts/delete/", password=visitors.PASSWORD)
            wait_until(lambda: not query(data, "SELECT 1 FROM golfsite_job WHERE task LIKE 'deleted%'"))
            server.kill()
    skip_the_wait(data)
    with mail_server("smtp+tls", post.port, post.authority) as inbox:
        post(), post()
        wait_until(lambda: not query(data, "SELECT 1 FROM golfsite_job WHERE task = 'confirm email'"))
    assert sorted(message["To"] for message in inbox) == ["bo@example.org", "zoe@example.org"]


def test_a_reminder_is_sent_and_the_press_does_not_wait_for_the_mail_server(post):
    with mail_server("smtp+tls", post.port, post.authority) as inbox:
        server = post()
        zoe, host = sign_up(server), Visitor(server)
        zoe.submit(next_link(inbox))
        zoe.submit("/accounts/reminders/")
        zoe.join(host.open_table("Ann"), "")
        inbox.taking.clear()
        host.deal()
        host.look()
        host.press(2)
        assert inbox == []
        inbox.taking.set()
        wait_until(lambda: inbox)
    (message,) = inbox
    assert (message["From"], message["Subject"]) == ("golf@golf.lan", "Your turn at Golf")
    assert f"http://golf.lan{zoe.table}" in message.get_content()
    stop = re.fullmatch(r"<http://golf\.lan(\S+)>", message["List-Unsubscribe"].strip())[1]
    with urlopen(f"http://127.0.0.1:{server.port}{stop}", message["List-Unsubscribe-Post"].encode()) as reply:
        assert reply.url.endswith(stop)
    assert "They are off" in zoe.read("/accounts/reminders/")

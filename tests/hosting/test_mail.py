"""Password resets and reminders through a real mail server, which insists on TLS and a password."""

import re
import socket
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from email import message_from_bytes, policy
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.hosting.servers import PATIENCE, free_port, wait_until
from tests.hosting.visitors import Visitor

PASSWORD = "p@ss/w:rd & more"
SITE = {"GOLF_PUBLIC_URL": "http://golf.lan", "GOLF_EMAIL_FROM": "Golf <golf@example.org>"}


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


def sign_up(server):
    typed = dict.fromkeys(["password1", "password2"], "a long walk spoiled")
    assert (
        Visitor(server).submit("/accounts/signup/", username="Zoë", email="zoe@example.org", **typed).status
        == 302
    )


def ask_for_reset(visitor):
    return visitor.submit("/accounts/password/reset/", email="zoe@example.org")


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_a_reset_goes_only_to_a_mail_server_that_is_trusted(launch, data, tmp_path, scheme):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    url = f"{scheme}://golf:{quote(PASSWORD, safe='')}@127.0.0.1:{port}"
    server = launch(data, GOLF_EMAIL_URL=url, SSL_CERT_FILE=tmp_path / "authority.pem", **SITE).ready()
    sign_up(server)
    visitor = Visitor(server)

    assert "could not be sent" in ask_for_reset(visitor).text
    with mail_server(scheme, port, trustme.CA()) as impostor:
        assert "could not be sent" in ask_for_reset(visitor).text
    assert impostor == []
    with mail_server(scheme, port, authority) as inbox:
        assert ask_for_reset(visitor).status == 302

    (message,) = inbox
    assert (message["From"], message["To"]) == (SITE["GOLF_EMAIL_FROM"], "zoe@example.org")
    link = re.search(r"http://golf\.lan(\S+)", message.get_content())[1]
    typed = dict.fromkeys(["password1", "password2"], "a new long drive")
    assert visitor.submit(visitor.request(link).headers["Location"], **typed).status == 302
    assert "Zoë" in visitor.read("/accounts/")
    assert "zoe@" not in server.log()


def test_a_mail_server_that_hangs_holds_up_no_match_and_no_sign_up(launch, data):
    with ThreadPoolExecutor(6) as pool, socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        server = launch(data, GOLF_EMAIL_URL=url, GOLF_WORKERS=1, **SITE).ready()
        sign_up(server)
        asking = [pool.submit(ask_for_reset, Visitor(server)) for _ in range(6)]
        silent.settimeout(PATIENCE)
        with silent.accept()[0]:
            Visitor(server).start().press(2).sign_up("Bo")
            assert not any(reply.done() for reply in asking)
    assert all("could not be sent" in reply.result().text for reply in asking)


def test_a_reminder_is_sent_and_the_press_does_not_wait_for_the_mail_server(launch, data, tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    url = f"smtp+tls://golf:{quote(PASSWORD, safe='')}@127.0.0.1:{port}"
    server = launch(data, GOLF_EMAIL_URL=url, SSL_CERT_FILE=tmp_path / "authority.pem", **SITE).ready()
    sign_up(server)
    zoe, host = Visitor(server), Visitor(server)
    zoe.submit("/accounts/login/", login="Zoë", password="a long walk spoiled")
    with mail_server("smtp+tls", port, authority) as inbox:
        zoe.submit("/accounts/reminders/")
        zoe.submit(re.search(r"http://golf\.lan(\S+)", inbox.pop().get_content())[1])
        zoe.join(host.open_table("Ann"), "")
        inbox.taking.clear()
        host.deal()
        host.look()
        host.press(2)
        assert inbox == []
        inbox.taking.set()
        wait_until(lambda: inbox)
    assert (inbox[0]["Subject"], f"http://golf.lan{zoe.table}" in inbox[0].get_content()) == (
        "Your turn at Golf",
        True,
    )

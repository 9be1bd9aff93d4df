"""Runs the examples in docs/hosting.md. Only their paths, ports and user are changed."""

import http.client
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest
import trustme

from tests.hosting.servers import GOLF, PATIENCE, environment, free_port, wait_until
from tests.hosting.visitors import Visitor, play_together

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
HOST = "golf.example.org"
NGINX = """daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
http {
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    include site.conf;
}"""


@pytest.fixture
def example(tmp_path, data):
    """Finds the example that holds some words. The settings file is in place."""
    places = {
        "/opt/golf/bin/golf": GOLF,
        "/var/lib/golf": data,
        "/etc/golf.env": tmp_path / "golf.env",
        f"/etc/letsencrypt/live/{HOST}": tmp_path,
        "sudo -u golf ": "",
    }

    def example(words):
        (found,) = (block for block in re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL) if words in block)
        for place, here in places.items():
            found = found.replace(place, str(here))
        return found

    (tmp_path / "golf.env").write_text(
        example("GOLF_PROXY_COUNT=1") + "GOLF_EMAIL_FROM=Golf <golf@example.org>\n"
    )
    return example


def run(line, tmp_path):
    return subprocess.run(
        ["sh", "-c", line],
        env=environment(tmp_path / "not here", {}),
        capture_output=True,
        text=True,
        check=True,
    ).stdout


def test_the_admin_line_acts_on_the_site_in_the_settings_file(example, tmp_path, data):
    line = example("check --deploy")
    assert "no issues" in run(line, tmp_path)
    run(line.replace("check --deploy", "backup"), tmp_path)
    (backup,) = (data / "backups").iterdir()
    assert (backup / "secret_key").read_text() == (data / "secret_key").read_text()
    assert not (tmp_path / "not here").exists()


@pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx")
def test_the_unit_serves_matches_and_streams_behind_nginx_which_logs_no_link(example, tmp_path, launch):
    command = shlex.split(re.search("ExecStart=(.*)", example("[Service]"))[1])
    server = launch(tmp_path / "not here", program=command).ready()
    authority, clear, secure = trustme.CA(), free_port(), free_port()
    certificate = authority.issue_cert(HOST, "127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "fullchain.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "privkey.pem")
    site = example("proxy_pass").replace(":8000", f":{server.port}")
    site = site.replace("listen 80", f"listen 127.0.0.1:{clear}").replace(
        "listen 443", f"listen 127.0.0.1:{secure}"
    )
    (tmp_path / "site.conf").write_text(site)
    (tmp_path / "nginx.conf").write_text(NGINX)
    authority.configure_trust(tls := ssl.create_default_context())

    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or listening(secure))
            visitor = Visitor(server, headers={"Host": HOST, "Origin": f"https://{HOST}"})
            visitor.connection = http.client.HTTPConnection("127.0.0.1", clear, PATIENCE)
            assert visitor.request("/stats/").headers["Location"] == f"https://{HOST}/stats/"
            friend = Visitor(server, headers=visitor.headers)
            for each in (visitor, friend):
                each.connection = http.client.HTTPSConnection(
                    "127.0.0.1", secure, timeout=PATIENCE, context=tls
                )
            visitor.start(holes=1).finish().sign_up("Zoë")
            friend.join(visitor.open_table("Zoë", holes=1), "Bo")
            visitor.deal()
            assert play_together([visitor, friend])["seats"] == ["Zoë", "Bo"]
            server.kill()
            assert visitor.request("/accounts/password/reset/key/1-a-secret/").status == 502
        finally:
            nginx.terminate()
    assert not any("a-secret" in log.read_text() for log in tmp_path.glob("*.log"))


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

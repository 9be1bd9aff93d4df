"""The `golf` command, from a host's side."""

import re
import shlex
import shutil
import socket
import sqlite3
import stat
import subprocess
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.record import read_record
from golfsite.cli import read_settings
from tests.hosting.servers import PATIENCE, environment, free_port, golf, wait_until
from tests.hosting.visitors import PASSWORD, Visitor

ROOT = Path(__file__).parents[2]
PUBLIC = "https://golf.example.org"


def complaint(result):
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    return line


def test_the_whole_site_is_served_as_soon_as_the_address_is_printed(server):
    assert server.greeting == f"Golf is at http://127.0.0.1:{server.port}/\n"
    visitor = Visitor(server).start("six", level="pro", opponents=3, holes=1).finish()
    assert len(read_record(visitor.record()).holes) == 1
    pages = ["/", "/six/rules/", "/stats/", "/leaderboard/", "/daily/", "/accounts/login/"]
    pages += ["/manifest.webmanifest", visitor.table, f"{visitor.table}scorecard/", f"{visitor.table}review/"]
    replies = {page: visitor.request(page) for page in pages}
    assert {page: reply.status for page, reply in replies.items()} == dict.fromkeys(pages, 200)
    linked = {path for reply in replies.values() for path in re.findall(r'"(/static/[^"]+)"', reply.text)}
    assert len(linked) > 10
    for path in linked:
        reply = visitor.request(path)
        assert (reply.status, "immutable" in reply.headers["Cache-Control"]) == (200, True), path
        assert path.endswith(".png") or len(reply.text) < 500 or reply.headers["Content-Encoding"] == "gzip"
    for language, word in {"es": "Hoyo", "fr": "Trou", "de": "Loch", "zh-hans": "洞", "en": "Hole"}.items():
        assert word in visitor.request(visitor.table, headers={"Accept-Language": language}).text
    assert server.log() == ""


@pytest.mark.parametrize("name", [".", "secret_key", "golf.sqlite3"])
def test_the_secret_key_and_the_database_are_private(first_start, name):
    assert not (first_start / name).stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def test_the_first_start_says_how_to_become_staff_until_somebody_is(launch, data):
    server = launch(data).ready()
    assert "/admin/" in server.process.stdout.readline()
    command = shlex.split(server.process.stdout.readline())
    typed = {"DJANGO_SUPERUSER_USERNAME": "Pat", "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    subprocess.run(
        [*command, "--noinput", "--email=p@example.org"],
        env=environment(data / "elsewhere", typed),
        check=True,
    )
    (host := Visitor(server)).submit("/accounts/login/", login="pat", password=PASSWORD)
    wait_until(lambda: "-daily" in host.read("/admin/"))

    again = launch(data).ready()
    again.process.terminate()
    assert (again.process.wait(PATIENCE), again.process.stdout.read()) == (0, "")


def test_a_checkout_as_the_data_folder_loses_nothing(launch, new_folder):
    folder = new_folder("checkout")
    shutil.copytree(ROOT / "static", folder / "static")
    (stamp := folder / "golf-static" / "made-by-golf").unlink()
    theirs = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    assert "the site did not make" in complaint(golf(folder, "--port", free_port()))
    assert theirs == {path: path.read_bytes() for path in theirs}

    shutil.rmtree(stamp.parent)
    launch(folder).ready()
    assert all(path.read_bytes() == theirs[path] for path in theirs if stamp.parent not in path.parents)


def test_the_data_folder_cannot_be_one_that_is_served():
    assert "anyone may download" in complaint(golf(ROOT / "static" / "data"))
    assert not (ROOT / "static" / "data").exists()


def test_a_database_from_a_later_release_is_refused_in_one_line(server, tmp_path):
    with closing(sqlite3.connect(server.data / "golf.sqlite3")) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'play', '0999_later', '2031-01-01')")
        database.commit()
        database.execute("VACUUM INTO ?", [str(tmp_path / "golf.sqlite3")])
    assert Visitor(server).request("/healthz").status == 503
    server.kill()
    for words in (["--port", free_port()], *(["manage", each] for each in ("migrate", "clean_up"))):
        assert "later release than" in complaint(golf(server.data, *words))
    assert "play.0999_later" in complaint(golf(server.data, "manage", "restore", tmp_path))


def test_servers_that_start_together_share_one_migration_and_one_key(launch, new_folder):
    folder = new_folder("shared")
    first, second = launch(folder), launch(folder)
    visitor = Visitor(first.ready()).start().press()
    visitor.go_to(second.ready())
    assert visitor.finds_table_unchanged()
    with closing(sqlite3.connect(folder / "golf.sqlite3")) as database:
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    assert len(applied) == len(set(applied))


def test_a_busy_port_is_named_even_when_its_owner_would_share_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use" in complaint(golf(tmp_path, "--port", port))


@pytest.mark.parametrize("port", ["0", "65536", "-1", "eighty"])
def test_a_bad_port_is_named(tmp_path, port):
    assert "--port" in complaint(golf(tmp_path, "--port", port))


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"GOLF_DATA_DIR: cannot use {tmp_path}/file/golf" in complaint(golf(tmp_path / "file" / "golf"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GOLF_WORKERS", "many"),
        ("GOLF_SECRET_KEY", "hunter2"),
        ("GOLF_PUBLIC_URL", "golf.example.org"),
        ("GOLF_PUBLIC_URL", "https://example.org/golf/"),
        ("GOLF_EMAIL_URL", "smtp://golf:hunter2@localhost"),
        ("GOLF_EMAIL_FROM", "Golf Club, Leeds <golf@example.org>"),
        ("GOLF_DATA_DIR", "~nobody-at-all/golf"),
        ("DATABASE_URL", "mysql://golf:hunter2@localhost/golf"),
    ],
)
def test_a_bad_setting_is_named_without_its_secrets(tmp_path, name, value):
    line = complaint(golf(tmp_path, **{name: value}))
    assert name in line
    assert "hunter2" not in line


def test_a_database_that_does_not_answer_is_named_without_its_password(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://golf:hunter2@127.0.0.1:{deaf.getsockname()[1]}/golf"
        line = complaint(golf(tmp_path, "--port", free_port(), DATABASE_URL=url))
    assert "DATABASE_URL" in line
    assert "hunter2" not in line


def test_another_secret_key_is_refused_until_it_is_adopted(launch, data):
    other = {"GOLF_SECRET_KEY": "0123456789" * 5}
    assert "another secret key" in complaint(golf(data, "--port", free_port(), **other))
    assert golf(data, "manage", "adopt_secret_key", **other).returncode == 0
    launch(data, **other).ready()


def test_the_deployment_check_is_clean_given_a_public_address(data):
    result = golf(data, "manage", "check", "--deploy", "--fail-level", "DEBUG", GOLF_PUBLIC_URL=PUBLIC)
    assert result.stdout + result.stderr == "System check identified no issues (2 silenced).\n"


def test_a_match_is_played_through_an_https_proxy(launch, data):
    server = launch(data, GOLF_PUBLIC_URL=f"{PUBLIC}:443/", GOLF_PROXY_COUNT=1).ready()
    forwarded = {"Host": "golf.example.org", "X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https"}
    visitor = Visitor(server, headers=forwarded | {"Origin": PUBLIC})
    started = visitor.submit("/six/")
    assert "Secure" in started.headers["Set-Cookie"]
    assert started.headers["Strict-Transport-Security"] == "max-age=15552000"
    visitor.start().press(3)
    in_clear = visitor.request("/stats/", headers={"X-Forwarded-Proto": "http"})
    assert (in_clear.status, in_clear.headers["Location"]) == (301, f"{PUBLIC}/stats/")
    assert Visitor(server).request("/healthz").status == 200


def test_hsts_covers_subdomains_only_if_asked(launch, data):
    server = launch(data, GOLF_PUBLIC_URL=PUBLIC, GOLF_HSTS_SUBDOMAINS=1).ready()
    assert Visitor(server).request("/").headers["Strict-Transport-Security"].endswith("; includeSubDomains")


def test_hsts_is_withdrawn_at_zero_seconds_and_each_installation_names_its_own_cookie(
    launch, server, new_folder
):
    other = launch(new_folder("other"), GOLF_PUBLIC_URL=PUBLIC, GOLF_HSTS_SECONDS=0).ready()
    visitor = Visitor(server).start()
    table = visitor.table
    visitor.go_to(other)
    visitor.headers = {"Origin": PUBLIC}
    assert visitor.submit("/six/").headers["Strict-Transport-Security"] == "max-age=0"
    visitor.go_to(server)
    assert visitor.request(table).status == 200


def test_the_version_is_shown(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert golf(tmp_path, "--version").stdout == f"golf {version}\n"
    assert version != "1.0.0"


@pytest.mark.parametrize(
    ("saved", "fault"),
    [
        (None, "cannot read"),
        (b"GOLF_WORKERS=2\nDATABASE_URL postgres://golf:hunter2@localhost/golf\n", "line 2 of"),
        (b'GOLF_EMAIL_FROM="Golf\n', "line 1 of"),
        (b"DATABASE_URL\n", "line 1 of"),
        ("GOLF_WORKERS=2\n".encode("utf-16"), "must be saved as UTF-8"),
    ],
)
def test_a_settings_file_that_cannot_be_understood_stops_the_command(tmp_path, saved, fault):
    if saved:
        (tmp_path / "golf.env").write_bytes(saved)
    line = complaint(golf(tmp_path, "--env-file", tmp_path / "golf.env", "manage", "check"))
    assert fault in line
    assert "hunter2" not in line


def test_a_settings_file_is_read_as_it_is_typed(tmp_path):
    typed = {
        "DATABASE_URL": "postgres://golf:p$HOME${x}#1@localhost/golf?sslmode=require&application_name=golf",
        "GOLF_EMAIL_FROM": "Zoë's Golf <golf@example.org>",
    }
    lines = ["# The site", "", *(f"{name}={value}" for name, value in typed.items()), 'GOLF_WORKERS = "3" ']
    (tmp_path / "golf.env").write_text("\r\n".join(lines), encoding="utf-8-sig")
    assert read_settings(tmp_path / "golf.env") == typed | {"GOLF_WORKERS": "3"}

"""Several servers on one PostgreSQL. Skipped unless DATABASE_URL names a server to make databases on."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
from aiosmtpd.controller import Controller

from games.engine.record import read_record
from tests.hosting.servers import administer, free_port, golf, wait_until
from tests.hosting.tables import sit_together
from tests.hosting.visitors import Visitor, play_together

KEY = "0123456789" * 5


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.extend(envelope.rcpt_tos)
        return "250 OK"


def test_a_match_is_played_alternately_through_two_servers_that_started_together(
    postgres, launch, new_folder
):
    servers = [launch(new_folder(name), DATABASE_URL=postgres, GOLF_SECRET_KEY=KEY) for name in "ab"]
    for server in servers:
        server.ready()
    visitor, turns = Visitor(servers[0]).start("nine", holes=3), itertools.cycle(servers)
    while visitor.felt.moves:
        visitor.go_to(next(turns))
        visitor.press_until_answered()
    assert len(read_record(visitor.record()).holes) == 3
    assert [server.log() for server in servers] == ["", ""]

    stranger = golf(new_folder("c"), "--port", free_port(), DATABASE_URL=postgres)
    assert "another secret key" in stranger.stderr


def test_two_servers_send_each_mail_once(postgres, launch, new_folder):
    mail = Controller(Inbox(), "127.0.0.1", port := free_port())
    site = {"GOLF_PUBLIC_URL": "http://golf.lan", "GOLF_EMAIL_URL": f"smtp://127.0.0.1:{port}"}
    servers = [launch(new_folder(name), DATABASE_URL=postgres, GOLF_SECRET_KEY=KEY, **site) for name in "ab"]
    for server in servers:
        server.ready()
        assert "pg_dump" in [server.process.stdout.readline() for _ in range(3)][-1]
    many = """INSERT INTO accounts_user
        (username, folded_name, email, password, is_superuser, is_staff, is_active, date_joined)
        SELECT n, n, n || '@example.org', '', false, false, true, now() FROM generate_series(1, 100) AS n;
        INSERT INTO golfsite_job (task, about, due_at, held_by, failures, fault)
        SELECT 'confirm email', id, now(), '', 0, '' FROM accounts_user"""
    left = "SELECT 1 FROM golfsite_job WHERE task = 'confirm email'"
    mail.start()
    try:
        with psycopg.connect(postgres, autocommit=True) as database:
            database.execute(many)
            wait_until(lambda: not database.execute(left).fetchall())
    finally:
        mail.stop()
    assert sorted(mail.handler) == sorted(f"{number}@example.org" for number in range(1, 101))


def test_friends_on_two_servers_play_a_match_and_hear_again_after_the_database_drops_them(
    postgres, launch, new_folder
):
    servers = [launch(new_folder(name), DATABASE_URL=postgres, GOLF_SECRET_KEY=KEY) for name in "ab"]
    players = sit_together([server.ready() for server in servers], 3, holes=2, variant="nine")
    with players[1].stream() as stream:
        name = urlsplit(postgres).path[1:]
        administer(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        assert set(stream) <= {"news"}, "it ends, so that the page asks again"
    assert len(read_record(play_together(players)).holes) == 2


def test_tables_hear_again_when_the_roll_call_is_first_to_lose_the_connection(postgres, launch, data):
    server = launch(data, DATABASE_URL=postgres, GOLF_WORKERS=1).ready()
    players = sit_together([server], 2, holes=1, variant="nine")
    reset_it = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '%SKIP LOCKED%'"""
    with players[1].stream() as stream:
        with psycopg.connect(postgres) as holder, psycopg.connect(postgres, autocommit=True) as watcher:
            holder.execute("LOCK play_seat IN EXCLUSIVE MODE")
            wait_until(lambda: watcher.execute(reset_it).fetchall())
        assert set(stream) <= {"news"}, "it ends, so that the page asks again"
    assert "Tables are not being told of changes" in server.log()
    assert len(read_record(play_together(players)).holes) == 1


def test_with_the_database_down_a_press_is_told_to_try_again_and_works_later(postgres, launch, data):
    server, name = launch(data, DATABASE_URL=postgres).ready(), urlsplit(postgres).path[1:]
    visitor = Visitor(server).start("nine").press(2)

    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    administer(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
    for reply in (visitor.try_press("draw"), visitor.request("/"), Visitor(server).request("/healthz")):
        assert (reply.status, "try again" in reply.text) == (503, True)

    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert visitor.finds_table_unchanged()
    assert visitor.try_press("draw").status == 200
    assert len(server.log().splitlines()) == 3


def test_a_row_lock_refuses_its_player_and_holds_up_nobody_else(postgres, launch, data):
    server = launch(data, DATABASE_URL=postgres, GOLF_WORKERS=1, GOLF_THREADS=2).ready()
    player = Visitor(server).start("nine")
    with psycopg.connect(postgres) as elsewhere, ThreadPoolExecutor(8) as pool:
        elsewhere.execute("SELECT 1 FROM play_storedmatch FOR UPDATE")
        other = Visitor(server).start("nine")
        presses = [pool.submit(player.another_tab(server).try_press, "draw") for _ in range(8)]
        other.press(6)
        assert not all(press.done() for press in presses)
        assert {press.result().status for press in presses} == {503}
    assert player.try_press("draw").status == 200


def test_bursts_of_requests_share_the_same_few_connections(postgres, launch, data):
    server, seen = launch(data, DATABASE_URL=postgres, GOLF_WORKERS=2, GOLF_THREADS=2).ready(), set()
    others = (
        "SELECT pid FROM pg_stat_activity WHERE usename = user AND datname = %s AND pid != pg_backend_pid()"
    )
    chores_done = "SELECT bool_and(due_at > now()) FROM golfsite_job"
    visitors = [Visitor(server).start() for _ in range(20)]
    with psycopg.connect(postgres, autocommit=True) as watcher, ThreadPoolExecutor(20) as pool:
        wait_until(lambda: watcher.execute(chores_done).fetchone() == (True,))
        for _ in range(3):
            for visitor in visitors:
                visitor.go_to(server)
            list(pool.map(lambda visitor: visitor.press(2), visitors))
            seen |= set(watcher.execute(others, [urlsplit(postgres).path[1:]]))
    assert 0 < len(seen) <= 2 * (2 + 1), "each worker has its threads and its timekeeper"


def test_a_site_moves_from_sqlite_with_its_players_matches_and_boards(postgres, launch, server):
    guest, player = Visitor(server).start().press(3), Visitor(server, seed=1)
    player.sign_up("Zoë")
    record = player.start("nine").finish().record()
    pages = ["/leaderboard/?variant=nine", "/stats/", "/matches/", f"{player.table}review/"]
    before = [player.read(page) for page in pages]
    assert "Zoë" in before[0]

    def move():
        return golf(server.data, "manage", "move_to_postgres", DATABASE_URL=postgres)

    assert "Stop the server" in move().stderr
    server.kill()
    assert move().stdout.startswith("Moved")
    assert "already has players" in move().stderr

    moved = launch(server.data, DATABASE_URL=postgres).ready()
    for visitor in (guest, player):
        visitor.go_to(moved)
    assert guest.finds_table_unchanged()
    assert player.record() == record
    assert [player.read(page) for page in pages] == before
    Visitor(moved).start(holes=1).finish().sign_up("Newcomer")

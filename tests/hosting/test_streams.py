"""The streams of the real server."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from games.engine.record import read_record
from games.play.changes import NEWS, TABLE, Following, Topic
from golfsite.hosting.streams import BEAT, STREAMS_PER_VISITOR, Stream
from tests.hosting.club import ClubNight
from tests.hosting.servers import PATIENCE, golf, wait_until
from tests.hosting.tables import Tables, sit_together
from tests.hosting.visitors import Visitor, play_together
from tests.playing import source


def test_every_seat_and_a_watcher_hear_of_each_change_whichever_worker_made_it(server):
    ann, bo, cy = players = sit_together([server], 3, holes=1)
    record = play_together(players, watcher=Visitor(server), link=ann.link)
    assert read_record(record).seats == ("Host", "Friend 1", "Friend 2")
    with bo.stream() as stream:
        cy.request(f"{cy.table}react/", cy.form_for("none") | {"reaction": "good game"})
        assert next(stream) == "news"
    assert server.log() == ""


def test_changes_that_come_together_keep_both_the_news_and_the_latest_revision():
    stream = Stream(Following(Topic(TABLE, 1), ()))
    for what in (NEWS, "3", BEAT, NEWS, "4", BEAT):
        stream.tell(what)
    assert stream.take_events() == b"data: news\n\ndata: 4\n\nevent: beat\ndata: \n\n"
    assert stream.take_events() == b""


def test_an_open_stream_keeps_its_person_present_and_the_table_is_told_when_it_closes(server):
    ann, bo = sit_together([server], 2)
    with ann.stream() as stream:
        bo.stream().close()
        while "Away" not in source(ann.request(ann.table, headers={"HX-Request": "true"})):
            assert next(stream) == "news"
        assert "Away" not in source(bo.request(bo.table))
        assert next(stream) == "news"


def test_a_stream_that_is_never_asked_for_again_ends_and_its_person_is_away(server):
    """As when a phone loses its signal, which closes nothing."""
    ann, bo = sit_together([server], 2)
    with bo.stream() as lost:
        assert lost.response.read().endswith(b"retry: 50\n\n")
        ann.go_to(server)  # her idle connection has been closed
        assert "Away" not in source(ann.request(ann.table))
        wait_until(lambda: time.sleep(1) or "Away" in source(ann.request(ann.table)))


def test_past_either_limit_a_stream_ends_after_its_first_event_so_the_page_polls(launch, data):
    server = launch(data, GOLF_WORKERS=1, GOLF_STREAMS=STREAMS_PER_VISITOR + 1).ready()
    ann, bo = sit_together([server], 2)
    with ExitStack() as held:
        for visitor, count in ((ann, STREAMS_PER_VISITOR), (bo, 1)):
            streams = [held.enter_context(visitor.stream()) for _ in range(count)]
            assert visitor.request(f"{visitor.table}changes/").text == "retry: 3000\ndata: news\n\n"
        ann.look()
        ann.press()
        streams[0].wait_for(ann.felt.revision)

    def has_room():
        with ann.stream() as stream:
            return "Content-Length" not in stream.headers

    wait_until(has_room)


def test_open_streams_do_not_hold_up_a_server_that_is_stopping(server):
    with sit_together([server], 2)[0].stream() as stream:
        server.process.terminate()
        assert list(stream) == []
    assert (server.process.wait(PATIENCE), server.log()) == (0, "")


def test_tables_keep_every_answered_move_through_a_kill_and_catch_up_by_themselves(server):
    tables = Tables(server, count=3, pause=0.05)

    def kill_in_the_middle():
        wait_until(lambda: len(tables.delays) > 30)
        server.kill()
        server.launch().ready()
        so_far = len(tables.delays)
        wait_until(lambda: len(tables.delays) > so_far + 30)

    with ThreadPoolExecutor() as thread:  # after a browser test, Playwright's event loop has this one
        thread.submit(asyncio.run, tables.play_during(kill_in_the_middle)).result()
    assert golf(server.data, "manage", "replay_matches").returncode == 0


def test_screens_are_told_of_every_hole_of_an_event_and_of_what_its_organiser_does(server):
    night = ClubNight(server, entrants=4, screens=2, pause=0.01, holes=2)
    with ThreadPoolExecutor() as thread:
        assert len(thread.submit(asyncio.run, night.play()).result()) == 4 * 2 * 2
    organiser, ann = Visitor(server), Visitor(server)
    event = organiser.submit("/events/", title="Cup").headers["Location"]

    def on_ann(page, **form):
        seat = re.search(r'href="(\d+)/rename/', organiser.request(f"{event}players/").text)[1]
        organiser.submit(f"{event}players/{seat}/{page}/", **form)

    for change in (
        lambda: ann.join(event, "Ann"),
        lambda: ann.submit(f"{ann.table}give-up/"),
        lambda: on_ann("rename", name="Anne"),
        lambda: on_ann("remove"),
        lambda: organiser.submit(f"{event}next/"),
        lambda: organiser.submit(f"{event}close/"),
    ):
        with Visitor(server).stream(event) as stream:
            change()
            assert next(stream) == "news"
    assert server.log() == ""

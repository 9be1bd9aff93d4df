import argparse
import io
import json
import subprocess
import sys
from functools import cache, partial

import pytest

from games.bots.commands import add_commands
from games.bots.duel import play_match
from games.bots.levels import Level, choose
from games.bots.pro.net import load
from games.bots.protocol import LONGEST_LINE, read_view
from games.bots.review import review_hole
from games.engine.cards import RANKS
from games.engine.record import positions, write_record
from games.engine.variants import NINE, SIX
from tests.bots.samples import holding, human_positions, protocol_view, to_move

VIEW = protocol_view(holding("Q", "Q ? ? / ? 4 ?", "K 7 ? / ? ? ?", discard="9"))


def golf(*words):
    parser = argparse.ArgumentParser(prog="golf")
    add_commands(parser.add_subparsers())
    arguments = parser.parse_args(map(str, words))
    arguments.run(arguments)


def refusal(*words):
    """The message of a command that exits with one, which Python prints and counts as a failure."""
    with pytest.raises(SystemExit) as stop:
        golf(*words)
    assert "\n" not in stop.value.code
    return stop.value.code


@pytest.fixture
def type_in(monkeypatch):
    return lambda lines: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))


@cache
def record():
    return play_match(SIX, [partial(choose, Level.CASUAL), partial(choose, Level.CLUB)], "1", length=2)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "match.json"
    path.write_text(json.dumps(write_record(record())))
    return path


@pytest.mark.parametrize("level", Level)
@pytest.mark.slow
def test_the_bot_answers_each_line_with_the_move_that_the_site_would_play(level, type_in, capsys):
    views = [to_move(hole) for table in ((SIX, 3), (NINE, 2)) for hole in human_positions(*table)[:120]]
    type_in("".join(json.dumps(protocol_view(seen)) + "\r\n" for seen in views).encode())
    golf("bot", "--level", level)
    assert capsys.readouterr().out.splitlines() == [str(choose(level, seen)) for seen in views]


def test_the_bot_answers_at_once_without_django_and_stops_at_a_malformed_line():
    script = (
        "import argparse, sys; sys.modules['django'] = None; from games.bots.commands import add_commands;"
        "parser = argparse.ArgumentParser(); add_commands(parser.add_subparsers());"
        "arguments = parser.parse_args(); arguments.run(arguments)"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script, "bot", "--level", "pro"], text=True, **pipes) as bot:
        print(json.dumps(VIEW), file=bot.stdin, flush=True)
        assert bot.stdout.readline() == "swap 3\n"
        assert bot.communicate("{oops\n") == ("", "golf bot: line 2: this is not JSON\n")
    assert bot.returncode == 1


def test_a_view_may_have_a_byte_order_mark_and_unknown_keys_and_leave_out_its_nulls():
    seen = to_move(human_positions(NINE, 2)[0])
    written = {key: value for key, value in protocol_view(seen).items() if value is not None}
    assert not {"held", "source", "out"} & written.keys()
    line = json.dumps(written | {"weather": float("nan"), "\ud800": 1}).encode("utf-8-sig")
    assert protocol_view(read_view(line)) == protocol_view(seen)


@pytest.mark.slow
def test_only_the_bot_loads_pydantic():
    script = (
        "import sys; sys.modules['pydantic'] = None; import golfsite.cli, golfsite.wsgi, golfsite.urls;"
        "import games.bots.puzzles"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("line", [b"\n", b"\xff\xfe\xfd", b"[]", b"null", b"{}", b"[" * 100_000])
def test_a_line_that_is_no_view_is_refused(line, type_in):
    type_in(line)
    assert refusal("bot").startswith("golf bot: line 1: ")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"variant": "five"}, "'variant'"),
        ({"phase": "over"}, "'phase'"),
        ({"seat": 2}, "'seat'"),
        ({"seat": True}, "'seat'"),
        ({"stock": 1.0}, "'stock'"),
        ({"out": 2}, "'out'"),
        ({"held": "X"}, "'held' has a joker"),
        ({"rules": None}, "'rules'"),
        ({"totals": [0, False]}, "'totals'[1]"),
        ({"grids": VIEW["grids"][:1]}, "'grids'"),
        ({"grids": [["Q"], ["K"]]}, "'grids'"),
        ({"grids": [list("QA2345"), VIEW["grids"][1]]}, "gone out"),
        ({"discards": []}, "'discards'"),
        ({"discards": ["10"]}, "'discards'"),
        ({"discards": ["Q"] * 3}, "more cards than the deck"),
        ({"held": None}, "'held'"),
        ({"source": "sleeve"}, "'source'"),
        ({"turns": -1}, "'turns'"),
        ({"legal": ["draw"]}, "'legal'"),
        ({"totals": [0]}, "'totals'"),
        ({"holes_left": "8"}, "'holes_left'"),
    ],
)
def test_a_view_that_cannot_be_played_is_refused_by_name(change, words, type_in):
    type_in(json.dumps(VIEW | change).encode())
    assert words in refusal("bot", "--level", "pro")


def test_review_prints_each_seats_points_lost(saved, capsys):
    golf("review", saved, saved, "--json")
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    lost = [sum(review_hole(hole).strokes_lost(seat) for hole in record().holes) for seat in (0, 1)]
    assert first == second
    assert first["seats"] == [
        {"name": name, "strokes_lost": pytest.approx(strokes)}
        for name, strokes in zip(record().seats, lost, strict=True)
    ]
    golf("review", saved)
    assert f"Seat 1: scored {record().totals[0]}, points lost " in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "Ñ"])
def test_review_reads_files_as_editors_save_them(saved, encoding, name, capsys):
    written = write_record(record()) | {"seats": [name, "Mina"]}
    saved.write_bytes(
        json.dumps(written, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    )
    golf("review", saved, "--json")
    assert json.loads(capsys.readouterr().out)["seats"][0]["name"] == name


def test_review_escapes_a_name_that_its_output_cannot_encode(saved, monkeypatch):
    saved.write_text(json.dumps(write_record(record()) | {"seats": ["Zoë", "美"]}))
    monkeypatch.setattr(
        sys, "stdout", io.TextIOWrapper(printed := io.BytesIO(), "cp1252", write_through=True)
    )
    golf("review", saved)
    assert [line.split(b":")[0] for line in printed.getvalue().splitlines()[1:]] == [
        b"  Zo\xeb",
        b"  \\u7f8e",
    ]


def test_review_prints_any_emoji_and_escapes_what_could_steer_a_terminal(saved, capsys):
    for names, shown in (
        (["👩\u200d🎨", "Zoe\xa0\U0001fa77"],) * 2,
        (["\x1b[2J", "a\u202eb"], ["'\\x1b[2J'", "'a\\u202eb'"]),
    ):
        saved.write_text(json.dumps(write_record(record()) | {"seats": names}))
        golf("review", saved)
        assert [line[2:].split(":")[0] for line in capsys.readouterr().out.splitlines()[1:]] == shown


def test_review_charges_nobody_for_the_stand_ins_moves(saved, capsys):
    written = write_record(record())
    for hole, played in zip(written["holes"], record().holes, strict=True):
        hole["stand_in"] = [move for move, at in enumerate(positions(played)[:-1]) if at.seat == 0]
    golf("review", saved, "--json")
    saved.write_text(json.dumps(written))
    golf("review", saved, "--json")
    before, after = (json.loads(line)["seats"] for line in capsys.readouterr().out.splitlines())
    assert (before[0]["strokes_lost"] > 0, after[0]["strokes_lost"], after[1]) == (True, 0, before[1])


def changed(hole=(), **keys):
    written = write_record(record()) | keys
    written["holes"][1].update(hole)
    return json.dumps(written)


def with_an_illegal_move():
    written = write_record(record())
    written["holes"][1]["moves"][4] = "swap 0"
    return json.dumps(written)


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        *((partial(changed, format=bad), "'format' must be 1 or 2") for bad in (True, "1", [1], None)),
        *(
            (partial(changed, {"stand_in": bad}), "hole 2: 'stand_in' must")
            for bad in (3, [True], [-1], [9999], ["0"], [[0]])
        ),
        (with_an_illegal_move, "hole 2, move 5: 'swap 0' cannot be played now"),
        (lambda: '{"format": 1,\n oops', "not JSON at line 2"),
        (lambda: "[" * 100_000, "not JSON"),
        (lambda: " " * 1_100_000, "larger than 1 MB"),
        (None, "No such file"),
    ],
)
def test_review_names_a_bad_file_and_still_reviews_the_rest(saved, contents, words, capsys):
    bad = saved.with_name("bad.json")
    if contents:
        bad.write_text(contents())
    with pytest.raises(SystemExit, match="1"):
        golf("review", bad, saved, "--json")
    out, err = capsys.readouterr()
    assert err.startswith(f"golf review: {bad}: ")
    assert words in err
    assert (out.count("\n"), err.count("\n")) == (1, 1)


def test_a_level_draws_a_duel_with_itself_because_the_seats_are_swapped(capsys):
    golf("duel", "club", "club", "--matches", 4)
    assert capsys.readouterr().out.startswith("club won 50.0% ± 0.0% of 4 matches against club")


def test_a_table_that_does_not_exist_is_refused():
    assert "--seats 7" in refusal("duel", "pro", "club", "--variant", "nine", "--seats", 7)
    assert "'lines' is not a rule of 'six'" in refusal("duel", "pro", "club", "--rules", '{"lines": "rows"}')


def test_a_duel_takes_house_rules(capsys):
    golf("duel", "club", "casual", "--matches", 4, "--rules", json.dumps({"points": dict.fromkeys(RANKS, 0)}))
    assert "with 0.00 points a hole to 0.00" in capsys.readouterr().out


@pytest.mark.slow
def test_train_picks_the_net_that_serves_the_rules(tmp_path):
    pytest.importorskip("tqdm")
    golf("train", tmp_path, "--variant", "nine", "--rules", '{"lines": "rows"}', "--holes", 2)
    assert [path.name for path in tmp_path.iterdir()] == ["crossing-lines.npz"]


def test_train_writes_weights_that_load(tmp_path):
    pytest.importorskip("tqdm")
    golf("train", tmp_path, "--variant", "six", "--seats", 3, "--holes", 10)
    assert len(load(tmp_path / "six-3.npz").last_bias) == 6


def test_the_bot_refuses_an_endless_line_without_reading_on(monkeypatch):
    class Endless(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            self.given += len(buffer)
            assert self.given < 2 * LONGEST_LINE
            buffer[:] = b" " * len(buffer)
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    assert refusal("bot") == "golf bot: line 1: it is longer than 1 MB, which no view is"

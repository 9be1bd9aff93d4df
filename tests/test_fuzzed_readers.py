"""Whatever a reader is given, it answers with something playable or with its own one-line error.

GOLF_FUZZ_TIMES=100 tries a hundred times as many inputs.
"""

import json
import os
from contextlib import contextmanager
from math import isfinite
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.bots.levels import Level, choose
from games.bots.protocol import ProtocolError, read_view
from games.bots.record_files import read_record_file
from games.bots.review import review_hole, strokes_lost
from games.engine.cards import ALL_RANKS
from games.engine.house_rules import (
    RULES,
    HouseRuleError,
    choices,
    house_rules,
    read_house_rules,
    rules_for,
    with_house_rules,
    write_house_rules,
)
from games.engine.moves import Phase, Source, moves_for
from games.engine.record import Record, RecordError, read_record, write_record
from games.engine.variants import SEATS, SIX, VARIANTS
from games.lobby.rule_forms import read_rules
from games.words.names import COMPUTER_NAMES
from tests.bots.samples import protocol_view, to_move
from tests.positions import position, random_hole

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")  # numpy only warns of a division by 0


def fuzz(examples):
    return settings(
        max_examples=examples * int(os.environ.get("GOLF_FUZZ_TIMES", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


# Anything at all, and the words and numbers that mean something somewhere

WORDS = [*VARIANTS, *RULES, *Phase, *Source, *ALL_RANKS, "KS", "XR", "draw", "swap 8", "discard 0", "top row"]
AWKWARD = ["", " ", "\n", "\0", "\ud800", "\ufeff", "٣", "1e3", "true", "null", "9" * 5000]
TEXT = st.sampled_from([*map(str, WORDS), *AWKWARD]) | st.text(max_size=8)
SCALARS = st.none() | st.booleans() | st.integers(-6, 26) | st.integers() | st.floats() | TEXT
JSON = SCALARS | st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32-be", "cp1252"])


# What is valid

GAMES = st.sampled_from(list(VARIANTS.values()))
SEEDS = st.integers(0, 2**32).map(Random)


def settings_of(game, name):
    values = st.sampled_from(list(choices(game, name)))
    if name != "points":
        return values
    every_rank_alike = values.map(lambda points: dict.fromkeys(ALL_RANKS, points))
    return st.dictionaries(st.sampled_from(ALL_RANKS), values) | every_rank_alike


def variants_of(game):
    rules = st.fixed_dictionaries({}, optional={name: settings_of(game, name) for name in rules_for(game)})
    return rules.map(lambda written: with_house_rules(game, written))


ANY_VARIANT = st.one_of(*map(variants_of, VARIANTS.values()))
RULE_SETS = ANY_VARIANT.map(house_rules)


@st.composite
def records(draw):
    variant, seats, rng = draw(ANY_VARIANT), draw(st.sampled_from(SEATS)), draw(SEEDS)
    holes = [random_hole(variant, seats, rng, number + 1)[-1] for number in range(draw(st.integers(1, 2)))]
    return write_record(Record(variant, ("You", *COMPUTER_NAMES)[:seats], tuple(holes)))


@st.composite
def played_views(draw):
    variant, seats, rng = draw(ANY_VARIANT), draw(st.sampled_from(SEATS)), draw(SEEDS)
    return protocol_view(to_move(rng.choice(random_hole(variant, seats, rng)[:-1])))


@st.composite
def invented_views(draw):
    """The cards add up, but no play need lead there: the stock may be empty, and anyone may be out."""
    variant, seats = draw(ANY_VARIANT), draw(st.sampled_from(SEATS))
    deck = [card.rank for card in variant.deck_for(seats)]  # unshuffled, it is full of matches
    if draw(st.booleans()):
        draw(SEEDS).shuffle(deck)
    face_down = [draw(st.sets(st.integers(0, variant.slots - 1))) for _ in range(seats)]
    seat, phase = (
        draw(st.integers(0, seats - 1)),
        draw(st.sampled_from([Phase.PLACE, Phase.DRAW, Phase.SETUP])),
    )
    own = face_down[seat] = face_down[seat] or range(variant.slots)
    dealt = [[deck.pop() for _ in range(variant.slots)] for _ in range(seats)]
    source = draw(st.sampled_from(Source)) if phase is Phase.PLACE else None
    held = source and deck.pop()
    counts = st.sampled_from([0, 1, 48, 49, 999_999]) | st.integers(0, 60)
    totals = st.sampled_from([-1_000_000, 999_999]) | st.integers(-50, 550)
    out, history = draw(st.none() | st.integers(0, seats - 1)), []
    for owner, down in enumerate(face_down if variant.played_face_down else ()):
        face_down[owner] = set(down) - set(variant.looked_at if owner == seat else ())
        history += [
            {"seat": owner, "source": "discard", "slot": slot, "discarded": draw(st.sampled_from(ALL_RANKS))}
            for slot in set(range(variant.slots)) - face_down[owner]
        ]
    return {
        "variant": variant.key,
        "rules": house_rules(variant),
        "phase": phase,
        "seat": seat,
        "grids": [
            [None if slot in down else rank for slot, rank in enumerate(grid)]
            for grid, down in zip(dealt, face_down, strict=True)
        ],
        "discards": deck[: draw(st.sampled_from([1, 0, len(deck)]) | st.integers(1, len(deck)))],
        "stock": draw(counts),
        "held": held,
        "source": source,
        "out": out,
        "turns": draw(counts),
        "legal": [str(move) for move in moves_for(variant, phase, source, sorted(own), out)],
        "totals": [draw(totals) for _ in range(seats)],
        "holes_left": draw(counts),
        "history": history,
    }


# What is nearly valid


@st.composite
def mutated(draw, valid):
    """With one part, at any depth, replaced, removed, repeated or copied from its neighbour."""
    whole = json.loads(json.dumps(draw(valid)))
    parent, key = None, None
    part = whole
    while part and isinstance(part, dict | list) and (parent is None or draw(st.integers(0, 3))):
        keys = st.sampled_from(list(part) if isinstance(part, dict) else range(len(part)))
        parent, key = part, draw(keys)
        part = parent[key]
    if parent is None:
        return whole
    match draw(st.sampled_from(["replace", "remove", "repeat", "copy"])):
        case "remove":
            del parent[key]
        case "repeat" if isinstance(parent, list):
            parent.insert(key, part)
        case "copy":
            parent[key] = parent[draw(keys)]
        case _:
            parent[key] = draw(JSON)
    return whole


def parsed(valid):
    return JSON | mutated(valid) | mutated(mutated(valid))


@st.composite
def damaged(draw, valid):
    """Saved in some encoding, with a run of its bytes overwritten."""
    saved = json.dumps(draw(valid)).encode(draw(ENCODINGS))
    start = draw(st.integers(0, len(saved)))
    return saved[:start] + draw(st.binary(max_size=4)) + saved[start + draw(st.integers(0, 4)) :]


def as_bytes(valid):
    return st.binary() | damaged(valid) | parsed(valid).map(lambda written: json.dumps(written).encode())


# What must hold


def assert_one_short_line(message):
    assert message.isprintable()
    assert 0 < len(message) < 300


@contextmanager
def refusing_only_with(error):
    try:
        yield
    except error as fault:
        assert_one_short_line(str(fault))


def assert_every_level_moves(line):
    with refusing_only_with(ProtocolError):
        seen = read_view(line)
        for level in Level:
            assert choose(level, seen) in seen.legal


def assert_reviewable(record):
    for hole in record.holes:
        lost = strokes_lost(hole)
        assert all(map(isfinite, lost))
        assert list(map(review_hole(hole).strokes_lost, range(hole.seats))) == pytest.approx(lost)


def assert_can_be_written(variant):
    assert read_house_rules(VARIANTS[variant.key], write_house_rules(variant)) == variant


@fuzz(150)
@given(as_bytes(played_views()))
@pytest.mark.slow
def test_any_line_is_refused_or_played(line):
    assert_every_level_moves(line)


@fuzz(120)
@given(invented_views())
@pytest.mark.slow
def test_a_position_that_play_never_reaches_is_refused_or_played(written):
    assert_every_level_moves(json.dumps(written))


@fuzz(60)
@given(parsed(records()))
def test_any_json_is_refused_as_a_record_or_reviewed(written):
    with refusing_only_with(RecordError):
        assert_reviewable(read_record(written))


@fuzz(60)
@given(saved=as_bytes(records()))
def test_any_file_is_refused_as_a_record_or_reviewed(tmp_path_factory, saved):
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_bytes(saved)
    with refusing_only_with(RecordError):
        assert_reviewable(read_record_file(path)[0])


@fuzz(10)
@given(records())
@pytest.mark.slow
def test_random_play_under_any_rules_is_reviewed(written):
    written["rules"] = {name: value for name, value in written.get("rules", {}).items() if name != "target"}
    assert_reviewable(read_record(written))  # without a target, which its first hole may have reached


@fuzz(20)
@given(played_views())
def test_every_view_from_real_play_is_accepted(written):
    assert list(map(str, read_view(json.dumps(written)).legal)) == written["legal"]


@fuzz(100)
@given(GAMES, parsed(RULE_SETS))
def test_any_json_is_refused_as_rules_or_kept(game, written):
    with refusing_only_with(HouseRuleError):
        assert_can_be_written(with_house_rules(game, written))


RULES_AS_TEXT = TEXT | as_bytes(RULE_SETS).map(lambda saved: saved.decode(errors="replace"))


@fuzz(100)
@given(GAMES, RULES_AS_TEXT)
def test_any_text_is_refused_as_rules_or_kept(game, text):
    with refusing_only_with(HouseRuleError):
        assert_can_be_written(read_house_rules(game, text))


FIELDS = st.sampled_from(list(RULES)) | TEXT.map("points_{}".format) | TEXT
OFFERED = st.sampled_from(
    [str(value).lower() for name in RULES if name != "target" for value in choices(VARIANTS["four"], name)]
)


@fuzz(100)
@given(GAMES, RULES_AS_TEXT, st.dictionaries(FIELDS, OFFERED | TEXT, max_size=5))
def test_any_form_gives_rules_and_names_its_faults(game, text, fields):
    variant, faults = read_rules(game, {"rules": text} | fields)
    assert_can_be_written(variant)
    for fault in faults:
        assert_one_short_line(fault)


# Nesting that is too deep to print, which random inputs never reach

VIEW = protocol_view(to_move(position("Q ? ? / ? 4 ?", "K 7 ? / ? ? ?"))) | {"rules": {}}
RECORD = write_record(Record(SIX, COMPUTER_NAMES[:2], (random_hole(SIX, 2, Random(1))[-1],)))
RECORD |= {"format": 2, "rules": {}}


def too_deep():
    nested = []
    for _ in range(20_000):
        nested = [nested]
    return nested


@pytest.mark.parametrize("key", VIEW)
@pytest.mark.slow
def test_a_view_that_is_too_deep_to_print_is_refused_by_name(key, monkeypatch):
    # The depth that can be parsed and yet not printed varies from run to run, so the parser is left out.
    monkeypatch.setattr("games.bots.protocol.json", Mock(loads=lambda line: VIEW | {key: too_deep()}))
    with pytest.raises(ProtocolError, match=f"'{key}'"):
        read_view("")


@pytest.mark.parametrize("key", RECORD)
def test_a_record_that_is_too_deep_to_print_is_refused_by_name(key):
    with pytest.raises(RecordError, match=f"'{key}'"):
        read_record(RECORD | {key: too_deep()})

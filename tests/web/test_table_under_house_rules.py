"""What the table shows and says is true of the rules in force."""

import json
import re
from random import Random

import pytest

from games.engine.hole import deal, legal_moves, play
from games.engine.house_rules import with_house_rules, write_house_rules
from games.engine.moves import DRAW, KNOCK, SWAPS, Phase
from games.engine.record import positions, read_record
from games.play.models import Match
from tests.hidden_cards import unseen_cards
from tests.playing import enabled, html, send, set_table, start, text
from tests.positions import GAMES, HOUSE_TABLES, after, random_tables, stacked_deck, table_id

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]

TABLES = [*HOUSE_TABLES, *random_tables(9, seed=5)]
every_table = pytest.mark.parametrize(("variant", "seats"), TABLES, ids=[table_id(*each) for each in TABLES])


def sit(client, variant, seats=2, holes=1):
    return start(client, variant.key, rules=write_house_rules(variant), opponents=seats - 1, holes=holes)


def holding(client, rank, own, rules, other=None):
    """Seats the visitor with `own` showing and `rank` just drawn. Mina has thrown away all that she drew."""
    cards = own.replace("/", " ").split()
    variant = with_house_rules(GAMES[len(cards)], {"opening": 0, "after_discard": "may turn"} | rules)
    face_up = [slot for slot, card in enumerate(cards) if card[0] not in "?("]
    deck = stacked_deck(variant, own, other or "? " * len(cards), stock="? ? " * len(face_up) + rank)
    hole = deal(variant, 2, 1, deck)
    for slot in face_up:
        hole = after(hole, "draw", f"discard {slot}", "draw", "discard")
    return set_table(sit(client, variant, holes=2), after(hole, "draw"))


def numbers(node, selector):
    shown = " ".join(part.text() for part in node.css(selector))
    return [int(number.replace("−", "-")) for number in re.findall("[−+]?[0-9]+", shown)]


@every_table
@pytest.mark.slow
def test_a_hole_played_by_its_lit_buttons_adds_up_by_eye_and_can_be_reviewed(client, variant, seats):
    seat, rng = sit(client, variant, seats), Random(1)
    url = seat.get_absolute_url()
    page = client.get(url)
    while moves := sorted(enabled(page) - {"put back", "keep"}):
        if rng.random() < 0.2 and moves != ["ready"]:
            hinted = client.post(f"{url}hint/", {"revision": seat.match.revision}, follow=True)
            assert html(hinted).css("[data-hinted]:not([aria-disabled])")
        page = send(client, seat, rng.choice(moves))
        assert page.status_code == 200
    scores = list(read_record(client.get(f"{url}record.json").json()).holes[0].scores)
    drawn = sorted(html(page).css(".seat"), key=lambda node: node.attributes["data-seat"])
    assert [numbers(node, ".showing")[0] for node in drawn] == scores
    steps = json.loads(html(page).css_first("#felt").attributes["data-steps"])
    if variant.played_face_down:
        revealed = [step["grid"] for step in sorted(steps[-seats:], key=lambda step: step["seat"])]
    else:
        revealed = steps[-1]["grids"]
        assert [sum(numbers(node, ".sum, .extras")) for node in drawn] == scores
    assert [int(grid["points"].replace("−", "-")) for grid in revealed] == scores
    for path in ("review/", "hole/1/", "hole/1/?step=3", "scorecard/", "rules/", "pile/", "log/", "seat/1/"):
        assert client.get(url + path).status_code == 200, path


@every_table
@pytest.mark.slow
def test_reshuffling_the_hidden_cards_changes_no_page_and_no_hint(client, variant, seats):
    seat, rng = sit(client, variant, seats), Random(2)
    url, deck = seat.get_absolute_url(), list(variant.deck_for(seats))
    rng.shuffle(deck)
    hole = deal(variant, seats, 1, tuple(deck))
    while hole.phase is Phase.SETUP or hole.seat != 0 or not hole.held or not hole.turns[0]:
        hole = play(hole, rng.choice([move for move in legal_moves(hole) if move != KNOCK]))
    hidden = [owner * variant.slots + slot for owner in range(seats) for slot in hole.face_down[owner]]
    hidden += range(len(deck) - len(hole.stock), len(deck))
    if variant.played_face_down:
        hidden = list(map(deck.index, unseen_cards(hole, 0)))
    for place, card in zip(hidden, rng.sample([deck[place] for place in hidden], len(hidden)), strict=True):
        deck[place] = card

    def pages(shown):
        set_table(seat, shown)
        Match.objects.update(revision=5)
        hinted = client.post(f"{url}hint/", {"revision": 5}, follow=True)
        served = [hinted, *(client.get(url + path) for path in ("pile/", "log/", "rules/", "seat/1/"))]
        return [re.sub(rb'token" value="\w+', b"", page.content) for page in served]

    reshuffled = positions(hole._replace(deck=tuple(deck)))[-1]
    assert reshuffled.stock != hole.stock
    assert pages(reshuffled) == pages(hole)


class TestWhenADiscardMayTurnUpACard:
    def test_discard_ends_the_turn(self, client):
        seat = holding(client, "9", "5 4 ? / ? ? ?", {})
        assert {"discard", "throw"} <= enabled(client.get(seat.get_absolute_url()))
        assert "draw" in enabled(send(client, seat, "discard"))
        assert seat.match.table().hole.face_down[0] == (2, 3, 4, 5)

    @pytest.mark.parametrize(("then", "face_down"), [("discard 3", (2, 4, 5)), ("discard", (2, 3, 4, 5))])
    def test_throw_opens_the_choice(self, client, then, face_down):
        seat = holding(client, "9", "5 4 ? / ? ? ?", {})
        assert enabled(send(client, seat, "throw")) == {
            "keep",
            "discard",
            *(f"discard {n}" for n in range(2, 6)),
        }
        assert [send(client, seat, move).status_code for move in ("throw", "swap 0", then)] == [400, 400, 200]
        assert seat.match.table().hole.face_down[0] == face_down

    def test_throw_is_refused_where_there_is_no_choice(self, client):
        seat = start(client, "nine")
        assert [send(client, seat, move).status_code for move in ("throw", "draw", "throw")] == [
            400,
            200,
            400,
        ]


@pytest.mark.parametrize(
    ("rule", "warning", "sentence"),
    [
        ("ten", "Goes out, risks +10", "If anyone then scores less, you add 10."),
        ("double", "Goes out, risks double", "If anyone then scores less, your score doubles if above 0."),
    ],
)
def test_a_move_that_risks_the_penalty_says_so_first(client, rule, warning, sentence):
    seat = holding(client, "9", "5 4 K / K 3 ?", {"out_penalty": rule}, other="A 6 Q / A 6 Q")
    for page in (client.get(seat.get_absolute_url()), send(client, seat, "throw")):
        assert [text(page, "#slot-5 .warning"), len(html(page).css(".warning"))] == [warning, 1]
        assert sentence in text(page, "#prompt")
    send(client, seat, "keep")
    page = send(client, seat, "swap 5")
    paid = 10 if rule == "ten" else 21
    assert f"You went out without the lowest score, so 21 became {21 + paid}." in text(page, "#prompt")
    assert text(page, ".player .extras") == f"Penalty +{paid}"


@pytest.mark.parametrize(
    ("rank", "own", "rules", "slot", "preview", "told"),
    [
        ("8", "8 8 3 / 4 ? ? / ? ? ?", {"lines": "rows"}, 2, "Row cancels", "That row cancels."),
        ("8", "8 8 3 / 4 ? ? / ? ? ?", {}, 2, "Column shows 8", "row 1, column 3."),
        (
            "8",
            "8 3 ? / 4 8 ? / ? ? ?",
            {"lines": "diagonals"},
            8,
            "Diagonal cancels",
            "That diagonal cancels.",
        ),
        ("A", "8 8 8 / 4 ? ? / ? ? ?", {"lines": "rows"}, 0, "Grid shows 21", "row 1, column 1."),
        (
            "7",
            "7 7 3 ? / 7 ? ? ?",
            {},
            5,
            "Grid shows −7",
            "That column cancels. Four of a kind takes 10 off.",
        ),
        ("X", "5 ? ? X / ? ? ? ?", {}, 7, "Column shows −10", "row 2, column 4. That column cancels."),
    ],
)
def test_previews_and_the_log_follow_the_rules(client, rank, own, rules, slot, preview, told):
    seat = holding(client, rank, own, rules)
    assert text(client.get(seat.get_absolute_url()), f"#slot-{slot} .preview") == preview
    own_turn = json.loads(
        html(send(client, seat, f"swap {slot}")).css_first("#felt").attributes["data-steps"]
    )[0]
    assert own_turn["text"].endswith(told)


@pytest.mark.parametrize(
    ("game", "rules", "prompt"),
    [
        (
            "six",
            {"opening": 1},
            "Turn up any one of your cards. Lowest score wins. Two matching cards in a column score 0.",
        ),
        (
            "eight",
            {"opening": 3},
            "Turn up any three of your cards. Lowest score wins. Two matching cards in a column cancel.",
        ),
        ("nine", {"lines": "rows"}, "Three matching cards in a column or row score 0."),
    ],
)
def test_the_first_prompt_teaches_these_rules(client, game, rules, prompt):
    seat = start(client, game, rules=json.dumps(rules))
    assert text(client.get(seat.get_absolute_url()), "#prompt").endswith(prompt)


def test_the_table_names_the_rules_that_differ_and_its_sheet_is_written_for_them(client):
    rules = {"after_discard": "nothing", "last_round": False, "points": {"K": 13}, "out_penalty": "double"}
    url = start(client, opponents=4, rules=json.dumps(rules)).get_absolute_url()
    table = client.get(url)
    assert text(table, ".differing").startswith("4 house rules: kings score 13; a discard turns nothing up;")
    sheet = text(client.get(html(table).css_first(".bar nav a").attributes["href"]), ".sheet")
    for true in ("from two decks", "Nothing is turned up", "ends at once", "scores double", "King: 13"):
        assert true in sheet
    assert "Take twos and kings" not in sheet


def test_from_the_fiftieth_turn_only_moves_that_turn_up_a_card_are_offered(client):
    variant = with_house_rules(GAMES[6], {"opening": "top row", "after_discard": "nothing"})
    hole = deal(variant, 2, 1, variant.deck)
    for _ in range(2 * 49):
        hole = play(play(hole, DRAW), SWAPS[0])
    seat = set_table(sit(client, variant), hole)
    assert enabled(send(client, seat, "draw")) == {"swap 3", "swap 4", "swap 5"}
    assert send(client, seat, "discard").status_code == 200


def test_from_the_fiftieth_turn_the_prompt_does_not_offer_to_turn_none(client):
    variant = with_house_rules(GAMES[6], {"opening": "top row", "after_discard": "may turn"})
    hole = deal(variant, 2, 1, variant.deck)
    for slot in [3, 3, 4, 4] + [0] * 2 * 47:
        hole = play(play(hole, DRAW), SWAPS[slot])
    seat = set_table(sit(client, variant), after(hole, "draw"))
    assert text(send(client, seat, "throw"), "#prompt").startswith("Now turn up your last face-down card. ")


def test_a_beaten_score_that_cannot_double_is_explained(client):
    rules = {"out_penalty": "double", "last_round": False}
    seat = holding(client, "4", "7 A 4 / 7 2 ?", rules, other="2 2 5 / K K 5")
    assert "or turn up your last face-down card, the hole ends." in text(
        client.get(seat.get_absolute_url()), "#prompt"
    )
    assert "but only a score above 0 doubles." in text(send(client, seat, "swap 5"), "#prompt")

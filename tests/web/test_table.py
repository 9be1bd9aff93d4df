import json
import random
import re

import pytest
from django.test import Client

from games.engine.hole import deal
from games.engine.variants import NINE, SIX
from games.play import pressing
from games.play.models import Match, Status
from games.table.viewers import Viewer
from tests.playing import (
    club_move,
    enabled,
    html,
    own_seats,
    play_holes,
    random_move,
    send,
    set_table,
    start,
    text,
)
from tests.positions import after, stacked_deck

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]

OPENING = ("flip 0", "flip 1", "flip 0", "flip 1")


def six_card(client, *moves, **options):
    deck = stacked_deck(SIX, "8 3 K / 8 A 2", "5 6 7 / 9 T J", discard="Q", stock="4 4 4 4 Q Q Q 9")
    return set_table(start(client, **options), after(deal(SIX, 2, 1, deck), *OPENING, *moves))


def ask_for_hint(client, seat):
    seat.refresh_from_db()
    response = client.post(f"{seat.get_absolute_url()}hint/", {"revision": seat.match.revision}, follow=True)
    seat.refresh_from_db()
    return response


@pytest.mark.parametrize(("variant", "options"), [("six", {"opponents": 3, "holes": 1}), ("nine", {})])
@pytest.mark.slow
def test_a_match_is_played_to_its_end_by_forms_alone(client, variant, options):
    rng = random.Random(1)
    seat = start(client, variant, **options)
    page = client.get(seat.get_absolute_url())
    while moves := enabled(page):
        revision = html(page).css_first("[name=revision]").attributes["value"]
        page = client.post(
            seat.get_absolute_url(), {"move": rng.choice(sorted(moves)), "revision": revision}, follow=True
        )
        assert page.status_code == 200
    seat.refresh_from_db()
    assert seat.finished
    assert Viewer(seat).record().totals[0] == seat.total
    assert "Play again" in text(page)


def test_only_what_is_legal_is_enabled(client):
    seat = six_card(client)
    swaps = {f"swap {slot}" for slot in range(6)}
    assert enabled(client.get(seat.get_absolute_url())) == {"draw", "take"}
    assert enabled(send(client, seat, "take")) == swaps | {"put back"}
    assert enabled(send(client, seat, "put back")) == {"draw", "take"}
    assert enabled(send(client, seat, "draw")) == swaps | {"discard"}
    assert enabled(send(client, seat, "discard")) == {"keep"} | {f"discard {slot}" for slot in (2, 3, 4, 5)}
    assert enabled(send(client, seat, "keep")) == swaps | {"discard"}
    assert seat.match.state["hole"]["moves"] == [*OPENING, "draw"]


def test_data_card_is_on_the_face_up_cards_and_nothing_else(client):
    seat = six_card(client, "draw")
    cards = html(client.get(seat.get_absolute_url())).css("[data-card]")
    assert sorted(card.attributes["data-card"][0] for card in cards) == sorted("83" + "56" + "Q" + "4")


@pytest.mark.parametrize(
    ("sent", "status", "message"),
    [
        ({"move": "draw", "revision": "7"}, 409, "moved on"),
        ({"move": "draw", "revision": ""}, 400, "not a move"),
        ({"move": "swap 0"}, 400, "not allowed"),
        ({"move": "next"}, 400, "not allowed"),
        ({"move": "put back"}, 400, "not allowed"),
        ({"move": "keep"}, 400, "not allowed"),
        ({"move": "discard"}, 400, "not allowed"),
        ({"move": "swap 99"}, 400, "not a move"),
        ({"move": "<b>\0"}, 400, "not a move"),
    ],
)
def test_a_bad_move_changes_nothing_and_returns_the_table(client, sent, status, message):
    seat = six_card(client)
    before = Match.objects.values().get()
    response = client.post(seat.get_absolute_url(), {"revision": seat.match.revision} | sent)
    assert response.status_code == status
    assert message in text(response, "#prompt b")
    assert "Draw from the stock" in text(response, "#prompt")
    assert enabled(response) == {"draw", "take"}
    assert Match.objects.values().get() == before


def test_a_revision_is_never_reused_after_a_put_back(client):
    seat = six_card(client)
    revision = seat.match.revision
    send(client, seat, "take")
    send(client, seat, "put back")
    assert send(client, seat, "take", revision=revision).status_code == 409


@pytest.mark.parametrize("path", ["", "hint/", "pile/", "log/", "new/"])
def test_another_visitor_cannot_find_a_match(client, path):
    url = start(client).get_absolute_url() + path
    stranger, guest = Client(), Client()
    start(guest)
    ask = "post" if path in ("", "hint/", "new/") else "get"
    assert {getattr(visitor, ask)(url).status_code for visitor in (stranger, guest)} == {404}


def test_going_out_is_foretold_in_six_card(client):
    turns = [move for slot in (2, 3, 4) for move in ("draw", f"discard {slot}", "draw", "swap 0")]
    page = client.get(six_card(client, *turns, "draw").get_absolute_url())
    assert text(page, "#prompt").endswith("If you swap your last face-down card, you go out.")
    assert [button.id for button in html(page).css("button") if button.css(".warning")] == ["slot-5"]


def test_the_end_of_the_hole_is_foretold_in_nine_card(client):
    hole = after(deal(NINE, 2, 1, NINE.deck), *["draw", "discard", "draw", "swap 0"] * 5, "draw")
    page = client.get(set_table(start(client, "nine"), hole).get_absolute_url())
    assert "If you discard, or swap your last face-down card, the hole ends." in text(page, "#prompt")
    assert {button.id for button in html(page).css("button") if button.css(".warning")} == {
        "slot-8",
        "pile",
        "right-action",
    }


def test_the_last_round_says_who_went_out(client):
    turns = [move for slot in (2, 3, 4, 5) for move in ("draw", "swap 0", "draw", f"swap {slot}")]
    page = client.get(six_card(client, *turns).get_absolute_url())
    assert text(page, "#prompt").startswith("Last round! Mina went out")
    assert text(page, ".out .caption") == "Kept a nine"


def test_a_slot_previews_its_column_from_visible_cards(client):
    seat = six_card(client, "draw", "swap 1", "draw", "swap 0", "draw")
    previews = [slot.text() for slot in html(client.get(seat.get_absolute_url())).css(".preview")]
    assert previews == [f"Column {words}" for words in ["shows 4"] * 3 + ["shows 12", "cancels", "shows 4"]]


def test_a_finished_hole_shows_every_card_and_waits(client):
    seat = play_holes(start(client, opponents=2), holes=1)
    for _ in range(2):
        page = client.get(seat.get_absolute_url())
        assert enabled(page) == {"next"}
    assert len(html(page).css(".seat [data-card]")) == 18
    sums = [int(column.text().replace("−", "-")) for column in html(page).css(".player .sum")]
    assert sum(sums) == seat.scores.get().score
    assert enabled(send(client, seat, "next")) == {f"flip {slot}" for slot in range(6)}


@pytest.mark.parametrize(
    ("mina", "status", "headline"),
    [(0, "lost", "Mina wins."), (61, "drawn", "A draw."), (99, "won", "You win!")],
)
def test_the_last_hole_gives_the_result(client, mina, status, headline):
    deck = stacked_deck(NINE, "3 4 5 / 3 4 5 / 3 4 5", "6 7 8 / 6 7 8 / 6 7 8")
    hole = after(deal(NINE, 2, 9, deck), *["draw", "discard"] * 10, "draw")
    seat = set_table(start(client, "nine"), hole, earlier=[(61, mina)] + [(0, 0)] * 7)
    page = send(client, seat, "discard")
    assert (seat.status, seat.total) == (status, 61)
    assert text(page, "#prompt").startswith(headline)
    assert enabled(page) == set()
    assert send(client, seat, "next").status_code == 400


def test_the_steps_tell_each_turn_once_and_in_order(client):
    rng = random.Random(2)
    seat = start(client, opponents=3, holes=1)
    told = []
    while seat.playing:
        page = html(send(client, seat, random_move(seat.match.table(), rng)))
        steps = json.loads(page.css_first("#felt").attributes["data-steps"])
        told += [step["text"] for step in steps if "text" in step]
    logged = [line.text() for line in reversed(page.css(".log li"))]
    assert [re.sub(r" in row \d, column \d", "", line) for line in told] == logged
    assert told[0] != logged[0], "only a screen reader is told the row and column"
    assert steps[-1]["act"] == "reveal"


def test_a_hint_marks_a_move_survives_a_reload_and_counts_once(client):
    seat = six_card(client)
    revision = seat.match.revision
    for _ in range(2):
        page = ask_for_hint(client, seat)
    assert (seat.hints, seat.match.revision) == (1, revision)
    assert text(page, "#prompt").startswith("Hint:")
    assert [button.id for button in html(page).css("[data-hinted]")] == ["stock", "left-action"]
    assert not html(send(client, seat, "draw")).css("[data-hinted]")
    assert [score.hinted for score in play_holes(seat, holes=2).scores.order_by("pk")] == [True, False]


def test_a_hint_to_discard_goes_on_to_mark_the_flip(client):
    deck = stacked_deck(SIX, "8 3 K / 8 A 2", "5 6 7 / 9 T J", discard="9", stock="Q")
    seat = set_table(start(client), after(deal(SIX, 2, 1, deck), *OPENING, "draw"))
    assert html(ask_for_hint(client, seat)).css_first("[data-hinted]").attributes["value"] == "discard"
    assert html(send(client, seat, "discard")).css(".player [data-hinted]")
    assert html(ask_for_hint(client, seat)).css(".player [data-hinted]")
    assert seat.hints == 1


def test_a_hint_to_swap_says_how_to_take_back_a_discard(client):
    deck = stacked_deck(SIX, "Q 3 K / 8 A 2", "5 6 7 / 9 T J", discard="9", stock="2")
    seat = set_table(start(client), after(deal(SIX, 2, 1, deck), *OPENING, "draw"))
    ask_for_hint(client, seat)
    page = send(client, seat, "discard")
    assert text(page, "#prompt").startswith("Hint: Press Undo discard, then swap it for your top")
    assert [button.attributes["value"] for button in html(page).css("[data-hinted]")] == ["keep"]


def test_nine_card_names_the_next_flip_and_warns_before_mina_can_end_the_hole(client):
    seat = set_table(start(client, "nine"), deal(NINE, 2, 1, NINE.deck))
    assert text(send(client, seat, "draw"), "#prompt").endswith(
        "discard it and turn up your middle left card."
    )
    set_table(seat, after(deal(NINE, 2, 1, NINE.deck), *["draw", "swap 0", "draw", "discard"] * 5))
    assert text(client.get(seat.get_absolute_url()), "#prompt").endswith("next turn could end the hole.")
    set_table(seat, after(seat.match.table().hole, "draw", "swap 0", "draw", "discard"))
    assert " hole 1. Mina went out." in text(client.get(seat.get_absolute_url()), "#prompt")


def test_a_hint_to_put_a_card_back_marks_that_and_no_swap(client):
    deck = stacked_deck(SIX, "A 3 K / 8 A 2", "5 6 7 / 9 T J", discard="Q", stock="4")
    seat = set_table(start(client), after(deal(SIX, 2, 1, deck), *OPENING, "take"))
    page = ask_for_hint(client, seat)
    assert text(page, "#prompt").startswith("Hint: Put it back and draw")
    assert [button.attributes["value"] for button in html(page).css("[data-hinted]")] == ["put back"]


def test_a_match_deleted_during_a_press_is_not_found(client, monkeypatch):
    def delete_then_press(*arguments, press=pressing.press, **options):
        Match.objects.all().delete()
        return press(*arguments, **options)

    seat = start(client, "nine")
    monkeypatch.setattr(pressing, "press", delete_then_press)
    assert client.post(seat.get_absolute_url(), {"move": "draw", "revision": 0}).status_code == 404


def test_there_is_no_hint_between_holes(client):
    seat = play_holes(start(client), holes=1)
    assert ask_for_hint(client, seat).status_code == 400
    assert seat.hints == 0


def test_the_pile_shows_what_has_gone_and_what_is_unseen(client):
    page = html(client.get(six_card(client, "draw", "swap 0").get_absolute_url() + "pile/"))
    assert [card.text() for card in page.css(".laid-out b")] == ["8", "Q"]
    unseen = {
        rank.css_first("dt").text(): int(rank.css_first("dd").text()) for rank in page.css(".unseen div")
    }
    assert (unseen["8"], unseen["4"], unseen["K"], sum(unseen.values())) == (3, 3, 4, 46)


def test_new_match_asks_before_giving_up(client):
    seat = start(client, opponents=2)
    url = f"{seat.get_absolute_url()}new/"
    send(client, seat, "flip 0")
    assert "Give up this match?" in text(client.post(url))
    assert own_seats().get().playing
    client.post(url, {"give_up": "yes"})
    assert [(each.status, each.match.opponents) for each in own_seats().order_by("pk")] == [
        (Status.GIVEN_UP, 2),
        (Status.PLAYING, 2),
    ]
    assert enabled(client.get(seat.get_absolute_url())) == set()
    assert send(client, seat, club_move(seat.match.table())).status_code == 400


def test_playing_again_leaves_the_result_alone(client):
    seat = play_holes(start(client, holes=1))
    assert client.post(f"{seat.get_absolute_url()}new/").status_code == 302
    assert own_seats().get(pk=seat.pk).status == seat.status


def test_an_open_table_learns_cheaply_that_it_is_still_right(client):
    url = start(client).get_absolute_url()
    answers = [client.get(url, {"revision": seen}, headers={"HX-Request": "true"}) for seen in (0, 5)]
    assert [answer.status_code for answer in answers] == [204, 200]


def test_a_stale_press_is_reported_as_played_exactly_when_it_was(client):
    seat = six_card(client, "draw")
    revision = seat.match.revision
    send(client, seat, "swap 0")
    send(client, seat, "take")

    def told(move):
        response = send(client, seat, move, revision=revision)
        assert response.status_code == 409
        return text(response, "#prompt b")

    assert told("swap 0") == "That move was played."
    assert told("swap 1") == "Not played: the table had moved on."
    for move in ["put back", "take"] * pressing.REMEMBERED_PRESSES:
        send(client, seat, move)
    assert told("swap 0") == told("swap 1") == "The table had moved on."
    assert len(seat.match.presses) == pressing.REMEMBERED_PRESSES


@pytest.mark.parametrize(
    ("opening", "before_hint", "after_hint"),
    [
        (["draw"], [], ["discard", "keep", "discard", "keep"]),
        (["draw"], ["discard"], ["keep"]),
        ([], [], ["take", "put back"]),
        ([], ["take"], ["put back", "take"]),
    ],
)
def test_a_hint_outlasts_presses_that_are_taken_back(client, opening, before_hint, after_hint):
    seat = six_card(client, *opening)
    for move in before_hint:
        send(client, seat, move)
    ask_for_hint(client, seat)
    for move in after_hint:
        page = send(client, seat, move)
    assert html(page).css("[data-hinted]")
    ask_for_hint(client, seat)
    assert seat.hints == 1


def test_taking_a_press_back_gives_no_hint_for_free(client):
    seat = six_card(client)
    ask_for_hint(client, seat)
    for move in ("draw", "discard", "keep"):
        assert not html(send(client, seat, move)).css("[data-hinted]")
    ask_for_hint(client, seat := six_card(client, "take"))
    for move in ("put back", "draw"):
        assert not html(send(client, seat, move)).css("[data-hinted]")


def test_between_a_discard_and_its_flip_the_pile_and_its_sheet_agree(client):
    seat = six_card(client, "draw")
    for move, pile in (("discard", ["4", "Q"]), ("keep", ["Q"])):
        assert text(send(client, seat, move), "#pile") == pile[0]
        sheet = html(client.get(f"{seat.get_absolute_url()}pile/"))
        assert [card.text() for card in sheet.css(".laid-out b")] == pile


def test_the_bar_offers_draw_and_take_and_paints_no_choice_as_the_advised_one(client):
    def bar(page):
        assert not html(page).css(".actions .primary")
        buttons = html(page).css(".actions [name=move]")
        return ["" if "aria-disabled" in each.attributes else each.text() for each in buttons]

    deck = stacked_deck(SIX, "? " * 6, "? " * 6, discard="Q")
    seat = set_table(start(client), after(deal(SIX, 2, 1, deck), "flip 0", "flip 1", "flip 0", "flip 1"))
    assert bar(client.get(seat.get_absolute_url())) == ["Draw", "Take the queen"]
    # What was just pressed is never replaced by a button that ends the turn.
    assert [bar(send(client, seat, move)) for move in ("take", "put back", "draw", "discard")] == [
        ["Put back", ""],
        ["Draw", "Take the queen"],
        ["", "Discard"],
        ["", "Undo discard"],
    ]


def test_no_cards_letter_is_offered_to_a_translator(client):
    cards = html(client.get(start(client, "nine").get_absolute_url())).css(".card:not(.back)")
    assert {card.attributes["translate"] for card in cards} == {"no"}

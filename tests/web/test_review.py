"""The review and its analysis board."""

import random
import re
from collections import defaultdict
from itertools import combinations
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots.hints import hint
from games.bots.pro.values import move_values
from games.bots.review import Breakdown, read_review, review_hole
from games.coach.chart import DOT_HEIGHT, DOT_WIDTH, spaced
from games.coach.summary import whole_parts
from games.engine.hole import legal_moves
from games.engine.record import positions
from games.engine.view import view
from games.play.formats import Format
from games.play.seating import give_up, start_match
from games.scorecards.charts import Point
from games.table.viewers import Viewer
from games.words.hints import describe
from games.words.tips import habit_name
from tests.playing import (
    QUICK,
    SIX,
    fields_of,
    html,
    play_holes,
    text,
    waiting_press,
)
from tests.positions import stacked_deck
from tests.rounds import become, player
from tests.scripted import ending_with, finish_hole, scripted_match, seed_deals

FIRST_PLACING = "hole/1/move/6/"  # after four flips and a draw


@pytest.fixture
def ann(client, db):
    return become(client, player("Ann"))


@pytest.fixture
def queen_thrown(ann):
    """The player's first draw is a queen that would cancel a column, and it is thrown away."""
    seat = start_match(ann, QUICK)
    return finish_hole(
        seat, stacked_deck(seat.match.rules, "Q 4 ? / ? ? ?", "3 5 ? / ? ? ?", discard="9", stock="Q")
    )


def get(client, seat, page="review/", **query):
    return client.get(seat.get_absolute_url() + page, query)


def numbers(words):
    return [float(number) for number in re.findall(r"-?[\d.]*\d", words.replace("−", "-"))]


def own_mistakes(seat):
    return [
        verdict
        for hole in seat.match.holes.all()
        for verdict in read_review(hole.review).verdicts
        if verdict.seat == 0 and verdict.is_mistake
    ]


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(-2000, 2000), st.integers(1, 3), st.floats(0, 500), st.floats(0, 500))
def test_the_rounded_parts_add_up_and_none_is_a_whole_stroke_out(points, opponents, own, theirs):
    margin = points / opponents
    breakdown = Breakdown(margin, own, theirs, margin + own - theirs)
    parts = whole_parts(breakdown)
    assert parts.margin == round(margin)
    assert parts.own <= 0 <= parts.opponents
    assert parts == pytest.approx((-own, theirs, breakdown.luck), abs=1)


@pytest.mark.parametrize("opponents", [1, 2, 3])
@pytest.mark.slow
def test_the_opening_sentence_adds_up_to_the_real_margin(client, ann, opponents, monkeypatch):
    seed_deals(monkeypatch, 2)  # on which nobody draws
    seat = scripted_match(ann, Format("six", "club", 9, opponents))
    total, *others = Viewer(seat).record().totals
    page, margin = get(client, seat), round(mean(others) - total)
    own, theirs, cards = numbers(text(page, ".lead"))
    cards *= -1 if "Luck cost" in text(page, ".lead") else 1
    theirs *= -1 if "’ choices cost" in text(page, ".lead") else 1
    assert cards + theirs - own == margin
    assert numbers(text(page, ".breakdown")) == [-own, theirs, cards, margin]
    assert own == pytest.approx(sum(score.strokes_lost for score in seat.scores.all()), abs=1)
    assert numbers(text(page, "h1")) == [abs(margin)]
    assert text(page, "h1").startswith(f"You {seat.status}")
    assert ("the others’ average" in text(page, "h1")) == (opponents > 1)
    assert numbers(text(page, ".chart-figures tbody tr:last-child td")) == [round(mean(others) - total, 1)]


def test_the_three_costliest_decisions_come_worst_first_and_are_on_the_chart(client, ann):
    seat = scripted_match(ann, SIX, holes=3)
    page = html(get(client, seat))
    worst = sorted((mistake.lost for mistake in own_mistakes(seat)), reverse=True)[:3]
    assert [cost.text() for cost in page.css(".moments .cost")] == [
        f"That cost {x:.1f} points." for x in worst
    ]
    assert sorted(dot.text(strip=True) for dot in page.css(".numbered")) == ["1", "2", "3"]
    for link, lost in zip(page.css(".moments a"), worst, strict=True):
        assert f"That cost {lost:.1f} points." in text(client.get(link.attributes["href"]), "#told")


@pytest.mark.sqlite_only
def test_the_charts_numbers_never_cover_each_other_and_move_only_when_they_would():
    def meet(dots):
        return any(
            abs(a.x - b.x) < DOT_WIDTH and round(abs(a.y - b.y), 6) < DOT_HEIGHT
            for a, b in combinations(dots, 2)
        )

    chance = random.Random(1)
    for _ in range(2000):
        dots = [Point(chance.uniform(0, 20), chance.uniform(0, 100), label) for label in "123"]
        moved = spaced(dots)
        assert not meet(moved)
        assert {(dot.x, dot.label) for dot in moved} == {(dot.x, dot.label) for dot in dots}
        assert all(0 <= dot.y <= 100 for dot in moved)
        assert meet(dots) or sorted(moved) == sorted(dots)


def test_an_unfinished_match_and_a_single_hole_speak_only_of_what_they_cover(client, ann):
    assert text(get(client, start_match(ann, SIX)), "h1") == "Nothing to review yet"
    seat = ending_with(ann, "2 2 K / K A K", "3 4 5 / 6 7 8", SIX)
    assert text(get(client, seat), "h1") == "You are 36 ahead of Mina over 1 hole."
    give_up(finish_hole(seat))
    assert text(get(client, seat), "h1").startswith("You were")
    assert text(get(client, seat, hole=1), "h1") == "You finished 36 ahead of Mina on this hole."


def test_a_decision_looks_the_same_whatever_was_hidden_at_the_time(client, ann, queen_thrown):
    deck, rng = list(Viewer(queen_thrown).record().holes[0].deck), Random(1)
    hidden = [index for index in range(len(deck)) if index not in (0, 1, 6, 7, 12, 13)]
    for index, card in zip(hidden, rng.sample([deck[index] for index in hidden], len(hidden)), strict=True):
        deck[index] = card
    twin = finish_hole(start_match(ann, QUICK), tuple(deck))
    for query in ({}, {"answer": 1}, {"try": "swap 1"}):
        own, twins = (
            [
                part.html.replace(seat.match.code, "")
                for part in html(get(client, seat, FIRST_PLACING, **query)).css(
                    "#position, #told, #all-moves"
                )
            ]
            for seat in (queen_thrown, twin)
        )
        assert own == twins != []


def test_the_answer_stays_folded_until_it_is_found_or_asked_for(client, queen_thrown):
    def tried(move):
        return text(get(client, queen_thrown, FIRST_PLACING, **{"try": move}), "#told")

    question = get(client, queen_thrown, FIRST_PLACING)
    assert text(question, "#told").startswith("Blunder Hole 1. You had drawn the queen")
    assert not html(question).css(".best, .valued, .tip")
    assert "Missing matching cards" not in text(question)
    assert "Tried Swap it for your four. On average that costs" in tried("swap 1")
    assert "cancels" not in tried("swap 1")
    assert "That’s it" in tried("swap 3")
    for answered in (tried("swap 3"), text(get(client, queen_thrown, FIRST_PLACING, answer=1))):
        assert "That cancels a column of queens. Tip: Look for a match first." in answered
    refused = get(client, queen_thrown, FIRST_PLACING, **{"try": "take"})
    assert (refused.status_code, "could not be played" in text(refused)) == (400, True)


@pytest.mark.sqlite_only
@pytest.mark.slow
def test_every_legal_move_is_listed_with_its_value_and_can_be_tried_at_a_mistake(client, queen_thrown):
    def offered(page, **query):
        buttons = html(get(client, queen_thrown, page, **query)).css("[name=try]")
        return {button.attributes["value"] for button in buttons}

    hole = Viewer(queen_thrown).record().holes[0]
    for number, (position, verdict) in enumerate(
        zip(positions(hole), review_hole(hole).verdicts, strict=False), 1
    ):
        page, seen = f"hole/1/move/{number}/", view(position, position.seat)
        rows = html(get(client, queen_thrown, page, answer=1)).css(".valued tbody tr")
        listed = {
            row.css_first("th").text(deep=False).strip(): numbers(row.css_first("td").text())[0]
            for row in rows
        }
        own = position.seat == 0
        assert own or not any("your" in words for words in listed)
        values = {describe(seen, move, own=own): value for move, value in move_values(seen).items()}
        assert listed == pytest.approx(values, abs=0.051)
        assert list(listed.values()) == sorted(listed.values(), reverse=True)
        moves, legal = offered(page), set(map(str, legal_moves(position)))
        if "discard" in moves - legal:
            moves = moves - {"discard"} | offered(page, **{"try": "discard"})
        assert moves == (legal if position.seat == 0 and verdict.is_mistake else set())


def walk(client, address, link):
    """Each page, until the link leads nowhere new."""
    pages = {}
    while address not in pages:
        pages[address] = page = client.get(address)
        address = html(page).css_first(link).attributes["href"]
    return pages


@pytest.mark.sqlite_only
@pytest.mark.slow
def test_the_board_steps_from_the_first_deal_to_the_last_reveal_and_back(client, ann):
    seat = finish_hole(ending_with(ann, "8 3 K / 8 A 2", "4 4 5 / 6 7 9", SIX))
    start = f"{seat.get_absolute_url()}hole/1/move/1/"
    forwards = walk(client, start, "#forward")
    assert list(walk(client, list(forwards)[-1], "#back")) == list(forwards)[::-1]
    moves = [len(hole.moves) for hole in Viewer(seat).record().holes]
    assert len(forwards) == sum(moves) + 2
    end = text(list(forwards.values())[moves[0]], "#told")
    assert (
        end
        == text(get(client, seat, "hole/1/"), "#told")
        == "Hole 1. Every card is turned up. You 2, Mina 35."
    )
    assert text(get(client, seat, "hole/1/", step=0), "#told") == text(forwards[start], "#told")
    for missing in (0, moves[0] + 2):
        assert get(client, seat, f"hole/1/move/{missing}/").status_code == 404


@pytest.mark.sqlite_only
def test_next_mistake_visits_each_of_the_players_own_and_every_seats_are_graded(client, ann):
    seat = scripted_match(ann, Format("six", "club", 2, 3))
    first = html(get(client, seat, "hole/1/move/1/")).css_first("#next-mistake").attributes["href"]
    pages = list(walk(client, first, "#next-mistake").values())
    assert [text(page, "#told .grade") for page in pages] == [
        "Blunder" if mistake.harm >= 3 else "Mistake" for mistake in own_mistakes(seat)
    ]
    assert text(pages[-1], "#next-mistake") == "First mistake"
    verdicts = read_review(seat.match.holes.first().review).verdicts
    assert any(0 < verdict.lost <= 0.5 for verdict in verdicts)
    graded = html(get(client, seat, "hole/1/")).css("#steps .grade")
    assert len(graded) == sum(verdict.lost > 0.5 for verdict in verdicts)


@pytest.mark.slow
def test_stats_show_what_each_habit_cost_in_each_period_and_lead_to_practice_on_it(client, ann):
    seats, lost = [scripted_match(ann, SIX) for _ in range(2)], defaultdict(lambda: [0, 0])
    for period, seat in enumerate(seats):
        for mistake in own_mistakes(seat):
            lost[mistake.habit][period] += mistake.lost
    rows = html(client.get("/stats/")).css("#habits li")
    for row, habit in zip(rows, sorted(lost, key=lambda habit: -sum(lost[habit])), strict=True):
        assert row.css_first("h3").text() == habit_name(habit)
        assert numbers(row.css_first("p b").text()) == pytest.approx([mean(lost[habit])], abs=0.051)
        assert [float(bar.text()) for bar in row.css("text")] == pytest.approx(lost[habit], abs=0.051)
        assert habit_name(habit) in text(client.get(row.css_first("a").attributes["href"]), ".margin")


def test_a_step_gets_the_same_board_without_the_page_around_it(client, queen_thrown):
    address = queen_thrown.get_absolute_url() + FIRST_PLACING
    whole, step = html(client.get(address)), html(client.get(address, headers={"HX-Request": "true"}))
    assert step.css_first("#board").html == whole.css_first("#board").html
    assert whole.css("#summary")
    assert not step.css("#summary")


def test_habits_have_no_figure_until_nine_holes_and_no_bar_for_fewer(client, ann, queen_thrown):
    habits = client.get("/stats/")
    assert "After 8 more holes" in text(habits, "#habits")
    assert "Missing matching cards It came up" in text(habits, "#habits")
    assert not html(habits).css("#habits b, #habits svg")
    scripted_match(ann, SIX._replace(length=10))
    assert len(html(client.get("/stats/?holes=10")).css_first("#habits svg").css("text")) == 1


def test_a_review_opens_on_the_blunder_rather_than_an_earlier_slip_and_says_what_was_done(client, ann):
    seat = start_match(ann, SIX)
    deck = stacked_deck(
        seat.match.rules, "Q 4 A / 3 K K", "3 5 4 / 6 7 8", discard="9", stock="A 9 Q T T J J T J 9"
    )
    page = get(client, finish_hole(seat, deck))
    first, *later = own_mistakes(seat)
    assert first.lost < max(each.lost for each in later)
    assert re.fullmatch(
        r"1 Hole 1 That cost [\d.]+ points. You discarded the queen and turned up your bottom left card. "
        r"Better: Swap it for your .*\. That cancels a column of queens.",
        text(page, ".moment .said"),
    )
    assert {"played", "best"} <= {
        kind for each in html(page).css(".moment .noted") for kind in each.attributes["class"].split()
    }
    board = client.get(html(page).css_first("#full-board").attributes["href"])
    assert text(board, "#told").startswith("Blunder Hole 1. You had drawn the queen")


def test_the_best_move_is_one_that_beat_a_tempting_one_and_never_one_that_was_hinted(client, ann):
    seat = play_holes(
        start_match(ann, QUICK), pick=lambda table: waiting_press(table) or str(hint(table.view(0)).move)
    )
    page = get(client, seat)
    board = client.get(html(page).css_first("#best-move a").attributes["href"])
    assert "Pro has nothing better." in text(board, "#told")
    (cost,) = re.findall(r"would have cost ([\d.]+) points", text(page, "#best-move"))
    assert cost in [each.text() for each in html(board).css(".valued .grade")]
    seat.scores.update(hinted=True, hinted_moves=list(range(200)))
    assert not html(get(client, seat)).css("#best-move")


def test_the_answer_on_the_board_is_set_against_the_wrong_try_before_it(client, queen_thrown):
    missed = get(client, queen_thrown, FIRST_PLACING, **{"try": "swap 1"})
    assert fields_of(missed, "#position") == {"missed": "swap 1"}
    answer = client.get(html(missed).css_first("#give-in").attributes["href"])
    assert "Tried Swap it for your four. On average that costs" in text(answer, "#told")

"""The review, practice, the handicap, scorecards and stats, in the made-up language."""

from itertools import product, starmap

import pytest
from django.test import Client
from django.utils import translation

from games.bots.facts import (
    CancelsMoreOften,
    EndsLower,
    MatterOfJudgement,
    OthersEndHigher,
    OutFirst,
    Rival,
    WinsMore,
)
from games.bots.handicapping import Handicap
from games.engine.moves import Verb
from games.engine.results import Result
from games.play.formats import Format
from games.play.seating import give_up, set_shared, start_match
from games.words import analysis, chances, handicaps, margins, scorecards
from games.words.names import Name
from games.words.reasons import tell_reason
from tests.friends import HTMX, dealt
from tests.playing import QUICK, SIX, hasty_move, html, play_holes, text
from tests.positions import stacked_deck
from tests.pseudo_language import (
    DECIMAL_MARK,
    LANGUAGE,
    assert_all_marked,
    unmarked_words,
)
from tests.rounds import become, played, player
from tests.scripted import finish_hole, scripted_match

pytestmark = pytest.mark.slow

MISTAKE = "hole/1/move/6/"
MOMENTS = [
    *(f"hole/1/move/{move}/" for move in (1, 3, 5, 7, 8)),
    *(f"{MISTAKE}?try={move}" for move in ("", "swap 1", "swap 3", "discard", "take", "answer")),
    "hole/1/",
]


@pytest.fixture
def ann(client, in_pseudo):
    return become(in_pseudo(client), player("Ann"))


@pytest.fixture
def queen_thrown(ann):
    """The player's first draw is a queen that would cancel a column, and it is thrown away."""
    seat = start_match(ann, QUICK)
    deck = stacked_deck(seat.match.rules, "Q 4 ? / ? ? ?", "3 5 ? / ? ? ?", discard="9", stock="Q")
    return finish_hole(seat, deck)


def pages(client, seat, *paths):
    return [client.get(seat.get_absolute_url() + path) for path in paths]


def test_a_whole_review(client, queen_thrown):
    assert_all_marked(
        *pages(client, queen_thrown, "review/", "review/?hole=1&chart=chance", "hole/1/", "scorecard/")
    )
    assert_all_marked(
        *(client.get(queen_thrown.get_absolute_url() + path, headers=HTMX) for path in ("", *MOMENTS))
    )
    assert DECIMAL_MARK in text(*pages(client, queen_thrown, MISTAKE), "#told")


def test_a_shared_review_read_by_a_stranger(client, in_pseudo, queen_thrown):
    set_shared(queen_thrown, True)
    assert_all_marked(*pages(client, queen_thrown, "scorecard/"), client.get("/matches/"))
    assert_all_marked(*pages(in_pseudo(Client()), queen_thrown, "review/", f"{MISTAKE}?answer", "scorecard/"))


def test_an_unfinished_match_against_several_under_house_rules(client, ann):
    seat = start_match(ann, Format("six", "club", 9, 2, '{"four_bonus":5}'))
    assert_all_marked(*pages(client, seat, "review/"))
    finish_hole(finish_hole(seat))
    assert_all_marked(*pages(client, seat, "review/"))
    assert_all_marked(client.get("/matches/"))


def test_the_scorecard_of_a_match_that_is_not_finished(client, ann):
    seat = scripted_match(ann, SIX, holes=1)
    assert_all_marked(*pages(client, seat, "scorecard/"))
    give_up(seat)
    assert_all_marked(client.post(f"{seat.get_absolute_url()}share/"))


def test_a_match_among_friends_with_handicaps(in_pseudo):
    ann, _ = dealt("Ann", "Bo", holes=1, net="on")
    seat = play_holes(ann.seat, pick=hasty_move)
    assert seat.match.net
    client = in_pseudo(ann.client)
    assert_all_marked(
        *pages(client, seat, "review/", "scorecard/"), client.get("/matches/"), client.get("/stats/")
    )


def test_a_puzzle(client, queen_thrown):
    url = f"/practice/{queen_thrown.match.code}-1-6/"
    assert_all_marked(
        client.get("/practice/daily/", headers=HTMX),
        client.get("/practice/?habit=missing", headers=HTMX),
        client.get("/practice/?habit=slicing"),
        *(client.post(url, {"move": move}, headers=HTMX) for move in ("take", "swap 1", "swap 3", "answer")),
        client.get(f"{url}moves/"),
        client.get(url),
    )


def test_the_handicap_stats_and_history(client, ann):
    paths = "/handicap/?variant=ten", "/stats/", "/matches/"
    assert_all_marked(*map(client.get, paths))
    scripted_match(ann)
    assert_all_marked(*map(client.get, paths))
    played(ann, 0, SIX._replace(length=18), lost=1.5)
    played(ann, 0, SIX, lost=0.5)
    assert_all_marked(*map(client.get, paths), client.get("/matches/?result=given_up&variant=ten"))
    assert html(client.get("/handicap/")).css(".chart")


def test_every_way_of_telling_a_result(in_pseudo):
    with translation.override(LANGUAGE):
        said = [handicaps.tell_trend(change, holes) for change, holes in product((-1.5, 0, 1.5), (1, 9))]
        figures = [Handicap(points, 1, 5, points > 2, 45, 0) for points in (1.0, 2.5, 4.0)]
        said += starmap(handicaps.tell_new_handicap, product([None, *figures], figures))
        said += [chances.tell_luck(points, 9, low=-5, high=5) for points in (-9, -1, 0, 1, 9)]
        said += [analysis.tell_cost(0, 0, 0.5), analysis.judge_miss(0, 0.999, 0.5)]
        rivals = [Rival(verb, same) for verb, same in ((Verb.DRAW, False), (Verb.SWAP, True))]
        found = [WinsMore(0.5, 0), WinsMore(0.5, 0.1), WinsMore(0.5, 0.1, False), MatterOfJudgement(2)]
        found += [
            kind(0.5, 0.2, rival) for kind in (OutFirst, EndsLower, OthersEndHigher) for rival in rivals
        ]
        found += [CancelsMoreOften(0.5, 0.2, rivals[0], column, 4) for column in range(4)]
        said += [tell_reason(fact, [Name.yours(), Name("Mina")]) for fact in found]
        for name, rival, points, either, result in product(
            (Name.yours(), Name("Otis")), (Name("Mina"), None), (-1, 0, 2), (True, False), Result
        ):
            lead = margins.Lead(name, rival, points, exact=either)
            said += [
                margins.tell_hole_lead(lead),
                margins.tell_lead_so_far(lead, 2, playing=either),
                margins.tell_result_and_lead(lead, result),
                margins.tell_result_with_handicaps(name, result),
                margins.explain_lead(name, rival, own=-abs(points), opponents=points, luck=points),
                scorecards.tell_outcome(name, result, total=5, gap=2, net=either),
            ]
    assert unmarked_words(" ".join(said)) == []

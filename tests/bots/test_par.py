from dataclasses import replace
from functools import partial

import pytest

from games.bots.duel import play_match
from games.bots.levels import Level, choose
from games.bots.par import PARS, Feat, count_feats, feat_of, par_of
from games.engine.variants import FOUR, SIX, VARIANTS


def test_a_birdie_is_under_par_and_an_eagle_well_under():
    feats = [feat_of(par_of(SIX), score) for score in (3, 2, 1, -1, -2, -12)]
    assert feats == [None, None, Feat.BIRDIE, Feat.BIRDIE, Feat.EAGLE, Feat.EAGLE]


@pytest.mark.parametrize(
    "rule",
    [
        {"points": (1,) * len(SIX.points)},
        {"jokers": True},
        {"lines": "none"},
        {"minus_keeps": True},
        {"four_bonus": 10},
        {"out_penalty": "ten"},
    ],
)
def test_a_house_rule_that_changes_the_scoring_has_no_par(rule):
    assert par_of(replace(SIX, **rule)) is None
    assert not count_feats(None, [-12, 0])


def test_other_house_rules_keep_it():
    assert par_of(replace(SIX, target=100)) == PARS["six"]
    assert par_of(replace(FOUR, from_memory=True)) == PARS["four"]


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_club_has_a_birdie_on_about_one_hole_in_five_and_an_eagle_on_one_in_twenty_five(variant):
    clubs = [partial(choose, Level.CLUB)] * 2
    matches = (play_match(variant, clubs, f"birdies/{deals}") for deals in range(15))
    scores = [score for match in matches for hole in match.holes for score in hole.scores]
    feats = count_feats(par_of(variant), scores)
    assert feats[Feat.BIRDIE] / len(scores) == pytest.approx(1 / 5, abs=0.07)
    assert feats[Feat.EAGLE] / len(scores) == pytest.approx(1 / 25, abs=0.035)

"""What a review opens on: the mistakes that mattered most, and the player's best move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.bots.facts import AvoidsGoingOutBehind, GoesOutAhead, Withholds
from games.bots.own_play import usual_moves
from games.bots.pro.values import NOISE, forecasts_in_batch
from games.bots.reasons import natural_alternative
from games.bots.weighing import weigh_by
from games.coach.board import AnalysisBoard, Moment
from games.coach.decisions import Decision, PastHole, costliest
from games.coach.past_table import PastSeat, PastTable, past_table, where_noted
from games.coach.question import ANSWER, Question
from games.engine.moves import DRAW, Move
from games.engine.view import view
from games.table.viewers import Viewer
from games.words.analysis import tell_what_was_done
from games.words.cards import Note

DRAWING = 0.25  # what a plain draw counts for beside another move, since it seldom feels like a find


class KeyMoment(NamedTuple):
    hole: int
    url: str  # of the full board
    question: Question
    table: PastTable
    opponent: PastSeat  # the one whom the reason names, or else the next to play
    done: str


def key_moments(viewer: Viewer, holes: Sequence[PastHole], *, one_hole: bool) -> list[KeyMoment]:
    return [_drawn(viewer, holes, mistake, one_hole) for mistake in costliest(holes)]


def best_moment(viewer: Viewer, holes: Sequence[PastHole], *, one_hole: bool) -> KeyMoment | None:
    """Of the best moves made without a hint, the one that Casual and Club would have got most wrong.

    Its question's wrong try is the move that would have tempted them.
    """
    hinted = dict(viewer.seat.scores.filter(hinted=True).values_list("hole__number", "hinted_moves"))
    found: list[tuple[float, float, Decision, Move]] = []
    for hole in holes:
        if hole.number in hinted and not hinted[hole.number]:
            continue  # which of its moves had the hints was not stored
        unaided = [each for each in hole.decisions if each.move - 1 not in (hinted.get(hole.number) or ())]
        right = [each for each in unaided if not each.verdict.harm]
        views = [view(hole.positions[each.move - 1], hole.seat) for each in right]
        for decision, seen, ahead in zip(right, views, forecasts_in_batch(views), strict=True):
            played = decision.verdict.played
            weighed = weigh_by(ahead, seen, hole.match_score, played)
            usual = [move for move in usual_moves(seen) if weighed.lost(move) > NOISE]
            tempting = (
                max(usual, key=weighed.lost) if usual else natural_alternative(seen, played, weighed.values)
            )
            if tempting and weighed.lost(tempting) > NOISE and not weighed.to_win:
                hard = sum(map(weighed.lost, usual)) * (DRAWING if played == DRAW else 1)
                found.append((hard, weighed.lost(tempting), decision, tempting))
    if not found:
        return None
    *_, decision, tempting = max(found, key=lambda each: each[:2])
    return _drawn(viewer, holes, decision, one_hole, missed=str(tempting))


def _drawn(
    viewer: Viewer, holes: Sequence[PastHole], decision: Decision, one_hole: bool, missed: str = ""
) -> KeyMoment:
    board = AnalysisBoard(viewer, holes, Moment(decision.hole, decision.move), one_hole, ANSWER, missed)
    question, seat = board.question, viewer.seat.number
    assert question
    notes = where_noted({Note.PLAYED: question.played, Note.BEST: question.best.move})
    table, fact = past_table(board.seen, viewer.short_names, mover=seat, notes=notes), question.fact
    opponent = 0
    if isinstance(fact, Withholds | GoesOutAhead | AvoidsGoingOutBehind):
        opponent = viewer.opponents.index(fact.seat)
    done = tell_what_was_done(question.view, question.played, viewer.player)
    url = replace(board, missed="").try_url(ANSWER)
    return KeyMoment(decision.hole, url, question, table, table.opponents[opponent], done)

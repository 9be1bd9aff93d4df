"""What a board's numbers mean, and where a match left its player."""

from games.bots.levels import Level
from games.bots.marks import MARKS, bands, good_total
from games.play.models import Seat
from leaderboard.boards import FORM_HOLES, Board, Measure
from leaderboard.ranking import own_row


def tell_meaning(board: Board) -> str:
    if board.measure is Measure.HANDICAP:
        return "A handicap is how many points a player’s choices cost in nine holes. The lowest leads."
    if board.measure is Measure.FORM:
        return (
            f"The average is a player’s points for a hole, over their last {FORM_HOLES} holes, "
            "even in matches given up or unfinished. The lowest leads."
        )
    whose = "for the day’s nine holes" if board.measure is Measure.DAILY else "in their best match"
    if start := board.rules.ranked_from:
        return f"The score is {start} minus a player’s total {whose}. The highest leads."
    return f"The total is a player’s points {whose}. The lowest leads."


def tell_good_score(board: Board) -> str:
    chosen = board.format
    if board.measure is Measure.HANDICAP:
        expert, strong, *_ = bands(chosen.variant)
        club = MARKS[chosen.variant][Level.CLUB]
        return f"Under {strong.below} is strong, and under {expert.below} is expert. Club’s is {club}."
    total = good_total(chosen.variant, chosen.opponents + 1, chosen.length)
    if board.measure is Measure.FORM:
        good = f"average is {total / chosen.length:.0f} or less"
    elif board.rules.ranked_from:
        good = f"score is {board.written(total)} or more"
    else:
        good = f"total is {total} or less"
    return f"A good {good}, which is about what our strongest computer player gets."


def tell_best_place(seat: Seat) -> str:
    """For a finished match that ranks."""
    board = Board(seat.match.format)
    if not (best := own_row(board, seat.golfer)):
        return ""
    guest = seat.golfer is not None and seat.golfer.user_id is None
    place = f"{'is' if best.standing.listed else 'would be'} {best.place}"
    is_best, proviso = best.standing.match_id == seat.match_id, " if you signed up" * guest
    if start := board.rules.ranked_from:
        scored = f"Its leaderboard score is {start} minus your total: {board.written(seat.total)}."
        return f"{scored} {'That' if is_best else f'Your best, {best.score},'} {place}{proviso}."
    total = "This total" if is_best else f"Your best at this level, {best.score},"
    return f"{total} {place} on the leaderboard{proviso}."

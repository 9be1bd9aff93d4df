"""Where a match left its player."""

from games.play.models import Seat
from games.words.boards import Listing, tell_place_of_score, tell_place_of_total, tell_score
from games.words.phrases import together
from leaderboard.boards import Board
from leaderboard.ranking import own_row


def tell_best_place(seat: Seat) -> str:
    """For a finished match that ranks."""
    board = Board(seat.match.format)
    if not (best := own_row(board, seat.golfer)):
        return ""
    guest = seat.golfer is not None and seat.golfer.user_id is None
    listing = Listing.LISTED if best.standing.listed else Listing.GUEST if guest else Listing.REMOVED
    earlier_best = "" if best.standing.match_id == seat.match_id else best.score
    if start := board.rules.ranked_from:
        scored = tell_score(start, board.written(seat.total))
        return together(scored, tell_place_of_score(best.place, listing, earlier_best))
    return tell_place_of_total(best.place, listing, earlier_best)

"""Every column there can be, numbered, with tables of what is true of each."""

from functools import cache

import numpy as np

from games.bots.pro.arrays import DOWN, FACES, RANK_POINTS, Floats, Ints

# Two more values of `cancels_with`: for a column with no card showing, and for one that shows two ranks.
ANY_RANK = DOWN
NO_RANK = DOWN + 1


class Columns:
    """The order of the cards within a column changes no score, so it is left out."""

    def __init__(self, rows: int) -> None:
        # A column's code has one digit for each card, so changing a card is one addition.
        self.digits: Ints = FACES ** np.arange(rows)
        by_code = np.arange(FACES**rows)[:, None] // self.digits % FACES
        codes, numbers = np.unique(np.sort(by_code) @ self.digits, return_inverse=True)
        self.by_code: Ints = numbers
        cards = by_code[codes]

        self.copies: Ints = (cards[..., None] == np.arange(FACES)).sum(1)
        shown = self.copies[:, :DOWN]
        self.face_down: Ints = self.copies[:, DOWN]
        self.unknown: Ints = rows - shown.sum(1)
        self.shown_points: Floats = (shown @ RANK_POINTS).astype(np.float32)
        ranks_shown = (shown > 0).sum(1)
        self.cancels_with: Ints = np.select(
            [ranks_shown == 0, ranks_shown == 1], [ANY_RANK, shown.argmax(1)], NO_RANK
        )

        mean, self.variance = self._from_a_fresh_deck(cards)
        placed = codes[:, None, None] + (np.arange(DOWN) - cards[..., None]) * self.digits[:, None]
        savings = (mean[:, None, None] - mean[self.by_code[placed]]).clip(0) / 5
        # How useful each rank would be to each column, as (column, measure, rank). The measures are whether
        # it shows one copy (or two) already, the best saving in any slot, and the best on a face-up card.
        self.usefulness: Floats = np.stack(
            [
                *(shown == count for count in range(1, rows)),
                savings.max(1),
                (savings * (cards < DOWN)[..., None]).max(1),
            ],
            axis=1,
            dtype=np.float32,
        )

    def __len__(self) -> int:
        return len(self.copies)

    def _from_a_fresh_deck(self, cards: Ints) -> tuple[Floats, Floats]:
        """The mean and variance of each column's score if every rank were equally likely."""
        rows = cards.shape[1]
        fills = np.indices((DOWN,) * rows)
        scores = RANK_POINTS[fills].sum(0) * (fills != fills[0]).any(0)
        outcomes = [scores[tuple(card if card < DOWN else slice(None) for card in own)] for own in cards]
        return (
            np.array([outcome.mean() for outcome in outcomes], np.float32),
            np.array([outcome.var() for outcome in outcomes], np.float32),
        )


@cache
def columns_of(rows: int) -> Columns:
    return Columns(rows)

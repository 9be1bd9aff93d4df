"""What a card saves as a player would count it: the points known, and an unknown card's average."""

from games.bots.facts import Saving
from games.engine.cards import SUITS, Card
from games.engine.grids import Grid
from games.engine.moves import Move, Verb
from games.engine.scoring import score
from games.engine.view import View


class CardCount:
    """Counts with the cards that one seat has yet to see."""

    def __init__(self, view: View) -> None:
        self.view, self.unseen = view, view.unseen()
        self.unseen_count = max(1, sum(self.unseen.values()))
        unseen_points = sum(view.variant.rank_points[rank] * count for rank, count in self.unseen.items())
        self.face_down_average = unseen_points / self.unseen_count

    def swap(self, grid: Grid, slot: int, rank: str) -> Saving:
        variant, face_up = self.view.variant, grid[slot] is not None
        drop = score(variant, grid).total - score(variant, grid.with_card(slot, Card(rank, SUITS[0]))).total
        return Saving(drop if face_up else drop + self.face_down_average, exact=face_up)

    def best_swap(self, grid: Grid, rank: str) -> Saving:
        return max(self.swap(grid, slot, rank) for slot in range(len(grid)))

    def saving(self, move: Move) -> Saving | None:
        """What a move with the card in hand saves, or None unless it is a swap."""
        if move.verb is not Verb.SWAP or move.slot is None or self.view.held is None:
            return None
        return self.swap(self.view.grid, move.slot, self.view.held.rank)

    def points(self, move: Move) -> float:
        saving = self.saving(move)
        return saving.points if saving else 0

    def own_score(self) -> Saving:
        grid = self.view.grid
        unknown = grid.cards.count(None)
        return Saving(
            score(self.view.variant, grid).total + unknown * self.face_down_average, exact=not unknown
        )

    def average_draw(self) -> float:
        """What a drawn card saves, if it goes where it saves most, or else is discarded."""
        saved = (
            count * max(0, self.best_swap(self.view.grid, rank).points) for rank, count in self.unseen.items()
        )
        return sum(saved) / self.unseen_count

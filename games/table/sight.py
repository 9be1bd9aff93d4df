"""What one browser is shown of a table. That can be less than its seat knows."""

from dataclasses import dataclass
from functools import cached_property

from games.engine.moves import Source
from games.engine.table import Table
from games.engine.view import View
from games.play.models import Claim
from games.table.viewers import Viewer


@dataclass(frozen=True)
class Sight:
    viewer: Viewer
    table: Table

    @property
    def view(self) -> View:
        """For its pages."""
        return self.knowledge.on_screen()

    @cached_property
    def knowledge(self) -> View:
        """For a hint. Someone who has left still sees the table, but has no move."""
        view = self.table.view(self.viewer.seat.number).on_offer()
        if self.hides_grid:
            view = view.without_secrets()
        if self.hides_hand or self._awaits_hand_over:
            held = view.held if view.source is Source.DISCARD else None
            return view._replace(held=held, legal=(), awaiting_flip=False)
        return view._replace(legal=(), awaiting_flip=False) if self.viewer.seat.abandoned else view

    @property
    def hands_over(self) -> bool:
        """Whether the device is to go to this seat's person now."""
        seat = self.viewer.seat
        return self._awaits_hand_over and seat.playing and bool(self.table.turn_of(seat.number))

    @property
    def hides_grid(self) -> bool:
        """Whether it may not see the cards that only this seat has seen."""
        if not self.table.hole.variant.played_face_down:
            return False
        if self.table.hole.over:  # a passed device goes on telling the turns as the whole table saw them
            return bool(self.viewer.on_device)
        return self._awaits_hand_over or self.on_trust

    @property
    def hides_hand(self) -> bool:
        claim, table = self.viewer.claim, self.table
        holding = table.to_move == self.viewer.seat.number and table.hole.source is Source.STOCK
        return claim is not None and self.on_trust and holding and claim.drawn != self._hand

    @property
    def on_trust(self) -> bool:
        """Whoever runs a group could let themselves in as anyone, only to see their cards in this hole."""
        claim = self.viewer.claim
        return claim is not None and claim.hides_hole(self.viewer.seat.pk, self.table.number)

    @property
    def gets_hints(self) -> bool:
        return bool(self.knowledge.legal) and not self.hides_grid

    def note_drawn(self) -> None:
        """This browser has just drawn, so it may see that card."""
        if (claim := self.viewer.claim) and self.hides_hand:
            claim.drawn = self._hand
            Claim.objects.filter(pk=claim.pk).update(drawn=claim.drawn)

    @property
    def _awaits_hand_over(self) -> bool:
        """Whether someone else at the device may be the one looking."""
        return bool(self.viewer.on_device) and self.table.awaits_hand_over(self.viewer.seat.number)

    @property
    def _hand(self) -> str:
        return f"{self.viewer.seat.pk} {self.table.position(self.viewer.seat.number)}"

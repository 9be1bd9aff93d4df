"""Why one move is better than another. Pro's values say only which, so this finds a fact that says why."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from games.bots import facts
from games.bots.counting import CardCount
from games.bots.effects import Effect, cancelling_saves, copies, effect, next_seat, waiting_for
from games.bots.expectation import Expectation, ranks
from games.bots.facts import Fact
from games.bots.following import what_follows
from games.bots.knocking import against_knocking, for_knocking
from games.bots.pro.values import NOISE, Values, move_values, values_beside
from games.bots.weighing import weigh
from games.engine.moves import DRAW, KNOCK, TAKE, Move, Phase, Source, Verb, moves_for, slot_played
from games.engine.view import View

CLOSE = 1  # point, under which a gap that nothing explains is called close
HIGH_CARD = 4  # points, from which a card's chance of a match is worth mentioning
MANY_LOWER = 0.3  # the share of the unseen cards, above which a better one is worth waiting for


@lru_cache(maxsize=256)  # trial deals are slow, and a page may be drawn many times
def why(view: View, better: Move, instead_of: Move | None = None) -> Fact:
    """The most telling fact. Without `instead_of`, the contrast is with the natural alternative."""
    values = move_values(view)
    rival = instead_of or natural_alternative(view, better, values_beside(view, better))
    if rival is None:
        return facts.NothingWorse()
    gap = values[better] - values[rival]
    if instead_of and abs(gap) <= NOISE:
        return facts.TooClose()
    simple = simple_facts(view, better, rival, rival_is_named=instead_of is not None)
    found = chain(simple, what_follows(view, better, rival))
    if {better, rival} == {DRAW, TAKE}:
        found = chain(found, _lower_unseen(view, many=better == DRAW))
    return next(found, facts.TooClose() if gap < CLOSE else facts.MatterOfJudgement(gap))


def reason_for_both(view: View, best: Move, as_good: Move) -> Fact | None:
    """A reason for the best move, unless the move that is as good would undo it."""
    rival = natural_alternative(view, best, values_beside(view, best))
    if rival is None or as_good.verb is not best.verb:
        return None
    fact = next(simple_facts(view, best, rival, rival_is_named=False), None)
    is_shared = fact and fact in simple_facts(view, as_good, rival, rival_is_named=False)
    return fact if is_shared or isinstance(fact, facts.SavesMost) else None


def simple_facts(view: View, better: Move, rival: Move, *, rival_is_named: bool) -> Iterator[Fact]:
    """Those that can be seen on the table, the most telling first."""
    if view.phase is Phase.SETUP:
        return _for_turning_up(view, better, rival)
    if better == KNOCK:
        return for_knocking(view)
    if rival == KNOCK:
        return against_knocking(
            view, None if better == DRAW else CardCount(view).best_swap(view.grid, view.discards[-1].rank)
        )
    if view.phase is Phase.DRAW:
        return _for_drawing(view) if better == DRAW else _for_taking(view)
    return _Placing(view, better, rival, rival_is_named=rival_is_named).facts()


def natural_alternative(view: View, better: Move, values: Values) -> Move | None:
    """Of the moves that are clearly worse, the one that seems to save most. For a discard, it is a swap."""
    worse = [move for move in values if values[better] - values[move] > NOISE]
    if better.verb is Verb.DISCARD:
        worse = [move for move in worse if move.verb is Verb.SWAP] or worse
    count = CardCount(view)
    return max(worse, key=lambda move: (count.points(move), values[move]), default=None)


def _for_turning_up(view: View, own: Move, rival: Move) -> Iterator[Fact]:
    own_slot, rival_slot = (slot_played(view.variant, move, view.face_down) for move in (own, rival))
    if own_slot is None or rival_slot is None:
        return
    column, rival_column = view.grid.column_of(own_slot), view.grid.column_of(rival_slot)
    if not any(column) and any(rival_column):
        yield facts.OpensColumn()
    if column.count(None) == 1 < rival_column.count(None):
        yield facts.ShowsColumn()


def _for_drawing(view: View) -> Iterator[Fact]:
    count, top = CardCount(view), view.discards[-1].rank
    saving = count.best_swap(view.grid, top)
    if saving.points <= 0:
        if any(left and count.best_swap(view.grid, rank).points > 0 for rank, left in count.unseen.items()):
            yield facts.NoUse(top)
    elif _clearly_more(draw := count.average_draw(), saving.points) and _expected_edge_of_drawing(view) > 0:
        yield facts.DrawSavesMore(top, saving, draw)
    if view.variant.played_face_down:
        yield from _lower_unseen(view, many=True)


def _for_taking(view: View) -> Iterator[Fact]:
    """Only what the card itself does. Going out, say, is no reason: a drawn card could do that too."""
    taking = _taking(view)
    use = weigh(taking).best
    yield from _for_cancelling(taking, own := effect(taking, use))
    saving, draw = CardCount(taking).saving(use), CardCount(view).average_draw()
    if saving and _clearly_more(saving.points, draw) and _expected_edge_of_drawing(view) < 0:
        yield facts.BeatsDraw(saving, draw)
    if pair := _pair(taking, own):
        yield pair
    if view.variant.played_face_down:
        yield from _lower_unseen(view, many=False)


def _lower_unseen(view: View, *, many: bool) -> Iterator[Fact]:
    """Whether a card is good enough to keep to the end. That counts for most where cards stay face down."""
    points, top, unseen = view.variant.rank_points, view.discards[-1].rank, view.unseen()
    lower = sum(count for rank, count in unseen.items() if points[rank] < points[top])
    if (lower > MANY_LOWER * sum(unseen.values())) == many:
        yield facts.LowerUnseen(top, lower, sum(unseen.values()), many)


def _expected_edge_of_drawing(view: View) -> float:
    """The points by which drawing beats taking, allowing for face-down cards that may match.

    `CardCount` leaves those matches out, so its figures are quoted only when this points the same way.
    """
    expectation, grid = Expectation(view.variant, view.unseen()), ranks(view.grid)
    return expectation.average_draw(grid) - expectation.best_saving(grid, view.discards[-1].rank)


def _for_cancelling(view: View, own: Effect, rival: Effect | None = None) -> Iterator[Fact]:
    assert view.held is not None
    if own.bonus > 0 and not (rival and rival.bonus > 0):
        yield facts.EarnsBonus(view.held.rank, own.bonus)
    is_worth_it = own.drop >= 0 and cancelling_saves(view.variant, view.held.rank) > 0
    if own.cancels and is_worth_it and not (rival and rival.cancels):
        yield facts.Cancels(view.held.rank, own.cancels[0].kind)


class _Placing:
    """Two ways to play the card in hand. `own` is the better one's effect, and `rival` the other's."""

    def __init__(self, view: View, better: Move, rival: Move, *, rival_is_named: bool) -> None:
        assert view.held is not None
        self.view, self.held, self.count = view, view.held.rank, CardCount(view)
        self.better, self.worse, self.rival_is_named = better, rival, rival_is_named
        self.own, self.rival = effect(view, better), effect(view, rival)

    def facts(self) -> Iterator[Fact]:
        """The most telling first."""
        yield from _for_cancelling(self.view, self.own, self.rival)
        yield from self._harm_avoided()
        yield from self._going_out_with_a_lead()
        yield from self._withholding()
        yield from self._pairing()
        yield from self._saving()
        yield from self._going_out()
        if self.view.out is None and not self.own.goes_out:
            yield from self._later_matches()
            yield from self._pace()
        if self.view.variant.played_face_down:
            yield from self._unseen_cards()

    def _harm_avoided(self) -> Iterator[Fact]:
        own, rival = self.own, self.rival
        discards_instead = not self.rival_is_named and not own.swaps and rival.swaps
        if discards_instead and max(rival.saving, *map(self.count.points, self.view.legal)) <= 0:
            yield facts.NoUse(self.held)
        if rival.breaks and rival.thrown and not own.breaks and own.saving > rival.saving:
            yield facts.KeepsCancelled(rival.thrown, rival.breaks[0].kind)
        if rival.cancels and not own.cancels and cancelling_saves(self.view.variant, self.held) < 0:
            yield facts.KeepsMinusPoints(self.held)

    def _going_out_with_a_lead(self) -> Iterator[Fact]:
        own, rival = self.own, self.rival
        if own.goes_out and not rival.goes_out and own.lead >= 1:
            yield facts.GoesOutAhead(own.leader, own.lead)
        if rival.goes_out and not own.goes_out and rival.lead <= -1:
            yield facts.AvoidsGoingOutBehind(rival.leader, -rival.lead, self._has_penalty)

    def _going_out(self) -> Iterator[Fact]:
        if self.own.goes_out and not self.rival.goes_out:
            yield facts.GoesOut(self.view.variant.last_round)
        if self.rival.goes_out and not self.own.goes_out:
            yield facts.PlaysOn(self._has_penalty)

    def _withholding(self) -> Iterator[Fact]:
        view, own, wanted = self.view, self.own, self.rival.thrown
        if not wanted or own.ends_hole or not self.rival.feeds(own, view.variant):
            return
        seat = next_seat(view)
        saving, lines = self.count.best_swap(view.grids[seat], wanted), self._would_cancel(seat, wanted)
        if own.thrown and not _clearly_more(
            saving.points, self.count.best_swap(view.grids[seat], own.thrown).points
        ):
            return
        only_rival_cancels = lines and not (own.thrown and self._would_cancel(seat, own.thrown))
        # A card that its owner has looked at and kept is no average one, so no saving on it can be quoted.
        countable = saving.exact or only_rival_cancels or not view.variant.played_face_down
        if saving.points >= 1 and countable:
            yield facts.Withholds(
                wanted, self.rival.swaps, seat, lines[0] if only_rival_cancels else None, saving
            )

    def _saving(self) -> Iterator[Fact]:
        count, saving = self.count, self.count.saving(self.better)
        points = count.points(self.better)
        if not _clearly_more(points, count.points(self.worse)) or self.own.saving <= self.rival.saving:
            return
        if self.rival_is_named:
            yield facts.SavesMore(saving, count.saving(self.worse))
        elif saving and points >= 1 and points == max(map(count.points, self.view.legal)):
            yield facts.SavesMost(saving)

    def _pairing(self) -> Iterator[Fact]:
        if (pair := _pair(self.view, self.own)) and not _pair(self.view, self.rival):
            yield pair

    def _later_matches(self) -> Iterator[Fact]:
        view, unseen = self.view, self.count.unseen
        kept, thrown = self._given_up(self.rival), self._given_up(self.own)
        if kept and unseen[kept] and self._is_high(kept):
            if not thrown and not waiting_for(view.variant, self.rival.grid, kept):
                yield facts.KeepsChanceOfMatch(kept, unseen[kept])
            elif thrown and unseen[thrown] < unseen[kept]:
                yield facts.KeepsLikelierMatch(kept, unseen[kept], thrown, unseen[thrown])
        if (blocked := self._blocks_match(self.worse)) and not self._blocks_match(self.better):
            own_slot = slot_played(view.variant, self.better, view.face_down)
            if own_slot is None or (own_slot - (self.worse.slot or 0)) % view.variant.columns:
                yield facts.LeavesRoom(blocked)

    def _pace(self) -> Iterator[Fact]:
        if self.own.turns_up != self.rival.turns_up:
            yield facts.TurnsUp() if self.own.turns_up else facts.StaysDown()
        if not self.own.swaps and not self.rival.swaps:
            yield from _for_turning_up(self.view, self.better, self.worse)

    def _unseen_cards(self) -> Iterator[Fact]:
        own, rival = (each.swaps and each.thrown is None for each in (self.own, self.rival))
        if own and not rival and self.view.out is None:
            yield facts.ReplacesUnseen()
        if rival and not own and not self.own.ends_hole:
            yield facts.KeepsUnseen()

    @property
    def _has_penalty(self) -> bool:
        return self.view.variant.out_penalty != "none"

    def _is_high(self, rank: str) -> bool:
        return self.view.variant.rank_points[rank] >= HIGH_CARD

    def _would_cancel(self, seat: int, rank: str) -> list[str]:
        """The kinds of line that a card of `rank` would cancel for `seat`."""
        return [line.kind for line in waiting_for(self.view.variant, self.view.grids[seat], rank)]

    def _given_up(self, move: Effect) -> str | None:
        """The rank that it swaps out of a line that was one short of cancelling."""
        grid, rank = self.view.grid, move.thrown
        if not move.swaps or rank is None:
            return None
        lines = waiting_for(self.view.variant, grid, rank)
        return (
            rank if any(copies(move.grid, line, rank) < copies(grid, line, rank) for line in lines) else None
        )

    def _blocks_match(self, move: Move) -> str | None:
        """A high card's rank, if the move replaces a face-down card in its column that might match it."""
        if move.verb is not Verb.SWAP or move.slot is None or self.view.grid[move.slot]:
            return None
        if self.view.variant.played_face_down:
            return None
        column = self.view.grid.column_of(move.slot)
        showing = {card.rank for card in column if card}
        if len(showing) != 1 or (rank := showing.pop()) == self.held:
            return None
        return rank if self._is_high(rank) and self.count.unseen[rank] >= column.count(None) else None


def _pair(view: View, move: Effect) -> facts.Pairs | None:
    """Two of a rank brought together in a line of three, while a third can still come."""
    assert view.held is not None
    rank, unseen = view.held.rank, view.unseen()[view.held.rank]
    is_new = any(copies(view.grid, line, rank) == 1 for line in waiting_for(view.variant, move.grid, rank))
    can_come = unseen and view.out is None and not move.goes_out
    return facts.Pairs(rank, unseen) if is_new and view.variant.rows > 2 and can_come else None


def _clearly_more(points: float, other: float) -> bool:
    """So that they differ even once they are rounded."""
    return points - other >= 0.5 and round(points) > round(other)


def _taking(view: View) -> View:
    """The view once the top discard has been picked up."""
    return view._replace(
        phase=Phase.PLACE,
        source=Source.DISCARD,
        held=view.discards[-1],
        discards=view.discards[:-1],
        legal=moves_for(view.variant, Phase.PLACE, Source.DISCARD, view.face_down, view.out),
    )

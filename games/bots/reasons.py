"""Why one move is better than another, as a clause that is true of the position.

Pro's values say which move is better, never why. So each clause is only used once
its facts have been checked, and those that set the two moves apart are tried first.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from games.bots.effects import Effect, cancelling_saves, copies, effect, next_seat, waiting_for
from games.bots.expectation import Expectation, good_draw
from games.bots.pro.values import best_move, move_values
from games.engine.cards import RANK_NAMES, plural
from games.engine.grids import column_of, columns
from games.engine.hole import Phase, Source, moves_for
from games.engine.moves import DRAW, TAKE, Move
from games.engine.scoring import Line
from games.engine.view import View


def why(view: View, better: Move, names: Sequence[str], instead_of: Move | None = None) -> str:
    """The seat to move is "you". Without `instead_of`, the contrast is with a move that looks as good."""
    if view.phase is Phase.SETUP:
        return _why_flip(view, better)
    if better == DRAW:
        return _why_draw(_taking(view), names)
    if better == TAKE:
        # Its rival is a draw, so a contrast with another use of the card would mislead.
        view = _taking(view)
        return next(_on_its_own(view, effect(view, best_move(move_values(view))), names))
    own = effect(view, better)
    rival = effect(view, instead_of) if instead_of else _passed_over(view, own)
    contrasts = _against(view, own, rival, names) if rival else ()
    return next(chain(contrasts, _on_its_own(view, own, names)))


def _why_flip(view: View, flip: Move) -> str:
    column = column_of(view.grid, flip.slot or 0)
    showing = sum(map(any, columns(view.grid)))
    if not showing and view.variant.lines != "diagonals":
        return "every face-down card is as good as another"
    if column.count(None) == 1:
        return "that shows you the whole of one column"
    if showing and not any(column):
        return f"that gives you a card to match in a {'second' if showing == 1 else 'third'} column"
    return "Pro finds that card the more useful one to know"


def _why_draw(taking: View, names: Sequence[str]) -> str:
    assert taking.held is not None
    top, use = f"the {RANK_NAMES[taking.held.rank]}", _most_tempting(taking)
    if use.saving <= 0:
        return f"{top} would not lower your expected score"
    if use.goes_out and use.lead <= -1:
        return f"{top}'s best use goes out {_lead(use, names)}"
    saving = "less than a point" if use.saving < 1 else f"about {_points(use.saving)}"
    return f"{top} would save {saving}; a draw promises more"


def _against(view: View, own: Effect, rival: Effect, names: Sequence[str]) -> Iterator[str]:
    """Each way in which the better move differs from its rival, the most telling first."""
    assert view.held is not None
    variant, held, extra = view.variant, view.held.rank, own.saving - rival.saving
    has_penalty = variant.out_penalty != "none"
    if own.bonus > max(0, rival.bonus):
        yield _earns_bonus(held, own)
    if own.cancels and not rival.cancels and cancelling_saves(variant, held) > 0:
        yield _cancels(held, own)
    if rival.breaks and not own.breaks and extra > 0:
        yield f"that leaves your cancelled {rival.breaks[0].kind} alone"
    if rival.cancels and not own.cancels and cancelling_saves(variant, held) < 0:
        yield f"{plural(held)} that fill a {rival.cancels[0].kind} cancel, and lose their minus points"
    if rival.goes_out and not own.goes_out and rival.lead <= -1:
        yield f"that avoids going out {_lead(rival, names)}" + ", and the penalty" * has_penalty
    if own.goes_out and not rival.goes_out:
        yield _goes_out(view, own, names)
    if rival.thrown and rival.feeds(own, variant):
        wanted = waiting_for(variant, view.grids[next_seat(view)], rival.thrown)
        use = f"has a {wanted[0].kind} to cancel" if wanted else f"could save about {rival.gift:.0f}"
        kept = f"your {RANK_NAMES[rival.thrown]}" if rival.swaps else _a(rival.thrown)
        yield f"that keeps {kept} from {names[next_seat(view)]}, who {use}"
    if extra >= 1 and not _pairs(view, own):
        yield f"that takes about {_points(extra)} more off your expected score"
    if view.out is None and not own.goes_out:
        yield from _for_later_turns(view, own, rival)
    if own.swaps and own.thrown and variant.rank_points[own.thrown] > 5 and rival.swaps and not rival.thrown:
        yield f"that is sure to get rid of {_a(own.thrown)}"


def _for_later_turns(view: View, own: Effect, rival: Effect) -> Iterator[str]:
    if rival.goes_out and view.variant.out_penalty != "none":
        yield "that does not risk the penalty for going out"
    if rival.goes_out:
        yield "that puts off going out, so you have time to improve"
    if (pair := _pairs(view, own)) and not _pairs(view, rival):
        yield pair
    for rank, unseen in view.unseen().items():
        if unseen and (spoilt := _spoils(view, rival, rank)) and not _spoils(view, own, rank):
            yield f"that leaves a {spoilt[0].kind} waiting for {_a(rank)}, with {unseen} unseen"
    if own.turns_up and not rival.turns_up:
        yield "that turns up a card, a step nearer to going out"
    if rival.turns_up and not own.turns_up:
        yield "that keeps a card face down, so you have time to improve"
    if not own.swaps and not rival.swaps and own.turns_up:
        yield "Pro finds that card the more useful one to know"
    if not own.swaps and 0 < rival.saving < good_draw(view.variant):
        yield "a swap saves little, and a later card may save more"


def _on_its_own(view: View, own: Effect, names: Sequence[str]) -> Iterator[str]:
    assert view.held is not None
    variant, held = view.variant, view.held.rank
    face_down_average = Expectation(variant, view.unseen()).face_down_average
    if own.bonus > 0:
        yield _earns_bonus(held, own)
    if own.cancels and cancelling_saves(variant, held) > 0:
        yield _cancels(held, own)
    if own.goes_out:
        yield _goes_out(view, own, names)
    if pair := _pairs(view, own):
        yield pair
    if own.swaps and own.thrown and own.drop > 0 and own.saving > 0:
        yield f"replacing the {RANK_NAMES[own.thrown]} saves {_points(own.drop)}"
    if own.swaps and own.thrown is None and variant.rank_points[held] < face_down_average and own.saving > 0:
        yield f"{_a(held)} beats a face-down card, which averages {face_down_average:.1f}"
    if not own.swaps:
        saving = _most_tempting(view).saving
        if saving <= 0:
            yield f"{_a(held)} would not lower your expected score"
        if saving < 1:
            yield f"{_a(held)} would save less than a point"
    withholds = own.swaps and own.thrown != held and view.out != next_seat(view)
    if withholds and (wanted := waiting_for(variant, view.grids[next_seat(view)], held)):
        yield f"that keeps {_a(held)} from {names[next_seat(view)]}, who has a {wanted[0].kind} to cancel"
    if own.swaps and own.thrown is None and view.out is None:
        yield "that uses up a face-down card, a step nearer to going out"
    yield "Pro expects the hole to end better that way"


def _cancels(rank: str, move: Effect) -> str:
    return f"that cancels a {move.cancels[0].kind} of {plural(rank)}"


def _earns_bonus(rank: str, move: Effect) -> str:
    return f"that makes two columns of {plural(rank)}, for a bonus of {_points(move.bonus)} off"


def _goes_out(view: View, own: Effect, names: Sequence[str]) -> str:
    if own.lead >= 1:
        return f"that goes out {_lead(own, names)}"
    if view.variant.last_round:
        return "that goes out, leaving only one more round to improve in"
    return f"that ends the hole before {names[next_seat(view)]} can improve"


def _pairs(view: View, move: Effect) -> str | None:
    """The clause for bringing two of a rank together in a line of three, while a third can still come."""
    assert view.held is not None
    rank, unseen = view.held.rank, view.unseen()[view.held.rank]
    is_new = any(copies(view.grid, line, rank) == 1 for line in waiting_for(view.variant, move.grid, rank))
    if is_new and view.variant.rows > 2 and unseen and not move.goes_out and not move.ends_hole:
        return f"that pairs {plural(rank)} for a third to cancel, with {unseen} unseen"
    return None


def _spoils(view: View, move: Effect, rank: str) -> list[Line]:
    """The lines that were one `rank` short of cancelling, and that it takes a card from."""
    waiting = waiting_for(view.variant, view.grid, rank)
    return [line for line in waiting if copies(move.grid, line, rank) < copies(view.grid, line, rank)]


def _lead(move: Effect, names: Sequence[str]) -> str:
    rivals = "the field" if move.rival is None else names[move.rival]
    return f"about {abs(move.lead):.0f} {'ahead of' if move.lead > 0 else 'behind'} {rivals}"


def _passed_over(view: View, own: Effect) -> Effect | None:
    """A move that seems to save more, or as much but has a catch, and so calls for an explanation."""
    rivals = sorted((effect(view, move) for move in view.legal), key=lambda each: -each.saving)
    for rival in rivals:
        has_a_catch = rival.feeds(own, view.variant) or (rival.goes_out and not own.goes_out)
        if rival.saving - own.saving > (-0.5 if has_a_catch else 1.5):
            return rival
    return None


def _most_tempting(view: View) -> Effect:
    return max((effect(view, move) for move in view.legal), key=lambda each: each.saving)


def _taking(view: View) -> View:
    """The view once the top discard has been picked up."""
    return view._replace(
        phase=Phase.PLACE,
        source=Source.DISCARD,
        held=view.discards[-1],
        discards=view.discards[:-1],
        legal=moves_for(view.variant, Phase.PLACE, Source.DISCARD, view.face_down),
    )


def _a(rank: str) -> str:
    return f"{'an' if rank in 'A8' else 'a'} {RANK_NAMES[rank]}"


def _points(points: float) -> str:
    return "1 point" if round(points) == 1 else f"{points:.0f} points"

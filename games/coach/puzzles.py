"""Which puzzle a golfer gets next: one in hand or due again, a new mistake of theirs, or a shipped one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from django.db.models import Q
from django.urls import reverse

from games.bots.habits import Habit, habit
from games.bots.puzzles import CLEAR, ShippedPuzzle, shipped_puzzles
from games.coach.habits import mistakes_by_hole, recent_scores
from games.coach.question import Question
from games.engine.moves import Move
from games.engine.record import positions
from games.engine.variants import SIX
from games.engine.view import View, view
from games.play.models import DamagedMatchError, Golfer, Seat, SeatQuerySet, today
from games.table.viewers import Viewer
from games.words.names import COMPUTER_NAMES, Name

OWN_KEY = re.compile(r"(\w+)-([0-9]{1,2})-([0-9]{1,4})")  # the match's code, the hole and the move


class Focus(NamedTuple):
    """What the player has asked to keep to."""

    habit: Habit | None
    game: str

    @property
    def query(self) -> dict[str, str]:
        return {name: str(value) for name, value in (("habit", self.habit), ("variant", self.game)) if value}


class Puzzle(NamedTuple):
    key: str
    view: View
    names: Sequence[Name]
    played: Move  # the mistake
    review_url: str = ""  # only if it was the golfer's own

    @property
    def url(self) -> str:
        return reverse("puzzle", args=[self.key])

    @property
    def habit(self) -> Habit:
        return habit(self.view, self.played, self.question().best.move)

    def question(self, pressed: str = "", missed: str = "") -> Question:
        return Question(self.view, self.names, self.played, pressed, missed)


def find_puzzle(golfer: Golfer | None, key: str) -> Puzzle | None:
    if shipped := shipped_puzzles().get(key):
        return _from_shipped(shipped)
    if golfer and (parts := OWN_KEY.fullmatch(key)):
        with suppress(DamagedMatchError):
            return _own_puzzle(golfer, parts[1], int(parts[2]), int(parts[3]))
    return None


def next_puzzle(golfer: Golfer | None, focus: Focus) -> Puzzle | None:
    found = (find_puzzle(golfer, key) for key in _keys_in_order(golfer, focus))
    return next((each for each in found if each and focus.game in ("", each.view.variant.key)), None)


def puzzle_of(day: date) -> ShippedPuzzle:
    """The same for everyone. It goes through them backwards, since practice goes forwards."""
    shipped = list(shipped_puzzles().values())
    return shipped[-day.toordinal() % len(shipped)]


def _keys_in_order(golfer: Golfer | None, focus: Focus) -> Iterator[str]:
    tried, game = {puzzle_of(today()).key}, SIX.key
    slight = []  # some habits never cost much at once, and can be practised all the same
    if golfer:
        own = golfer.puzzles.filter(Q(habit=focus.habit) if focus.habit else Q()).values_list(
            "key", flat=True
        )
        yield from own.filter(unanswered=True, tried_on=today()).exclude(key__in=tried).order_by("-pk")
        yield from own.filter(due_on__lte=today()).order_by("due_on", "pk")
        tried |= set(golfer.puzzles.values_list("key", flat=True))
        seats = _open_to_practice(golfer).filter(Q(match__variant=focus.game) if focus.game else Q())
        for mistakes in mistakes_by_hole(recent_scores(seats)):
            for mistake in sorted(mistakes, reverse=True):
                key = _own_key(mistake.code, mistake.hole, mistake.move)
                if focus.habit in (None, mistake.habit) and key not in tried:
                    if mistake.lost >= CLEAR:
                        yield key
                    elif focus.habit:
                        slight.append(key)
        game = Seat.objects.filter(golfer=golfer).latest_game() or game
    for shipped in sorted(shipped_puzzles().values(), key=lambda shipped: shipped.game != game):
        if (
            focus.habit in (None, shipped.habit)
            and focus.game in ("", shipped.game)
            and shipped.key not in tried
        ):
            yield shipped.key
    yield from slight


def _open_to_practice(golfer: Golfer) -> SeatQuerySet:
    """Deals that others share are used only once nobody can play them any more."""
    return Seat.objects.filter(golfer=golfer).on_no_open_course()


def _own_key(code: str, hole: int, move: int) -> str:
    return f"{code}-{hole}-{move}"


def _own_puzzle(golfer: Golfer, code: str, number: int, move: int) -> Puzzle | None:
    """Only of a finished hole, and only if today's Pro too finds the golfer's own move a mistake."""
    for seat in _open_to_practice(golfer).filter(match__code=code).select_related("match"):
        viewer = Viewer(seat)
        for stored in viewer.own_holes().filter(number=number):
            hole = stored.replay()
            if not 1 <= move <= len(hole.moves) or move - 1 in stored.stand_in_moves:
                continue
            seen = view(positions(hole)[move - 1], seat.number)
            review_url = viewer.page_url("try_again", number, move, answer=1)
            puzzle = Puzzle(
                _own_key(code, number, move), seen, viewer.short_names, hole.moves[move - 1], review_url
            )
            if seen.legal and puzzle.question().mistake:
                return puzzle
    return None


def _from_shipped(shipped: ShippedPuzzle) -> Puzzle:
    seen, played = shipped.position()
    names = list(map(Name, COMPUTER_NAMES[: len(seen.grids) - 1]))
    names.insert(seen.seat, Name.yours())
    return Puzzle(shipped.key, seen, names, played)

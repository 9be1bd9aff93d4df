"""Writing a game's results, and adding them to the sums that a group's page reads."""

from collections.abc import Iterable, Sequence
from itertools import groupby, permutations
from typing import Any

from django.db.models import QuerySet

from games.engine.results import Scores, add_up, shared_places
from games.groups.models import ALL_TIME, Game, GameKind, GameResult, HeadToHead, Tally
from games.play.changes import group_changed
from games.play.formats import Format
from games.play.locks import BATCH, lock_group
from games.play.models import Group, Match, Status

AHEAD, LEVEL, BEHIND = range(3)


def store_match(match: Match, scorecard: Sequence[Scores], **_: Any) -> None:
    """Receives `match_finished`. A round's results wait until it closes."""
    group = lock_group(Group.objects.filter(members__seats__match=match).values_list("pk", flat=True)[0])
    if match.kind.among_friends:
        _store_table(group, match, scorecard)
    group_changed(group.pk)


def _store_table(group: Group, match: Match, scorecard: Sequence[Scores]) -> None:
    # Read afresh, since renaming or merging a member does not change the revision.
    seats = list(match.seats.exclude(status=Status.UNPLAYED).select_related("member").order_by("number"))
    totals = add_up(scorecard, match.seat_count)
    net = match.net_totals(totals)
    staying = sorted((seat for seat in seats if seat.finished), key=lambda seat: net[seat.number])
    places = dict(zip(staying, shared_places([net[seat.number] for seat in staying]), strict=True))
    game = group.games.create(
        kind=GameKind.TABLE,
        day=group.today,
        variant=match.variant,
        house_rules=match.house_rules,
        holes=len(scorecard),
        net=match.net,
        match=match,
    )
    GameResult.objects.bulk_create(
        GameResult(
            game=game,
            member=seat.member,
            name=seat.member.name if seat.member else seat.name,
            place=places.get(seat),
            state="finished" if seat.finished else "gave up",
            holes=game.holes,
            total=totals[seat.number],
            net=net[seat.number] if match.net else None,
            scores=[scores[seat.number] for scores in scorecard],
        )
        for seat in seats
    )
    count_game(game)


def count_game(game: Game) -> None:
    """Once, with its group locked. Only a group with a title has a page, and so needs the sums."""
    if game.group.title:
        _count(game.results.all())


def recount(group: Group) -> None:
    """Lock it first."""
    Tally.objects.filter(member__group=group).delete()
    HeadToHead.objects.filter(member__group=group).delete()
    _count(GameResult.objects.filter(game__group=group))


def winner(game: Game, results: Iterable[GameResult]) -> GameResult | None:
    """Nobody wins a tie, or a round that nobody else finished."""
    placed = _best_of_each(results)
    first = [each for each in placed if each.place == 1]
    return first[0] if len(first) == 1 and (game.kind != GameKind.ROUND or len(placed) > 1) else None


def _best_of_each(results: Iterable[GameResult]) -> list[GameResult]:
    """Of those with a place. Two members who have been merged may both have played, and the better counts."""
    best: dict[object, GameResult] = {}
    for each in sorted((each for each in results if each.place), key=lambda each: each.place or 0):
        best.setdefault(each.member_id or each.name, each)
    return list(best.values())


def _count(results: QuerySet[GameResult]) -> None:
    members = results.values("member")
    tallies = {
        (each.member_id, each.year, each.variant, each.house_rules): each
        for each in Tally.objects.filter(member__in=members)
    }
    records = HeadToHead.objects.filter(member__in=members).in_bulk()
    changed = set()
    for game, of_game in groupby(
        results.select_related("game").order_by("game").iterator(), lambda result: result.game
    ):
        everyone = list(of_game)
        counted = {each.member_id: each for each in _best_of_each(everyone) if each.member_id}
        rules = Format(game.variant, "", 1, 0, game.house_rules).for_exactly(1).house_rules
        # Or anyone could lead the group by beating the computer.
        won = winner(game, everyone) if len({each.member_id for each in everyone} - {None}) > 1 else None
        for member, result in counted.items():
            for year in (game.day.year, ALL_TIME):
                key = (member, year, game.variant, rules)
                if key not in tallies:
                    tallies[key] = Tally(member_id=member, year=year, variant=game.variant, house_rules=rules)
                _add(tallies[key], result, won=result is won)
                changed.add(key)
            if member not in records:
                records[member] = HeadToHead(member_id=member)
        for (member, own), (other, theirs) in permutations(counted.items(), 2):
            records[member].against.setdefault(str(other), [0, 0, 0])[_compare(own, theirs)] += 1
    # Replacing the rows takes two queries, however many there are.
    Tally.objects.filter(pk__in=[tallies[key].pk for key in changed if tallies[key].pk]).delete()
    Tally.objects.bulk_create((tallies[key] for key in changed), BATCH)
    HeadToHead.objects.bulk_create(
        records.values(), BATCH, update_conflicts=True, unique_fields=["member"], update_fields=["against"]
    )


def _add(tally: Tally, result: GameResult, *, won: bool) -> None:
    tally.games += 1
    tally.wins += won
    tally.holes += result.holes
    tally.points += result.total
    tally.best_hole = min(
        result.scores + ([] if tally.best_hole is None else [tally.best_hole]), default=None
    )
    length = str(result.holes)
    tally.best_totals[length] = min(result.total, tally.best_totals.get(length, result.total))


def _compare(own: GameResult, theirs: GameResult) -> int:
    assert own.place
    assert theirs.place
    return LEVEL if own.place == theirs.place else AHEAD if own.place < theirs.place else BEHIND

"""What a group's results come to: its tables, its bests, and each member against the others."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef, QuerySet

from games.engine.results import shared_places
from games.engine.variants import Variant
from games.groups.models import ALL_TIME, Game, GameKind, GameResult, HeadToHead, Tally
from games.play.formats import stored_rules
from games.play.models import Group, Match, Member
from games.words.names import Name, fold, isolated, shown_name

MOST_IN_A_TALLY = 8

Members = Mapping[int, Member]  # by id


class Row(NamedTuple):
    place: int
    member: Member
    games: int
    wins: int
    points_a_hole: float | None  # if all its games had the same rules


class Standings(NamedTuple):
    rules: Variant | None  # or else it is of games with several
    rows: list[Row]


class Best(NamedTuple):
    holes: int | None  # of a whole game; None for a single hole
    score: int
    names: list[str]  # of those who have made it


class Record(NamedTuple):
    rival: Member
    ahead: int
    level: int
    behind: int


def tables(group: Group, members: Members, year: int) -> list[Standings]:
    """One for each set of rules, the most played first. Where there are several, one of them all leads."""
    by_rules = _by_rules(group, year)
    apart = [Standings(rules, _rows(tallies, members)) for rules, tallies in by_rules.items()]
    if len(apart) < 2:
        return apart
    together = _rows((tally for tallies in by_rules.values() for tally in tallies), members)
    return [Standings(None, [row._replace(points_a_hole=None) for row in together]), *apart]


def bests(group: Group, members: Members) -> dict[Variant, list[Best]]:
    return {rules: _bests(tallies, members) for rules, tallies in _by_rules(group, ALL_TIME).items()}


def records(member: Member, members: Members) -> list[Record]:
    """Against each other member whom they have met, the most often first."""
    against = HeadToHead.objects.filter(member=member).values_list("against", flat=True).first() or {}
    found = (Record(members[int(pk)], *counts) for pk, counts in against.items() if int(pk) in members)
    return sorted(found, key=lambda each: (-each.ahead - each.level - each.behind, fold(each.rival.name)))


def places_this_year(groups: Sequence[Group]) -> dict[int, dict[int, int]]:
    """By group, then by member."""
    years, wins = {group.pk: group.today.year for group in groups}, defaultdict[int, Counter[int]](Counter)
    tallies = Tally.objects.filter(member__group__in=years, year__in=set(years.values()))
    for group, year, member, won in tallies.values_list("member__group", "year", "member", "wins"):
        if year == years[group]:
            wins[group][member] += won
    return {group: _places(wins[group]) for group in years}


def finished_games(group: Group) -> QuerySet[Game]:
    """Those in which a member has a place, the latest first."""
    placed = GameResult.objects.filter(game=OuterRef("pk"), member__isnull=False, place__isnull=False)
    return group.games.filter(Exists(placed)).order_by("-day", "-pk")


def wins_at_table(group: Group, match: Match, own: int | None) -> list[tuple[Name, int]]:
    """Up to the end of this match, the most first. In a group with a title it names only those at the table.

    `own` is the id of the member who is reading.
    """
    first = GameResult.objects.filter(place=1)
    tied = first.filter(game=OuterRef("game")).exclude(pk=OuterRef("pk"))
    won = first.filter(~Exists(tied), game__group=group, game__kind=GameKind.TABLE)
    if game := Game.objects.filter(match=match).first():
        won = won.filter(game__lte=game.pk)
    counted = won.values_list("member", "name").annotate(wins=Count("pk"))
    earlier = group.members.filter(earlier_wins__gt=0).values_list("pk", "name", "earlier_wins")
    computers, wins = {seat.name for seat in match.seating if seat.level}, Counter[tuple[int | None, str]]()
    seated = {seat.member_id for seat in match.seating}
    for member, name, count in [*counted, *earlier]:
        if (member in seated or not group.title) if member else name in computers:
            wins[member, name] += count
    in_order = sorted(wins.items(), key=lambda each: (-each[1], fold(each[0][1])))
    return [
        (Name.yours() if own and member == own else Name(shown_name(name)), count)
        for (member, name), count in in_order[:MOST_IN_A_TALLY]
    ]


def _by_rules(group: Group, year: int) -> dict[Variant, list[Any]]:
    columns = ("member", "games", "wins", "holes", "points", "best_hole", "best_totals")
    tallies: Iterable[Any] = Tally.objects.filter(member__group=group, year=year).values_list(
        "variant", "house_rules", *columns, named=True
    )
    found = defaultdict(list)
    for tally in tallies:
        found[stored_rules(tally.variant, tally.house_rules)].append(tally)
    return dict(sorted(found.items(), key=lambda each: (-sum(tally.games for tally in each[1]), each[0].key)))


def _rows(tallies: Iterable[Any], members: Members) -> list[Row]:
    games, wins, holes, points = (Counter[int]() for _ in range(4))
    for tally in tallies:
        if tally.member in members:  # unless they have joined since those were read
            games[tally.member] += tally.games
            wins[tally.member] += tally.wins
            holes[tally.member] += tally.holes
            points[tally.member] += tally.points
    rows = (
        Row(place, members[pk], games[pk], wins[pk], points[pk] / holes[pk])
        for pk, place in _places(wins).items()
    )
    return sorted(rows, key=lambda row: (row.place, row.games, fold(row.member.name)))


def _places(wins: Counter[int]) -> dict[int, int]:
    """By member. The most wins lead."""
    in_order = wins.most_common()
    return dict(zip((pk for pk, _ in in_order), shared_places([won for _, won in in_order]), strict=True))


def _bests(tallies: Sequence[Any], members: Members) -> list[Best]:
    scores = defaultdict[int | None, dict[int, int]](dict)
    for tally in tallies:
        if tally.best_hole is not None:
            scores[None][tally.member] = tally.best_hole
        for holes, total in tally.best_totals.items():
            if int(holes) > 1:
                scores[int(holes)][tally.member] = total
    found = []
    for holes in sorted(scores, key=lambda holes: holes or 0):
        lowest = min(scores[holes].values())
        holders = [members[pk] for pk, score in scores[holes].items() if score == lowest and pk in members]
        found.append(Best(holes, lowest, sorted((isolated(each.shown_name) for each in holders), key=fold)))
    return found

"""Every write to a pad."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.engine.house_rules import write_house_rules
from games.groups.members import member_named
from games.groups.models import GameKind, GameResult
from games.groups.results import count_game, recount
from games.play.changes import group_changed, pad_changed
from games.play.locks import lock_golfer, lock_group
from games.play.models import Golfer, Group, today
from games.scorepad.card import Card
from games.scorepad.forms import Terms
from games.scorepad.models import Pad, PadPlayer

ONE_SITTING = timedelta(hours=12)


@transaction.atomic
def start_pad(
    keeper: Golfer, names: Sequence[str], terms: Terms, group: Group | None, after: Pad | None = None
) -> Pad:
    """Raises FullError if the group has no room for the new names."""
    lock_golfer(keeper.pk)  # so that they are not merged or deleted meanwhile
    if group:
        lock_group(group.pk)
        Group.objects.filter(pk=group.pk).update(played_on=today())
        group_changed(group.pk)
    rules = {"variant": terms.rules.key, "house_rules": write_house_rules(terms.rules)}
    pad = Pad.objects.create(
        keeper=keeper, group=group, length=terms.length, planned_length=terms.length, **rules
    )
    if after and pad.started_at - after.started_at < ONE_SITTING:  # its readers need no new link
        pad.follows = after
        pad.save(update_fields=["follows"])
        pad_changed(after.pk)
    for name in names:
        add_player(pad, name)
    return pad


def add_player(pad: Pad, name: str, fill: int | None = None) -> None:
    member = member_named(pad.group, name) if pad.group else None
    PadPlayer.objects.create(pad=pad, member=member, own_name="" if member else name, fill=fill)


@contextmanager
def changing(pad: Pad) -> Iterator[Card]:
    """Gives the pad, locked. Afterwards its group's result follows it, and its readers are told."""
    with transaction.atomic():
        if pad.group_id:
            lock_group(pad.group_id)
        pad = Pad.objects.select_for_update().get(pk=pad.pk)
        yield Card(pad)
        if pad.group:
            _store_result(Card(pad), pad.group)
        pad_changed(pad.pk)


def take_out_of_group(pad: Pad) -> None:
    """Its keeper keeps it. Its players are still members, so that a deleted one's name still goes."""
    with changing(pad) as card:
        group, game = card.pad.group, card.pad.game
        card.pad.group = card.pad.game = None
        card.pad.save()
        if group and game:
            game.delete()
            recount(group)
            group_changed(group.pk)
        Pad.objects.filter(pk=pad.pk, keeper=None).delete()


@transaction.atomic
def delete_pads(pads: QuerySet[Pad]) -> None:
    """A group's finished game stays, with no keeper."""
    locked = Pad.objects.filter(pk__in=[each.pk for each in pads.select_for_update().only("pk")])
    locked.filter(game=None).delete()
    locked.update(keeper=None)


def forget_keeper(instance: Golfer, **_: Any) -> None:
    """It receives a golfer's `pre_delete`, and is safe to run twice."""
    delete_pads(instance.pads.all())


def _store_result(card: Card, group: Group) -> None:
    """A correction rewrites it, and one that leaves the game unfinished takes it back."""
    pad, game = card.pad, card.pad.game
    results = _results(card) if card.finished else []
    if not (game or results):
        return
    if game is None:
        pad.game = game = group.games.create(
            kind=GameKind.PAD,
            day=group.today,
            variant=pad.variant,
            house_rules=pad.house_rules,
            holes=card.played,
        )
        pad.save(update_fields=["game"])
        game.results.add(*results, bulk=False)
        count_game(game)
    elif _figures(results) != _figures(game.results.order_by("pk")):
        game.results.all().delete()
        game.results.add(*results, bulk=False)
        game.holes = card.played
        if results:
            game.save(update_fields=["holes"])
        else:
            game.delete()
        recount(group)
    group_changed(group.pk)


def _results(card: Card) -> list[GameResult]:
    return [
        GameResult(
            member=player.member,
            name=player.name,
            place=card.places.get(number),
            state="finished" if number in card.places else "playing",
            holes=len(card.scores_of(number)),
            total=card.totals[number],
            scores=card.scores_of(number),
        )
        for number, player in enumerate(card.players)
    ]


def _figures(results: Iterable[GameResult]) -> list[tuple[object, ...]]:
    return [(each.member_id, each.place, each.scores) for each in results]

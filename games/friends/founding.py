"""Founding a group, and changing what was chosen for it."""

from django.db import transaction

from games.friends.group_forms import Choices
from games.groups import members
from games.groups.results import recount
from games.play.changes import group_changed
from games.play.locks import lock_group
from games.play.models import Golfer, Group, today
from games.play.signals import rounds_set


@transaction.atomic
def found_group(founder: Golfer, name: str, choices: Choices) -> Group:
    return change_group(members.new_group(founder, name).group, choices)


@transaction.atomic
def change_group(group: Group, choices: Choices) -> Group:
    """A round that is open keeps its deals and its closing time."""
    before = lock_group(group.pk)
    Group.objects.filter(pk=group.pk).update(**choices.columns, played_on=today())
    group.refresh_from_db()
    if group.every != before.every:
        Group.objects.filter(pk=group.pk).update(rounds_from=group.today)
    if not before.title:
        recount(group)
    if group.every:
        rounds_set.send(Group, group=group)
    group_changed(group.pk)
    return group

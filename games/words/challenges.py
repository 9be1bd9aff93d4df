"""How two rounds on the same deals compare."""

from django.utils.translation import gettext as _

from games.words.names import Name


def describe_verdict(lead: int, rival: Name, *, outdone: bool) -> str:
    """`lead` is the reader's over their rival. If both are `outdone` by a third player, neither has won."""
    if not lead:
        told = _("You drew with %(name)s") if outdone else _("The challenge is a draw")
    elif outdone:
        told = _("You beat %(name)s by %(margin)s") if lead > 0 else _("%(name)s beat you by %(margin)s")
    elif lead > 0:
        told = _("You won the challenge by %(margin)s")
    else:
        told = _("%(name)s won the challenge by %(margin)s")
    return told % {"name": rival, "margin": abs(lead)}

"""Which names an account may have."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.words.names import fold, validate_visible

TAKEN = _("Somebody already plays under that name.")


def validate_name(name: str) -> None:
    validate_visible(name)
    if "@" in fold(name):
        raise ValidationError(_("A name cannot hold an @. Other players see it, so leave your email out."))
    if not any(character.isalnum() for character in fold(name)):
        raise ValidationError(_("A name needs at least one letter or digit."))

from django.contrib.auth import password_validation
from django.utils.translation import gettext as _


class MinimumLengthValidator(password_validation.MinimumLengthValidator):
    def get_error_message(self) -> str:
        """Django's own has no Chinese."""
        return _("This password is too short. It must contain at least 8 characters.")

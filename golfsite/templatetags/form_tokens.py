"""Takes the place of Django's `{% csrf_token %}`, so that no form can leave its resend token out."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

from golfsite.hosting.resends import TOKEN_FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    return format_html(
        '{}<input type="hidden" name="{}" value="{}">',
        CsrfTokenNode().render(context),
        TOKEN_FIELD,
        secrets.token_hex(16),
    )

from django import template

from games.words.phrases import as_sentence, tenths, with_sign

register = template.Library()

register.filter(as_sentence)
register.filter(tenths)
register.filter(with_sign)

"""The prompt at a puzzle."""

from django.utils.translation import gettext as _

from games.words.phrases import as_sentence, together
from games.words.prompts import Prompt


def asking_prompt(instruction: str, *, begun: bool) -> Prompt:
    return Prompt("", "" if begun else _("What is best?"), instruction)


def refusing_prompt() -> Prompt:
    return Prompt("refused", _("That move is not allowed here."), _("Try another."))


def missed_prompt(judgement: str) -> Prompt:
    return Prompt("headed refused", _("Not the best."), together(judgement, _("Try another move.")))


def solved_prompt(judgement: str, best: str, why: str, *, found_best: bool) -> Prompt:
    advice = as_sentence(best) if found_best else _("Pro’s move: %(move)s.") % {"move": best}
    return Prompt("headed answered won", judgement, together(advice, why))


def answer_prompt(best: str, why: str) -> Prompt:
    return Prompt("headed answered", _("The answer:"), together(as_sentence(best), why))

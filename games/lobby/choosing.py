"""Choosing house rules, on a start screen, for a friends' table or for an event."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.house_rules import write_house_rules
from games.engine.variants import VARIANTS, Variant
from games.lobby.kept_rules import NotKeptError, keep_rules
from games.lobby.rule_forms import SetNameForm, rule_questions
from games.lobby.sharing import link_to
from games.play.models import KeptRules
from games.play.visitors import current_golfer, golfer_to_play
from games.words.matches import SET_NAMES, game_name, set_name
from games.words.names import isolated
from games.words.rules import PLAY_WORDS, SCORING_WORDS

BUTTONS = ("remove", "keep", "show")


def rules_address(rules: Variant, path: str = "", **more: str | Sequence[str]) -> str:
    """Of a page that opens with these rules: by default, their game's start screen."""
    query = urlencode({"rules": write_house_rules(rules) or "{}", **more}, doseq=True)
    return f"{path or reverse(rules.key)}?{query}"


class RuleChooser(NamedTuple):
    """The part of a form under House rules, which has buttons of its own."""

    request: HttpRequest
    rules: Variant
    given: Mapping[str, str]
    address: Callable[[Variant], str]  # of this page with other rules, and its other choices as they are
    left_out: tuple[str, ...] = ()  # rules that this page does not offer

    @property
    def pressed(self) -> bool:
        return any(button in self.given for button in BUTTONS)

    def press(self, faults: list[str], typing_faults: Sequence[str] = ()) -> list[str]:
        """Does what any of its buttons asks. Returns the faults that stand in the form's way.

        Its own buttons do not wait for the names and titles, which have the `typing_faults`.
        """
        if not self.pressed:
            return [*typing_faults, *faults]
        if "remove" in self.given:
            self._remove(self.given["remove"])
            return []
        return faults or (self._keep() if "keep" in self.given else [])

    def context(self) -> dict[str, object]:
        rules, game, kept = self.rules, VARIANTS[self.rules.key], self._kept()
        offered = [
            (set_name(each), each) for each in sorted(SET_NAMES, key=lambda each: each.key != game.key)
        ]
        kept_as = next((each.name for each in reversed(kept) if each.rules == rules), "")
        sent_as = SetNameForm(self.request.GET.dict())
        called = kept_as or (sent_as.cleaned_data["set_name"] if sent_as.is_valid() else "")
        link = rules_address(rules, set_name=called) if called else rules_address(rules)
        return {
            "game": game,
            "games": [(each, self.address(each)) for each in VARIANTS.values()],
            "variant": rules,
            "scoring_questions": rule_questions(SCORING_WORDS, rules, self.given, self.left_out),
            "play_questions": rule_questions(PLAY_WORDS, rules, self.given, self.left_out),
            "sets": [
                (name, each, self.address(each)) for name, each in [(_("The usual rules"), game), *offered]
            ],
            "kept": [(each, self.address(each.rules)) for each in kept],
            "set_name": self.given.get("set_name", ""),
            "kept_as": kept_as,
            "called": called,
            "link": link_to(self.request, link),
        }

    def _keep(self) -> list[str]:
        form = SetNameForm(self.given)
        if not write_house_rules(self.rules):
            told = _("These are the usual rules of %(game)s. Change one to have a set to keep.")
            return [told % {"game": game_name(self.rules)}]
        if not form.is_valid():
            return [str(form.errors["set_name"][0])]
        try:
            keep_rules(golfer_to_play(self.request), form.cleaned_data["set_name"], self.rules)
        except NotKeptError as refusal:
            return [str(refusal)]
        return []

    def _remove(self, pk: str) -> None:
        for kept in self._kept():
            if str(kept.pk) == pk:
                kept.delete()
                messages.info(self.request, _("“%(name)s” is removed.") % {"name": isolated(kept.name)})

    def _kept(self) -> list[KeptRules]:
        golfer = current_golfer(self.request)
        return list(golfer.kept_rules.all()) if golfer else []

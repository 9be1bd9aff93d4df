"""The prompt: what the table says to one seat, or to a watcher, at this moment."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.bots.hints import Hint
from games.bots.par import feat_of, par_of
from games.engine.moves import Phase
from games.engine.results import Result, Scores, shared_places
from games.engine.view import View
from games.words.friends import Friends, tell_away, tell_next_up, tell_stood_in, tell_waiting, tell_why_gone
from games.words.hints import tell_hint
from games.words.instructions import instruction, tell_whose_turn
from games.words.names import Name
from games.words.notices import Notice
from games.words.par import hail_feat, tell_under_par
from games.words.phrases import as_sentence, together, width
from games.words.players import Placing, Player, Sitter, net_totals, own_player, short_names
from games.words.results import (
    explain_result,
    tell_hole_winner,
    tell_penalty,
    tell_result,
    tell_scores,
)
from games.words.turns import tell_went_out


class Prompt(NamedTuple):
    style: str  # CSS classes
    headline: str
    text: str
    spoken: str = ""  # the scores, for those who cannot glance at the scorecard
    places: Sequence[Placing] = ()  # at the end of a match

    @property
    def wordy(self) -> bool:
        """Whether it needs smaller type to fit its box, which never grows."""
        return width(self.headline + self.text) > 105

    def led_by(self, notice: Notice | None) -> "Prompt":
        if notice is None:
            return self
        return self._replace(
            style=notice.style, headline=str(notice.text), text=together(self.headline, self.text)
        )


class Banner(NamedTuple):
    """How a match ended, for a kind whose players are compared with those at other tables."""

    headline: str
    text: str
    won: bool = False
    places: Sequence[Placing] = ()


def prompt(
    view: View, players: Sequence[Player], *, net: bool = False, banner: Banner | None = None
) -> Prompt:
    names, own = short_names(players), own_player(players)
    if own and own.gone:
        return Prompt("headed", _("Given up."), _("This match is over."))
    if banner:
        text = together(banner.text, tell_penalty(view, names))
        return Prompt(f"headed result{' won' * banner.won}", banner.headline, text, places=banner.places)
    if view.match_over:
        return _match_result(view, players, net)
    if view.phase is Phase.OVER:
        return _hole_result(view, players)
    if view.legal or view.looking:
        text = instruction(view, names)
    else:
        text = "" if view.to_move is None else tell_whose_turn(names[view.to_move])
    if view.out is None:
        return Prompt("", "", text)
    if view.variant.played_face_down:
        return Prompt("headed", _("Last turn!") if view.legal else "", text)
    return Prompt("headed", _("Last round!"), text)


def hint_prompt(view: View, players: Sequence[Player], given: Hint) -> Prompt:
    return Prompt("hinting", _("Hint:"), tell_hint(view, given, short_names(players)))


def hidden_hand_prompt() -> Prompt:
    text = _("It was drawn in your other browser. Play it there, or let the computer play it.")
    return Prompt("headed", _("You hold a card."), text)


def on_trust_prompt(view: View, usual: Prompt) -> Prompt:
    """For a browser that someone else let in during this hole."""
    if not view.variant.played_face_down or view.phase is Phase.OVER:
        return usual
    if view.looking:
        return Prompt("headed", _("Look at your cards in your other browser."), _("Ready ends that look."))
    return usual._replace(text=together(_("Your cards show here from the next hole."), usual.text))


def hand_over_prompt(view: View, players: Sequence[Player]) -> Prompt:
    names = short_names(players)
    name, knock = names[view.seat], _tell_knock(view, names)
    last = knock and _("This is %(name)s’s last turn.") % {"name": name}
    headline = _("Pass this to %(name)s.") % {"name": name}
    return Prompt("headed", headline, together(knock, last, _("Everyone else, look away.")))


def prompt_among_friends(friends: Friends, *, net: bool) -> Prompt:
    """It also says whom the table is waiting for."""
    view, own, names = friends.view, friends.own, short_names(friends.players)
    if own and own.gone:
        return Prompt("headed", tell_why_gone(own), "")
    alone = prompt(view, friends.players, net=net)
    if view.match_over:
        return alone
    if own and friends.stood_in_for:
        headline = (
            _("The computer is playing for you.") if own.played_by_computer else _("The table is paused.")
        )
        return Prompt("headed", headline, _("Press “I’m back” to play on."))
    if friends.your_turn and view.phase is Phase.OVER:
        return alone._replace(text=alone.text or _("Press Next Hole when you are ready."))
    if own and friends.next_up:
        whose = as_sentence(tell_next_up(names[own.number]))
        return Prompt("headed", whose, alone.text)
    if friends.your_turn:
        return alone if alone.headline else Prompt("headed", "" if view.held else _("Your turn."), alone.text)
    if not (waited_for := friends.waited_for):
        return Prompt("", "", _("Everyone has left this match."))
    text = together(
        own and own.stood_in and tell_stood_in(view),
        _tell_knock(view, names),
        tell_waiting(view, [names[player.number] for player in waited_for]),
        tell_away([names[player.number] for player in waited_for if player.away]),
        friends.slow and _("The computer can play for them."),
    )
    return alone._replace(text=text, spoken="")


def _tell_knock(view: View, names: Sequence[Name]) -> str:
    """To those who wait, for as long as the last turns go on."""
    if view.out is None or view.phase is Phase.OVER or not view.variant.played_face_down:
        return ""
    return tell_went_out(view.variant, names[view.out])


def _match_result(view: View, players: Sequence[Player], net: bool) -> Prompt:
    names, own, totals = short_names(players), own_player(players), net_totals(view, players)
    staying = [player.number for player in players if not player.gone]
    result = own.result if own and own.name.you else None
    won_here = any(player.on_device and player.result is Result.WON for player in players)
    return Prompt(
        f"headed result {Result.WON if won_here else result or ''}",
        tell_result(result, tuple(totals[seat] for seat in staying), [names[seat] for seat in staying]),
        together(
            tell_penalty(view, names), explain_result(view, net=net, some_gone=len(staying) < len(totals))
        ),
        tell_scores(totals, names),
        _places(players, totals) if own else [],
    )


def _hole_result(view: View, players: Sequence[Player]) -> Prompt:
    scores, names, par = view.scorecard[-1], short_names(players), par_of(view.variant)
    # With no last round, the hole ends without warning.
    cause = (
        "" if view.variant.last_round or view.out is None else tell_went_out(view.variant, names[view.out])
    )
    winner, why = tell_hole_winner(view.number, scores, names), tell_penalty(view, names) or cause
    here = [player.number for player in players if player.name.you or player.on_device]
    best = min(here, key=scores.__getitem__, default=None)
    if par and best is not None and (feat := feat_of(par, scores[best])):
        text = together(tell_under_par(par, scores[best]), winner, why)
        return Prompt(f"headed fine {feat}", hail_feat(feat, names[best]), text, tell_scores(scores, names))
    return Prompt("headed", winner, why, tell_scores(scores, names))


def _places(players: Sequence[Player], totals: Scores) -> list[Placing]:
    """Those who had gone come last, with no place."""
    in_order = sorted(players, key=lambda player: (player.gone, totals[player.number]))
    places = shared_places([totals[player.number] for player in in_order if not player.gone])
    return [
        Placing(
            place,
            player.given_name,
            totals[player.number],
            own=player.name.you,
            computer=player.sitter is Sitter.COMPUTER,
            left=player.left,
        )
        for player, place in zip_longest(in_order, places)
    ]

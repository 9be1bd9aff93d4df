"""The felt: all of the table's page that a press replaces."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.bots.characters import Sitters, answer_to_going_out, line_said, moods
from games.bots.par import Feat, Par, feat_of, par_of
from games.engine.cards import Card
from games.engine.moves import TAKE, Move, Phase
from games.engine.results import Scores
from games.engine.turns import Turn
from games.engine.variants import Variant
from games.engine.view import View
from games.table.drawing.caching import cached_html
from games.table.drawing.cards import Button, Place, action_html, has_extras, place_html
from games.table.drawing.controls import Controls, controls
from games.table.drawing.motion import progress
from games.table.drawing.scorecard import BLOCK, nines
from games.table.drawing.seats import DrawnSeat, drawn_seats
from games.table.drawing.talk import Said, drawn_line
from games.words.cards import Note, hand_label
from games.words.friends import Friends
from games.words.instructions import explain_knock
from games.words.names import Name
from games.words.players import Player, net_totals, own_player
from games.words.prompts import Prompt
from games.words.turns import tell_turn

CROWDED_FROM = 5  # seats
SHORT_SCORES_FROM = 4  # seats. Between holes, a phone then has room for only the latest hole and the totals


class Felt(NamedTuple):
    view: View
    style: str  # CSS classes
    player: DrawnSeat | None  # a watcher has no seat
    opponents: list[DrawnSeat]
    stock_button: SafeString
    pile_button: SafeString
    action_buttons: SafeString
    knock: Button | None
    prompt: Prompt
    hand_note: Note | None = None  # in a puzzle, which has none of the rest

    you: Player | None = None
    scorecard: str = ""
    latest_scores: Sequence[
        tuple[Name, int, Feat | None, int]
    ] = ()  # each name with its hole and total, if there are many
    log: str = ""
    said: Said | None = None
    answer: Said | None = None  # to the reader's going out, for while the last turns are acted out
    has_characters: bool = False  # who could say something
    friends: Friends | None = None
    progress: str = ""  # only among friends
    ended: bool = False  # the result takes the screen, and the last cards lie below it

    @property
    def over(self) -> bool:
        return self.view.phase is Phase.OVER

    @property
    def knock_button(self) -> SafeString:
        """With no question asked."""
        assert self.knock
        return action_html(self.knock, primary=False)

    @property
    def about_knock(self) -> str:
        return explain_knock(self.view)

    @property
    def held(self) -> Card | None:
        """A discard that awaits its flip already lies on the pile."""
        return None if self.view.awaiting_flip else self.view.held

    @property
    def beneath(self) -> Card | None:
        """The discard that taking the top one would uncover."""
        discards = self.view.discards
        if self.view.awaiting_flip:
            return discards[-1] if discards else None
        return discards[-2] if len(discards) > 1 and TAKE in self.view.legal else None

    @property
    def holder(self) -> Name | None:
        """Of the card in hand, if that is another seat."""
        holding = (
            each.name for each in self.opponents if self.view.source and each.number == self.view.to_move
        )
        return next(holding, None)

    @property
    def hand_label(self) -> str:
        return hand_label(self.held, self.holder or (self.player.name if self.player else None))


def draw_match(
    view: View,
    players: Sequence[Player],
    asked: Prompt,
    *,
    hinted: Move | None = None,
    friends: Friends | None = None,
    net: bool = False,
    sitters: Sitters,
    seed: int,
) -> Felt:
    """`seed` decides which lines the computer players say."""
    variant, own, names = view.variant, own_player(players), tuple(player.name for player in players)
    ended, buttons = own is not None and own.result is not None, controls(view, hinted)
    seats, faces = drawn_seats(view, players, () if ended else buttons.slots, friends), moods(view, sitters)
    felt = draw_felt(view, [seat._replace(mood=faces.get(seat.number)) for seat in seats], buttons, asked)
    par = par_of(variant)
    no_room_for_scorecard = felt.over and (len(names) >= SHORT_SCORES_FROM or variant.rows > 2)
    allowances = tuple(player.allowance for player in players) if net else ()
    return felt._replace(
        you=own,
        ended=ended,
        style=f"ended columns-{variant.columns}" if ended else felt.style,
        has_characters=bool(sitters.computers),
        said=drawn_line(line_said(view, sitters, seed), players),
        answer=drawn_line(answer_to_going_out(view, sitters, seed), players),
        latest_scores=[
            (name, score, feat_of(par, score), total)
            for name, score, total in zip(names, view.scorecard[-1], net_totals(view, players), strict=True)
        ]
        if no_room_for_scorecard
        else [],
        scorecard=_nine_html(
            names, view.scorecard, view.number + view.holes_left, view.number, allowances, par
        ),
        log=log_html(view, names),
        friends=friends,
        progress=progress(view) if friends else "",
    )


def draw_felt(view: View, seats: Sequence[DrawnSeat], buttons: Controls, asked: Prompt) -> Felt:
    """The part that a puzzle and the lesson have too. The opponents come in the order that they play."""
    watching = view.seat not in range(len(seats))
    alone = len(buttons.actions) == 1  # where there is a choice, no button is painted as the natural one
    return Felt(
        view=view,
        style=_style(view, watching),
        player=None if watching else seats[view.seat],
        opponents=list(seats) if watching else [*seats[view.seat + 1 :], *seats[: view.seat]],
        stock_button=_pile_html(buttons.stock, watching),
        pile_button=_pile_html(buttons.pile, watching),
        action_buttons=SafeString("".join(action_html(button, primary=alone) for button in buttons.actions)),
        knock=buttons.knock,
        prompt=asked,
    )


def log_html(view: View, names: Sequence[Name]) -> SafeString:
    lines = (_log_line_html(view.variant, turn, names[turn.seat]) for turn in reversed(view.log()))
    return SafeString("".join(lines))


def _style(view: View, watching: bool) -> str:
    variant, seats = view.variant, len(view.grids)
    classes = [f"rows-{variant.rows}", f"columns-{variant.columns}"]
    classes += ["watching", f"watching-{seats}"] if watching else [f"seats-{seats}"]
    classes += ["crowded"] * (not watching and (seats >= CROWDED_FROM or (seats > 2 and variant.slots > 6)))
    classes += ["from-memory"] * variant.from_memory
    classes += ["with-extras"] * has_extras(variant)
    classes += ["last-round"] * (view.out is not None and (bool(view.legal) or _knocked(view)))
    return " ".join(classes)


def _knocked(view: View) -> bool:
    """Nothing turns up to show it, so the whole table is marked for everyone."""
    return view.variant.played_face_down and view.phase is not Phase.OVER


def _pile_html(pile: Place, watching: bool) -> SafeString:
    return place_html(pile._replace(button=None, id=pile.button.id) if watching and pile.button else pile)


@cached_html
def _nine_html(
    names: tuple[Name, ...],
    scorecard: tuple[Scores, ...],
    length: int,
    number: int,
    allowances: Scores,
    par: Par | None,
) -> SafeString:
    nine = nines(names, scorecard, length, par=par)[(number - 1) // BLOCK]
    return render_to_string("table/nine.html", {"nine": nine.less(allowances) if allowances else nine})


@cached_html
def _log_line_html(variant: Variant, turn: Turn, name: Name) -> SafeString:
    return format_html("<li>{}</li>", tell_turn(variant, turn, name))

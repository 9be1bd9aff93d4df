"""The `golf` commands that need no database.

Each imports what it needs when it runs, so that no other command waits for numpy or pydantic.
"""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from functools import partial
from pathlib import Path

from games.bots.duel import duel
from games.bots.levels import Level, choose
from games.bots.record_files import read_record_file
from games.engine.house_rules import HouseRuleError, read_house_rules, write_house_rules
from games.engine.printing import is_printable
from games.engine.record import RecordError
from games.engine.variants import SEATS, SIX, VARIANTS, Variant

_LEVELS = [level.value for level in Level]


def add_commands(commands: "_SubParsersAction[ArgumentParser]") -> None:
    bot = commands.add_parser("bot", help="answer each JSON view on standard input with a move")
    bot.add_argument("--level", choices=_LEVELS, default=Level.CLUB, help="default: club")
    bot.set_defaults(run=_bot)

    review = commands.add_parser("review", help="count the points that each seat lost in match records")
    review.add_argument("records", nargs="+", type=Path, metavar="RECORD.json")
    review.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    review.add_argument(
        "--for-total", action="store_true", help="excuse no move for playing to win, as in a contest"
    )
    review.set_defaults(run=_review)

    duel = commands.add_parser("duel", help="play nine-hole matches between two levels")
    duel.add_argument("level", choices=_LEVELS, help="plays one seat")
    duel.add_argument("against", choices=_LEVELS, help="plays every other seat")
    duel.add_argument("--variant", choices=VARIANTS, default=SIX.key, help="default: six")
    duel.add_argument("--rules", default="", metavar="JSON", help="house rules; default: none")
    duel.add_argument("--seats", type=int, default=2, help="default: 2")
    duel.add_argument("--matches", type=_at_least(1), default=200, help="default: 200")
    duel.add_argument("--seed", type=int, default=1, help="default: 1")
    duel.set_defaults(run=_duel)

    puzzles = commands.add_parser("puzzles", help="print puzzles from computer play, one line of JSON each")
    puzzles.add_argument("--count", type=_at_least(1), default=122, help="for each game; default: 122")
    puzzles.add_argument("--seed", type=int, default=1, help="default: 1")
    puzzles.set_defaults(run=_puzzles)

    train = commands.add_parser("train", help="rebuild Pro's weights by self-play")
    train.add_argument("folder", type=Path, help="where to write them; Pro reads games/bots/pro/weights")
    train.add_argument("--variant", choices=VARIANTS, help="default: every game")
    train.add_argument(
        "--rules", metavar="JSON", help="with --variant, the net that serves these house rules"
    )
    train.add_argument("--seats", type=int, help="default: every table")
    train.add_argument("--holes", type=_at_least(1), help="for each net; default: as for the shipped weights")
    train.add_argument("--seed", type=_at_least(0), default=1, help="default: 1")
    train.set_defaults(run=_train)


def _bot(arguments: Namespace) -> None:
    from games.bots.protocol import LONGEST_LINE, ProtocolError, read_view

    level = Level(arguments.level)
    lines = iter(partial(sys.stdin.buffer.readline, LONGEST_LINE + 1), b"")
    for number, line in enumerate(lines, start=1):
        try:
            view = read_view(line)
        except ProtocolError as fault:
            sys.exit(f"golf bot: line {number}: {fault}")
        try:
            print(choose(level, view), flush=True)
        except BrokenPipeError:
            sys.exit(f"golf bot: line {number}: nobody is reading the moves")


def _review(arguments: Namespace) -> None:
    """A bad record is reported, and does not stop the rest."""
    # A name may have letters that the output's encoding lacks, as in a pipe on Windows.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    failed = False
    for path in arguments.records:
        try:
            print(_review_file(path, as_json=arguments.json, for_total=arguments.for_total))
        except RecordError as fault:
            print(f"golf review: {path}: {fault}", file=sys.stderr)
            failed = True
    if failed:
        sys.exit(1)


def _review_file(path: Path, *, as_json: bool, for_total: bool) -> str:
    from games.bots.review import match_scores, strokes_lost

    record, stand_in_moves = read_record_file(path)
    scores = [None if for_total else score for score in match_scores(record)]
    by_hole = list(map(strokes_lost, record.holes, scores, stand_in_moves))
    lost = [round(sum((hole[seat] for hole in by_hole), 0.0), 2) for seat in range(len(record.seats))]
    if as_json:
        seats = zip(record.seats, lost, strict=True)
        return json.dumps({"seats": [{"name": name, "strokes_lost": points} for name, points in seats]})
    lines = [f"{path}: {record.variant.key} {write_house_rules(record.variant)}".rstrip()]
    for name, total, points in zip(record.seats, record.totals, lost, strict=True):
        shown = name if is_printable(name) else ascii(name)
        lines.append(f"  {shown}: scored {total}, points lost {points:.1f}")
    return "\n".join(lines)


def _duel(arguments: Namespace) -> None:
    ((variant, seats),) = _tables(arguments, "duel")
    player, against = (partial(choose, Level(level)) for level in (arguments.level, arguments.against))
    outcome = duel(variant, seats, player, against, arguments.matches, arguments.seed)
    print(
        f"{arguments.level} won {outcome.wins.mean:.1%} ± {outcome.wins.plus_minus:.1%} "
        f"of {outcome.matches} matches against {arguments.against}, "
        f"with {outcome.points:.2f} points a hole to {outcome.opponents_points:.2f}"
    )


def _puzzles(arguments: Namespace) -> None:
    from games.bots.puzzles import write_puzzles

    print(write_puzzles(arguments.count, arguments.seed), end="")


def _train(arguments: Namespace) -> None:
    tables = _tables(arguments, "train")
    try:
        from games.bots.pro.tables import net_layout, playing_net
        from games.bots.training.rebuild import SHIPPED_HOLES, rebuild
    except ModuleNotFoundError as missing:
        sys.exit(f"golf train: needs {missing.name}, which `uv sync --group train` installs")
    everything = arguments.variant is arguments.seats is arguments.rules is None
    serving = {net for table in tables for net in (net_layout(*table).net, playing_net(*table))}
    nets = SHIPPED_HOLES if everything else serving
    try:
        rebuild(arguments.folder, nets, arguments.holes, arguments.seed)
    except OSError as fault:
        sys.exit(f"golf train: {arguments.folder}: {fault.strerror}")


def _tables(arguments: Namespace, command: str) -> list[tuple[Variant, int]]:
    games = [game for game in VARIANTS.values() if arguments.variant in (None, game.key)]
    try:
        variants = [read_house_rules(game, arguments.rules or "") for game in games]
    except HouseRuleError as fault:
        sys.exit(f"golf {command}: {fault}")
    tables = [(variant, seats) for variant in variants for seats in SEATS if arguments.seats in (None, seats)]
    return tables or sys.exit(f"golf {command}: there is no such table with --seats {arguments.seats}")


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) < least:
            raise ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return whole_number

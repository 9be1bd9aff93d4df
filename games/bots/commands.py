"""The `golf` commands that need no database."""

import sys
from argparse import ArgumentParser, Namespace, _SubParsersAction

from games.bots.levels import Level, choose
from games.bots.protocol import ProtocolError, read_view


def add_commands(commands: "_SubParsersAction[ArgumentParser]") -> None:
    bot = commands.add_parser("bot", help="answer each JSON view on standard input with a move")
    bot.add_argument("--level", choices=[level.value for level in Level], default=Level.CLUB)
    bot.set_defaults(run=_bot)


def _bot(arguments: Namespace) -> None:
    level = Level(arguments.level)
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            view = read_view(line)
        except ProtocolError as fault:
            sys.exit(f"golf bot: line {number}: {fault}")
        print(choose(level, view), flush=True)

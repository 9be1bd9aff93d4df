"""The `golf` command."""

import argparse

from games.bots.commands import add_commands


def main() -> None:
    parser = argparse.ArgumentParser(prog="golf")
    add_commands(parser.add_subparsers(title="commands"))
    arguments = parser.parse_args()
    arguments.run(arguments)

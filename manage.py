#!/usr/bin/env python3
"""Django's commands, in a checkout."""

import sys

from golfsite.cli import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])

"""Runs `deno lint` on the site's own scripts, or on the files given.

Deno's check for undefined names knows only Deno's own globals, and has no setting for more.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent.parent / "assets" / "js"
# Add a name here only if Safari 16.0 has it, or if the script first checks that it exists.
BROWSER_GLOBALS = {
    *("AudioContext", "CSS", "DOMParser", "GainNode", "Notification", "OscillatorNode", "ResizeObserver"),
    *("confirm", "document", "history", "innerHeight", "matchMedia", "print"),
    *("AudioBuffer", "AudioBufferSourceNode", "BiquadFilterNode"),
    *("MutationObserver", "scrollBy", "scrollTo", "scrollY"),
    *("clients", "registration", "skipWaiting", "SITE"),  # in the service worker
    "htmx",  # from its own script tag
}


def faults_in(paths: list[str]) -> list[str]:
    linted = subprocess.run(
        [sys.executable, "-m", "deno", "lint", "--json", "--no-config", "--rules-include=no-undef", *paths],
        env=os.environ | {"DENO_NO_UPDATE_CHECK": "1"},
        stdout=subprocess.PIPE,
    )
    report = json.loads(linted.stdout)
    expected = {f"{name} is not defined" for name in BROWSER_GLOBALS}
    unreadable = [f"{each['file_path']}: {each['message']}" for each in report["errors"]]
    return unreadable + [
        f"{each['filename']}:{each['range']['start']['line']}: {each['message']} ({each['code']})"
        for each in report["diagnostics"]
        if each["message"] not in expected
    ]


if __name__ == "__main__":
    sys.exit("\n".join(faults_in(sys.argv[1:] or [str(SCRIPTS)])) or 0)

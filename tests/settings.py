"""The site's own settings, with a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["GOLF_DATA_DIR"] = tempfile.mkdtemp(prefix="golf-tests-")
atexit.register(shutil.rmtree, os.environ["GOLF_DATA_DIR"], ignore_errors=True)
# Playwright keeps an event loop running in the thread that the tests query from.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from golfsite.settings import *  # noqa: F403
from golfsite.settings import DATA_DIR, DATABASES

DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # In memory, SQLite fails under threads.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # This database need not survive a crash. The servers that tests/hosting starts keep the site's setting.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True

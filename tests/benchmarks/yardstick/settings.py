from golfsite.settings import *  # noqa: F403

ROOT_URLCONF = "yardstick.urls"

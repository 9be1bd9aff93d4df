from golfsite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.yardstick.urls"

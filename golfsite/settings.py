"""Django's settings. What a host may change comes from the environment: see docs/hosting.md."""

import sys
from pathlib import Path

from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from django.utils.crypto import salted_hmac

from golfsite.accounts.settings import *  # noqa: F403
from golfsite.hosting import environment

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir(served=_ASSETS / "static")
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.flag("GOLF_DEBUG")
WORKERS = environment.number("GOLF_WORKERS", 2)
THREADS = environment.number("GOLF_THREADS", 4)
STREAMS = environment.number("GOLF_STREAMS", 4_000, least=0)
PUBLIC_URL = environment.public_url()

INSTALLED_APPS = [
    "golfsite",
    "golfsite.accounts",
    "leaderboard",
    "games.contests.challenges",
    "games.contests.daily",
    "games.contests.events",
    "games.contests",
    "games.friends",
    "games.scorepad",
    "games.groups",
    "games.coach",
    "games.scorecards",
    "games.lobby",
    "games.table",
    "games.play",
    "allauth",
    "allauth.account",
    "csp",
    "django_htmx",
    "template_partials",
    "whitenoise.runserver_nostatic",
    "golfsite.staff.apps.StaffConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "golfsite.hosting.addresses.resolve_addresses",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",  # before the next two, which send pages of their own
    "golfsite.hosting.faults.RefusalMiddleware",
    "golfsite.hosting.resends.ResendMiddleware",
    "golfsite.hosting.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "golfsite.accounts.notifying.devices.follow_browser",  # before those that change whose browser it is
    "golfsite.accounts.languages.follow_account",
    "golfsite.accounts.middleware.tell_of_closed_account",
    "golfsite.accounts.keys.shut_out_if_cancelled",
    "golfsite.accounts.waiting_guests.keep_waiting_guest",
    "golfsite.accounts.known_browsers.mark_browser",
    "games.play.visitors.remember_visit",
    "golfsite.accounts.middleware.never_cache_when_signed_in",
]
ROOT_URLCONF = "golfsite.urls"
WSGI_APPLICATION = "golfsite.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "golfsite.templatetags.form_tokens"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "golfsite.pages.club.club",
            ],
        },
    }
]
LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Spanish"),
    ("fr", "French"),
    ("de", "German"),
    ("zh-hans", "Simplified Chinese"),
]
LOCALE_PATHS = [_PACKAGE / "locale"]
TIME_ZONE = "UTC"

# Data

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Limits are counted here, so that every server process shares them.
CACHES = {
    "default": {
        "BACKEND": "golfsite.hosting.cache.DatabaseCache",
        "LOCATION": "cache",
        # Django would make room by dropping counts that still hold. Timed work deletes what has expired.
        "OPTIONS": {"MAX_ENTRIES": sys.maxsize},
    }
}
# A year from the last visit, and a day more because a visit renews it once a day.
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
# Cookies ignore the port, so two sites on one host would overwrite each other's.
SESSION_COOKIE_NAME = (
    f"golf_{salted_hmac('session cookie', '', SECRET_KEY, algorithm='sha256').hexdigest()[:8]}"
)
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"

# Static files: `golf` collects them, hashed and compressed. Other commands read the sources.

STATIC_URL = "static/"
STATICFILES_DIRS = [_ASSETS / "static"]
if environment.flag("GOLF_COLLECTED_STATIC"):
    STATIC_ROOT = DATA_DIR / "golf-static"
    STORAGES = {"staticfiles": {"BACKEND": "golfsite.hosting.static_files.HashedStorage"}}
    WHITENOISE_KEEP_ONLY_HASHED_FILES = True
else:
    WHITENOISE_USE_FINDERS = True

# Mail

_EMAIL = environment.email()
CAN_SEND_EMAIL = bool(_EMAIL)
globals().update(_EMAIL)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.sender(PUBLIC_URL)

# Pushes. A browser subscribes only over HTTPS, but a service on loopback is there to be tested with.

PUSH_SERVICES = environment.push_services()
CAN_PUSH = bool(PUSH_SERVICES and PUBLIC_URL and PUBLIC_URL.scheme == "https") or any(
    map(environment.is_loopback, PUSH_SERVICES)
)

# Addresses. golfsite.hosting.addresses reads the forwarded headers for everyone, so Django's
# SECURE_PROXY_SSL_HEADER and allauth's ALLAUTH_TRUSTED_PROXY_COUNT stay unset.

PROXY_COUNT = environment.number("GOLF_PROXY_COUNT", 0, least=0)
# Without a public address, that middleware allows only the addresses of a home network.
ALLOWED_HOSTS = [split_domain_port(PUBLIC_URL.netloc)[0]] if PUBLIC_URL else ["*"]
if PUBLIC_URL and PUBLIC_URL.scheme == "https":
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = environment.number("GOLF_HSTS_SECONDS", 180 * 24 * 60 * 60, least=0)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = environment.flag("GOLF_HSTS_SUBDOMAINS")
    # Subdomains may be other sites, and getting off the browsers' preload list takes months.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    if not SECURE_HSTS_SECONDS:
        MIDDLEWARE.insert(0, "golfsite.hosting.addresses.withdraw_hsts")
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain HTTP, browsers only complain of it

# Safety

GUESTS_PER_HOUR = environment.number("GOLF_GUESTS_PER_HOUR", 2_000)
MATCHES_PER_HOUR = environment.number("GOLF_MATCHES_PER_HOUR", 20_000)
EVENTS_PER_HOUR = environment.number("GOLF_EVENTS_PER_HOUR", 200)
CLAIMS_PER_HOUR = environment.number("GOLF_CLAIMS_PER_HOUR", 30)
WRONG_CODES = environment.number("GOLF_WRONG_CODES", 30)
DATA_UPLOAD_MAX_MEMORY_SIZE = environment.number("GOLF_MAX_REQUEST_BYTES", 64 * 1024, least=1024)
CSRF_FAILURE_VIEW = "golfsite.hosting.faults.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "golfsite.hosting.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # A refused request is the visitor's business, and its address may hold a private link.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

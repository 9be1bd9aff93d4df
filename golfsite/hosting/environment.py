"""Reads the host's settings. A bad one raises an error of one line that names it."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address
from django.http.request import host_validation_re, split_domain_port

SHORTEST_SECRET_KEY = 50
KEY_FILE = "secret_key"
SQLITE_FILE = "golf.sqlite3"
# Those of Chrome, Safari, Firefox and Edge.
PUSH_SERVICES = (
    "https://fcm.googleapis.com,https://*.push.apple.com,"
    "https://*.push.services.mozilla.com,https://*.notify.windows.com"
)
# It allows no name, password or backslash, over which URL parsers disagree about the host.
PLAIN_URL = re.compile(
    r"(https?)://((?:\*\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[::1])(:\d{1,5})?(/[!-\[\]-~]*)?",
    re.IGNORECASE | re.ASCII,
)


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int, least: int = 1) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, at least {least}, not {value!r}")
    return int(value)


def flag(name: str) -> bool:
    value = text(name, "0").lower()
    if value not in ("0", "1", "false", "true", "no", "yes"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}")
    return value in ("1", "true", "yes")


def data_dir(served: Path) -> Path:
    folder = Path(text("GOLF_DATA_DIR", platformdirs.user_data_dir("golf")))
    try:
        folder = folder.expanduser().absolute()
        if folder.resolve().is_relative_to(served):
            raise ImproperlyConfigured(f"GOLF_DATA_DIR cannot be in {served}, which anyone may download")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except RuntimeError:
        raise ImproperlyConfigured(f"GOLF_DATA_DIR: there is no home folder for {folder.parts[0]}") from None
    except OSError as fault:
        raise unwritable(folder, fault) from None
    return folder


def unwritable(folder: Path, fault: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"GOLF_DATA_DIR: cannot use {folder}: {fault.strerror}")


def secret_key(folder: Path) -> str:
    key, key_file = text("GOLF_SECRET_KEY"), folder / KEY_FILE
    fix = f"GOLF_SECRET_KEY must hold at least {SHORTEST_SECRET_KEY} characters"
    if not key:
        fix = f"{key_file} is too short to be a key: put back the one from a backup"
        try:
            if not key_file.exists():
                _create_key_file(key_file)
            key = key_file.read_text(errors="replace").strip()
        except OSError as fault:
            raise unwritable(folder, fault) from None
    if len(key) < SHORTEST_SECRET_KEY:
        raise ImproperlyConfigured(fix)
    return key


def _create_key_file(key_file: Path) -> None:
    # Written privately and whole, then linked: servers that start together all read one key.
    handle, draft = tempfile.mkstemp(dir=key_file.parent)
    try:
        with os.fdopen(handle, "w") as file:
            file.write(secrets.token_urlsafe(SHORTEST_SECRET_KEY))
            file.flush()
            os.fsync(file)
        with suppress(FileExistsError):
            os.link(draft, key_file)
    finally:
        Path(draft).unlink()


def public_url() -> SplitResult | None:
    value = text("GOLF_PUBLIC_URL")
    if not value:
        return None
    url = _split_url("GOLF_PUBLIC_URL", ("https", "http"), "https://golf.example.org")
    if url.path not in ("", "/") or url.query or not host_validation_re.match(url.netloc.lower()):
        raise ImproperlyConfigured("GOLF_PUBLIC_URL must be a scheme and a host, with no path")
    # As a browser writes it in an Origin header.
    usual_port = ":443" if url.scheme == "https" else ":80"
    return SplitResult(url.scheme, url.netloc.lower().removesuffix(usual_port), "", "", "")


def database(folder: Path) -> dict[str, Any]:
    # Reconnecting would nearly double the cost of a move.
    kept_open = {"CONN_MAX_AGE": None}
    if not text("DATABASE_URL"):
        options = {
            # Without `secure_delete`, a deleted account could still be read from the file.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
            "transaction_mode": "IMMEDIATE",
        }
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": sqlite_file(folder), "OPTIONS": options}
        return sqlite | kept_open
    url = _split_url("DATABASE_URL", ("postgres", "postgresql"), "postgres://user:password@host/golf")
    if not find_spec("psycopg"):
        raise ImproperlyConfigured("DATABASE_URL needs psycopg: install Golf with its [postgres] extra")
    postgres: dict[str, Any] = environ.Env.db_url_config(url.geturl())
    if not postgres["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of the database")
    # A database that has gone silent must fail the request, not hold its thread for ever.
    timeouts = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 10_000}
    postgres["OPTIONS"] = timeouts | postgres.get("OPTIONS", {})
    return postgres | kept_open | {"CONN_HEALTH_CHECKS": True}


def sqlite_file(folder: Path) -> Path:
    """Made here if it is missing, since SQLite would let every user of the machine read it."""
    path = folder / SQLITE_FILE
    try:
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as fault:
        raise unwritable(folder, fault) from None
    return path


def email() -> dict[str, Any]:
    """Django's EMAIL_ settings, or none of them where the host has no mail server."""
    if not text("GOLF_EMAIL_URL"):
        return {}
    if not text("GOLF_PUBLIC_URL"):
        # Otherwise the link in a password reset would lead wherever the request's Host header said.
        raise ImproperlyConfigured("GOLF_EMAIL_URL needs GOLF_PUBLIC_URL, the address for links in mail")
    schemes = ("smtp", "smtp+tls", "smtp+ssl")
    url = _split_url("GOLF_EMAIL_URL", schemes, "smtp+tls://user:password@host:587")
    return dict(environ.Env.email_url_config(url.geturl()))


def sender(public: SplitResult | None) -> str:
    host = split_domain_port(public.netloc)[0] if public else "localhost"
    value = text("GOLF_EMAIL_FROM", f"golf@{host}")
    try:
        sanitize_address(value, "utf-8")
    except ValueError:
        raise ImproperlyConfigured("GOLF_EMAIL_FROM must look like Golf <golf@example.org>") from None
    return value


def push_services() -> tuple[str, ...]:
    listed = text("GOLF_PUSH_SERVICES", PUSH_SERVICES).lower()
    services = [each.rstrip("/") for each in listed.replace(",", " ").split() if listed != "none"]
    for service in services:
        origin = origin_of(service)
        if service.count("/") != 2 or not (origin.startswith("https") or is_loopback(origin)):
            raise ImproperlyConfigured(
                f"GOLF_PUSH_SERVICES must list origins like https://*.push.example.org, not {service!r}"
            )
    return tuple(map(origin_of, services))


def origin_of(url: str) -> str:
    """In lower case, without the usual port. It is empty if the URL is not a plain one."""
    if not (parts := PLAIN_URL.fullmatch(url)):
        return ""
    origin = f"{parts[1]}://{parts[2]}{parts[3] or ''}".lower()
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def is_loopback(origin: str) -> bool:
    return bool(re.fullmatch(r"localhost|::1|127(\.\d+){3}", urlsplit(origin).hostname or ""))


def _split_url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    # The value stays out of the message, since it may hold a password.
    fault = ImproperlyConfigured(f"{name} must look like {example}")
    try:
        url = urlsplit(text(name))
        if url.scheme not in schemes or url.port == 0:
            raise fault
    except ValueError:
        raise fault from None
    return url

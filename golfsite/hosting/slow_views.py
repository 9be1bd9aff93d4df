"""Marks the views whose POST takes far longer than a move, so that the server runs only a few at once.

A semaphore inside the view would not do: a request that waited there would hold one of the few threads.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from django.urls import Resolver404, resolve

View = TypeVar("View", bound=Callable[..., Any])


class SlowWork(Enum):
    HASHING = auto()
    DOWNLOAD = auto()


def hashes_password(view: View) -> View:
    view.slow_work = SlowWork.HASHING  # type: ignore[attr-defined]
    return view


def packs_download(view: View) -> View:
    view.slow_work = SlowWork.DOWNLOAD  # type: ignore[attr-defined]
    return view


def slow_work_at(path: str) -> SlowWork | None:
    try:
        return getattr(resolve(path).func, "slow_work", None)
    except Resolver404:
        return None

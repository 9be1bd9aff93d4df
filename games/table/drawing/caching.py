"""Drawing is most of what a press costs, and most of a table is the same as at the last press."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from django.utils.safestring import SafeString
from django.utils.translation import get_language

Arguments = ParamSpec("Arguments")
KEPT = 2048  # results of each function


def cached_html(draw: Callable[Arguments, SafeString]) -> Callable[Arguments, SafeString]:
    """For a function that depends only on its arguments and the language."""

    def in_language(language: str, *arguments: Any, **named: Any) -> SafeString:
        return draw(*arguments, **named)

    kept: Callable[..., SafeString] = lru_cache(KEPT)(in_language)

    @wraps(draw)
    def cached(*arguments: Arguments.args, **named: Arguments.kwargs) -> SafeString:
        return kept(get_language(), *arguments, **named)

    return cached

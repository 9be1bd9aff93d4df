"""Queries that are built only once. The ORM takes ten times as long to build a small one as to run it."""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import connection, models

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
Model = TypeVar("Model", bound=models.Model)


class _Argument(models.Expression):
    """Holds the place of a value while its query is built."""

    def __init__(self, position: int) -> None:
        super().__init__(models.Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class _Compiled:
    def __init__(self, rows: "models.QuerySet[Any, Any]") -> None:
        self.compiler = rows.query.get_compiler(connection.alias)
        self.sql, self.parameters = self.compiler.as_sql()
        self.converters = self.compiler.get_converters([column for column, *_ in self.compiler.select])

    def run(self, values: Sequence[Any]) -> list[Any]:
        adapted = list(map(connection.ops.adapt_unknown_value, values))
        given = [adapted[each.position] if isinstance(each, _Argument) else each for each in self.parameters]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, given)
            return list(map(tuple, self.compiler.apply_converters(cursor.fetchall(), self.converters)))


def prepared(build: Callable[Arguments, "models.QuerySet[Any, Row]"]) -> Callable[Arguments, list[Row]]:
    """Decorates a function that returns a `values_list` of tuples. Calling it then returns the rows.

    Positional arguments may only be compared with columns, and must suit them: nothing checks their type
    or range. For a list of ids, write `seat__pk__in`, since `seat__in` raises TypeError.
    Keyword arguments may shape the query, which is built once for each set of them.
    """

    @cache
    def compiled(arguments: int, /, **shape: Any) -> _Compiled:
        return _Compiled(build(*map(_Argument, range(arguments)), **shape))  # type: ignore[arg-type]

    @wraps(build)
    def rows(*values: Arguments.args, **shape: Arguments.kwargs) -> list[Row]:
        return compiled(len(values), **shape).run(values)  # type: ignore[arg-type]

    return rows


def padded(ids: list[int]) -> list[int]:
    """Filled up with 0 to a power of two, since a query is built for each number of arguments."""
    return ids + [0] * (2 ** len(ids).bit_length() - len(ids))


def columns_of(model: type[models.Model], path: str = "") -> list[str]:
    """All of them, for a `values_list` that reaches the model by `path`."""
    return [path + field.attname for field in model._meta.concrete_fields]


def from_columns(model: type[Model], values: Sequence[Any]) -> Model:
    return model.from_db(connection.alias, (), values)

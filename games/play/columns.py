"""Models from plain SQL. `Manager.raw` would work their columns out again on every call."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection, models

M = TypeVar("M", bound=models.Model)


class Columns(Generic[M]):
    def __init__(self, model: type[M]) -> None:
        self.model, self.fields = model, model._meta.concrete_fields
        self.names, self.count = [field.attname for field in self.fields], len(self.fields)

    def select(self, table: str) -> str:
        return ", ".join(f"{table}.{field.column}" for field in self.fields)

    def read(self, row: Sequence[Any]) -> M:
        values = list(row)
        for index, column, convert in self._converters:
            values[index] = convert(values[index], column, connection)
        return self.model.from_db(connection.alias, self.names, values)

    @cached_property
    def _converters(self) -> list[tuple[int, models.Expression, Callable[..., Any]]]:
        return [
            (index, column, convert)
            for index, column in enumerate(field.cached_col for field in self.fields)
            for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        ]

"""A type for keywords that name the fields of a struct."""

from typing import Generic, TypeVar

from msgspec import Struct

S = TypeVar("S", bound=Struct)


class FieldsOf(Generic[S]):
    """Types keywords as a struct's fields: with `**changes: FieldsOf[Body]`, mypy holds calls to `Body`'s."""

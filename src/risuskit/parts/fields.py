"""A type for keywords that name the fields of a struct."""

from typing import Generic, TypeVar

from msgspec import Struct

S = TypeVar("S", bound=Struct)


class FieldsOf(Generic[S]):
    """With `**changes: FieldsOf[Body]`, mypy holds each call to the names and types of `Body`'s fields."""

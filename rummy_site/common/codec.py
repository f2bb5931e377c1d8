"""Frozen dataclasses to plain JSON values and back.

Decoding is strict, since imported files go through it: it converts nothing, and names the path of
the first value that doesn't fit. Fields at their default are left out, except in a class with
its own `as_dict`. A class with a `kind` is told from the others of a union by that key.
"""

import dataclasses
import json
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")
_Decoder = Callable[[Any], Any]
_LARGEST_NUMBER = 2**53


class DecodeError(ValueError):
    """`path` leads to the value that doesn't fit."""

    def __init__(self, *path: object) -> None:
        self.path = path


def encode(value: Any) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if not dataclasses.is_dataclass(value):
        return value
    if as_dict := getattr(value, "as_dict", None):
        return as_dict()
    kind = _kind(type(value))
    items = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
    named = {field.name: encode(item) for field, item in items if item != field.default}
    return {"kind": kind, **named} if kind else named


def decode(shape: type[T], data: Any) -> T:
    return cast(T, _decoder(cast(Any, shape))(data))


def as_json(value: object) -> str:
    return json.dumps(encode(value), ensure_ascii=False, separators=(",", ":"))


def from_json(shape: type[T], text: str) -> T:
    return decode(shape, json.loads(text))


def _kind(shape: Any) -> str | None:
    kind = getattr(shape, "kind", None)
    return kind if isinstance(kind, str) and "kind" not in _field_names(shape) else None


@cache
def _field_names(shape: Any) -> frozenset[str]:
    return frozenset(field.name for field in dataclasses.fields(shape))


@cache
def _decoder(shape: Any) -> _Decoder:
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return _union(parts)
    if origin is Literal:
        return lambda data: _checked(data, data in parts)
    if origin is tuple:
        item = _decoder(parts[0])
        return lambda data: tuple(_at(n, item, each) for n, each in enumerate(_typed(data, list)))
    if origin is dict:
        item = _decoder(parts[1])
        return lambda data: {key: _at(key, item, each) for key, each in _typed(data, dict).items()}
    if dataclasses.is_dataclass(shape):
        return _record(shape)
    if shape is not str and issubclass(shape, str):
        return lambda data: _built(shape, _typed(data, str))
    if shape is int:
        return lambda data: _checked(data, abs(_typed(data, int)) < _LARGEST_NUMBER)
    return lambda data: _typed(data, shape)


def _union(shapes: tuple[Any, ...]) -> _Decoder:
    by_kind = {kind: shape for shape in shapes if (kind := _kind(shape))}
    others = [shape for shape in shapes if shape is not NoneType]

    def read(data: Any) -> Any:
        if data is None and NoneType in shapes:
            return None
        if by_kind:
            kind = _typed(data, dict).get("kind")
            if not isinstance(kind, str) or kind not in by_kind:
                raise DecodeError("kind")
            return _decoder(by_kind[kind])(data)
        for shape in others[:-1]:
            try:
                return _decoder(shape)(data)
            except DecodeError:
                continue
        return _decoder(others[-1])(data)

    return read


def _record(shape: Any) -> _Decoder:
    hints, fields = get_type_hints(shape), dataclasses.fields(shape)
    decoders = {field.name: _decoder(hints[field.name]) for field in fields}
    required = [field.name for field in fields if field.default is dataclasses.MISSING]
    tag = {"kind"} if _kind(shape) else set()

    def read(data: Any) -> Any:
        strangers = _typed(data, dict).keys() - decoders.keys() - tag
        if faults := [*strangers, *(name for name in required if name not in data)]:
            raise DecodeError(faults[0])
        given = {name: _at(name, decoders[name], data[name]) for name in data if name not in tag}
        return _built(shape, **given)

    return read


def _at(step: object, decoder: _Decoder, data: Any) -> Any:
    try:
        return decoder(data)
    except DecodeError as misfit:
        raise DecodeError(step, *misfit.path) from None


def _built(shape: Any, *values: Any, **named: Any) -> Any:
    try:
        return shape(*values, **named)
    except ValueError:
        raise DecodeError from None


def _typed(data: Any, shape: type) -> Any:
    return _checked(data, type(data) is shape)


def _checked(data: Any, fits: bool) -> Any:
    if not fits:
        raise DecodeError
    return data

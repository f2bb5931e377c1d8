"""What the layers in front of Django share."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]


class HungUp(Exception):
    """Nobody is waiting for the reply, so the request is dropped."""


async def until_hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass

"""Photos wait their turn here, in the event loop, so that they hold at most one thread."""

import asyncio
from functools import cached_property

from django.urls import reverse

from checker.api.photos import TooManyPhotos
from rummy_site.common.api.bodies import BODY_REFUSAL
from rummy_site.hosting.asgi import Application, Receive, Scope, Send

# With the one being read. Ten phones may send at once, and the last waits some seconds.
MOST_PHOTOS = 10


class PhotoQueue:
    def __init__(self, site: Application) -> None:
        self._site, self._turn, self._photos = site, asyncio.Lock(), 0

    @cached_property
    def _path(self) -> str:
        return reverse("api:read")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] != self._path or scope["method"] != "POST" or scope.get(BODY_REFUSAL):
            return await self._site(scope, receive, send)
        if self._photos >= MOST_PHOTOS:
            return await self._site(scope | {BODY_REFUSAL: TooManyPhotos}, receive, send)
        self._photos += 1
        try:
            async with self._turn:
                await self._site(scope, receive, send)
        finally:
            self._photos -= 1

"""A worker's cache, where those who want the same value at once wait for one to make it."""

from threading import Lock
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

# Django makes a cache object for each thread, so the locks are kept here.
_LOCKS = [Lock() for _ in range(64)]


class OneMakerCache(LocMemCache):
    def get_or_set(self, key: Any, *args: Any, **kwargs: Any) -> Any:
        with _LOCKS[hash(key) % len(_LOCKS)]:
            return super().get_or_set(key, *args, **kwargs)

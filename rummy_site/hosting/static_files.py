"""Static files under names that change with their content, so that phones may keep them."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Libraries bring megabytes that no page asks for, which would slow the first start.
_UNUSED = ["*.map", "*-4.js", "*-4.min.js", "redoc", "rest_framework"]

_CSS_URL = r"""(?P<matched>url\(['"]?(?P<url>.*?)["']?\))"""
_CSS_IMPORT = (r"""(?P<matched>@import\s*["'](?P<url>.*?)["'])""", '@import "%(url)s"')
_JS_IMPORT = (
    r"""(?P<matched>\b(?P<lead>from\s*|import\s*\(?\s*)["'](?P<url>\.\.?/[^"'\n]+\.js)["'])""",
    '%(lead)s"%(url)s"',
)


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Rewrites links and module imports in the project's own files; libraries come bundled."""

    # Django matches these against a path as the system spells it, with backslashes on Windows.
    patterns = tuple(
        (rf"{app}[\/]*.{extension}", links)
        for app in settings.PROJECT_APPS
        for extension, links in [("css", (_CSS_URL, _CSS_IMPORT)), ("js", (_JS_IMPORT,))]
    )
    # Each pass settles one more level of modules that import modules.
    max_post_process_passes = 20

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)  # type: ignore[no-untyped-call]
        # A page names a score of files, and each always has the same address.
        self.url = cache(self.url)  # type: ignore[method-assign]

    def create_compressor(self, **options: Any) -> Compressor:
        # Brotli takes seconds, and browsers don't accept it over a home Wi-Fi's plain HTTP.
        return Compressor(use_brotli=False, **options)  # type: ignore[no-untyped-call]


def collect_static_files() -> None:
    """Hash and compress into STATIC_ROOT, unless nothing has changed since the last time."""
    record = Path(settings.STATIC_ROOT) / "sources.sha256"
    fingerprint = _fingerprint_of_sources()
    if not record.exists() or record.read_text() != fingerprint:
        call_command("collectstatic", interactive=False, ignore_patterns=_UNUSED, verbosity=0)
        record.write_text(fingerprint)


def _fingerprint_of_sources() -> str:
    sources = {
        name: Path(storage.path(name))
        for finder in get_finders()
        for name, storage in finder.list(_UNUSED)
    }
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for name, path in sorted(sources.items()):
        digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()

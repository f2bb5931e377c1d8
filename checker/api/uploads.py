"""Takes a photo out of a request, in memory and without its name."""

from io import BytesIO
from typing import Any

from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.utils.translation import gettext as _
from rest_framework.request import Request

from checker.api.serializers import ReadRequestSerializer
from rummy_site.common.api.errors import BodyTooLarge

_MEGABYTE = 1024 * 1024
MOST_PHOTO_BYTES = 15 * _MEGABYTE


class PhotoTooLarge(BodyTooLarge):
    def _sentence(self, limit: int) -> str:
        sentence = _("This photo is larger than %(limit)d MB. Send a smaller one.")
        return sentence % {"limit": limit // _MEGABYTE}


class _InMemory(MemoryFileUploadHandler):
    """Django would put a file of over 2.5 MB on the disk, and its name in an error report."""

    def handle_raw_input(self, *args: Any, **kwargs: Any) -> None:
        self.activated = True

    def file_complete(self, file_size: int) -> Any:
        self.file_name = "photo"
        return super().file_complete(file_size)


def uploaded_photo(request: Request) -> BytesIO:
    request._request.upload_handlers = [_InMemory()]
    body = ReadRequestSerializer(data=request.data)
    body.is_valid(raise_exception=True)
    upload = body.validated_data["photo"]
    if upload.size > MOST_PHOTO_BYTES:
        raise PhotoTooLarge(MOST_PHOTO_BYTES)
    file: BytesIO = upload.file
    return file

"""The whole site as one file, which either database can make and either can take back."""

from .errors import BackupError
from .restoring import restore
from .saving import back_up
from .tables import Contents

__all__ = ["BackupError", "Contents", "back_up", "restore"]

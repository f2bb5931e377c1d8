"""The whole site as one file, which either database can make and either can take back."""

from .archive import BackupError
from .daily import delete_older, todays_backup
from .restoring import restore
from .saving import back_up
from .tables import Contents

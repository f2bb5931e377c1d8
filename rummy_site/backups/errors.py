"""Why nothing was saved or restored."""


class BackupError(Exception):
    """The message is one line for the person at the terminal."""

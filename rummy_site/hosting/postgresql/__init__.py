"""A database backend, so Django looks for `base` here."""

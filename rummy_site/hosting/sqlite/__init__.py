"""The database backend for versions of SQLite that have the WAL-reset bug."""

"""Holding a write inside its transaction, with all but its receipt written."""

from contextlib import contextmanager

# More than SQLite's cache holds, so that the unfinished transaction reaches the file.
_SPILL_BYTES = 8_000_000
_ENDLESS = "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i FROM n) SELECT count(*) FROM n"


def stalled_writes(site):
    """Gives a function that says whether a write has got that far."""
    return _behind_a_lock(site) if site.url else _in_a_trigger(site)


@contextmanager
def _behind_a_lock(site):
    waiting = "SELECT 1 FROM pg_locks WHERE relation = 'scorer_receipt'::regclass AND NOT granted"
    with site.connect() as connection:
        connection.execute("BEGIN; LOCK scorer_receipt IN EXCLUSIVE MODE")
        try:
            yield lambda: site.rows(waiting)
        finally:
            connection.close()


@contextmanager
def _in_a_trigger(site):
    """The trigger never ends, so the block must kill the server that runs it."""
    log = site.file.with_name(f"{site.file.name}-wal")
    site.rows("CREATE TABLE IF NOT EXISTS spill (bytes)")
    site.rows(f"""CREATE TRIGGER stall BEFORE INSERT ON scorer_receipt BEGIN
        INSERT INTO spill VALUES (randomblob({_SPILL_BYTES}));
        SELECT ({_ENDLESS});
    END""")
    site.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    try:
        yield lambda: log.exists() and log.stat().st_size > _SPILL_BYTES / 2
    finally:
        site.rows("DROP TRIGGER stall")
    assert site.rows("SELECT rowid FROM spill") == []
    assert site.rows("PRAGMA integrity_check") == [{"integrity_check": "ok"}]

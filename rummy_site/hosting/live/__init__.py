"""Live events: open streams, and one watcher a worker that learns which records have changed."""

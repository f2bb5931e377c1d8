"""The language, limits, keys and errors that every endpoint shares."""

"""The REST API for playing against the computer."""

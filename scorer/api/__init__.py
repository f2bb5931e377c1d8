"""The REST API for score sheets."""

"""The REST API for playing against computers and people."""

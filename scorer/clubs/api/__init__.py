"""The REST calls on a club."""

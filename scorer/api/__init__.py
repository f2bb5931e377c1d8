"""The REST API for score sheets, and what every record with a key and a version shares."""

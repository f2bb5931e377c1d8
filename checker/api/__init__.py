"""The REST API for hands, and the fields, limits and errors that every endpoint shares."""

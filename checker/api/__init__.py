"""The REST API for hands, with the fields for cards and rules that the other apps use too."""

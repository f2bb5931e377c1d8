"""Teaching Expert by self-play. It needs the `train` extra."""

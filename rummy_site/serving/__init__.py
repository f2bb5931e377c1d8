"""The parts of the `serve` command."""

"""Builds what a phone needs to run the site: `python -m tools.offline_pack`."""

"""A browser's tries at a day's deal, of which only the first counts."""

"""One hand of rummy: the shuffle, the moves, and what each seat can see. No Django."""

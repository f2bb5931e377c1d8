"""Tables of people: who sits where, who is away, and what they signal to each other."""

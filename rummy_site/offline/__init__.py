"""The site on a phone: the pack that a server offers, and the bridge that runs it there."""

"""The same people over many evenings.

`roster`, `settling` and `tables` hold the rules, and need no Django. Only a server has clubs, but a
phone loads `models` and `tally`, since every write to a sheet passes them.
"""

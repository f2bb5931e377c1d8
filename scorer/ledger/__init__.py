"""Entries in, standings out: points, pool and deals, and settling up. No Django.

A sheet begins with `start_sheet`. Each function of `actions` checks one step against the standing
and returns its entry. `append` takes an event in constant time; a correction or an undo needs
`replay`. These names serve the site and may change; other programs use the REST API.
"""

"""Old scores from a spreadsheet: a row a hand for a sheet, or a row a game for a club's past.

`cells` gives a file's rows, `table` finds the players among them, and `hands` or `results` reads
the figures. What can be read two ways is a `Question`. Only a server has this.
"""

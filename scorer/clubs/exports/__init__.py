"""A club as a file: JSON that imports back whole, and CSV for a spreadsheet."""

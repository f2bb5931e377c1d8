"""The pages, and parts of pages, that only a table of people has."""

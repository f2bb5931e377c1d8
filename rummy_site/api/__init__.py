"""The whole REST API: its addresses, its schema and the page that shows it."""

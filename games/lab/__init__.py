"""Measuring, auditing and fitting the computer players. The site never imports it."""

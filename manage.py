#!/usr/bin/env python
"""Run a management command from the checkout."""

from rummy_site.cli import main

if __name__ == "__main__":
    main()

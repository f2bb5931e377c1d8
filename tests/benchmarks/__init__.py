import os

# Benchmarks fill the database that they are given, which must never be a real site's.
os.environ.pop("DATABASE_URL", None)

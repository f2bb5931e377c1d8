"""The calls on a sheet. Each reads its request, and leaves the rest to `writes`."""

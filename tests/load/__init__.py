"""Load on a private server and database, on loopback. docs/measurements.md gives the method."""

"""Load on a private server and database, on loopback. docs/load.md gives the method."""

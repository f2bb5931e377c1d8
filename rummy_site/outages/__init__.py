"""What a server does while its database is away or full."""

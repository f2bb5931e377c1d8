"""What only a server has. The offline pack leaves this folder out."""

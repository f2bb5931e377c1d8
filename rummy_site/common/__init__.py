"""What every app stands on. It knows nothing of rummy, and importing it needs no Django."""

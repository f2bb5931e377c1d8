"""The computer's levels, the coach, and the arena that measures them. No Django."""

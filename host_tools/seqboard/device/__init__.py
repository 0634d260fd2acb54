"""A board on USB: finding it, making requests of it, and reaching its files."""

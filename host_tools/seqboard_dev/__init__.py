"""What only this project's developers run, from a checkout. It is not in the wheel."""

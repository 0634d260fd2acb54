class Failure(Exception):
    """Ends a command with status 1. The message gives the cause and what to do next."""

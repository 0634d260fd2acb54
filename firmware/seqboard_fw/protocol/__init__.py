"""The line protocol: the table of requests, their handlers, and USB and standard input."""

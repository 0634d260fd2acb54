"""The files that the tools read and write on the PC."""

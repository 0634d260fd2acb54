"""One file a chip. Each driver is handed its bus or pin and allocates when it is built."""

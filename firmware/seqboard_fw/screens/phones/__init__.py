"""Starting and stopping the phones, the codes to join by, and the seats."""

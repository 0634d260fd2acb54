"""The shapes and dimensions that the window, the overlay, the pcb and the case all share."""

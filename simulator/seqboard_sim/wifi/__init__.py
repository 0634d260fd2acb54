"""A Pico W's radio and its TCP stack, and the phones' side of both. No real socket is opened."""

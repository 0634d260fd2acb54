"""A simulated board's USB port, as a socket on this computer."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import patch


# pyserial sleeps 0.3 s after it closes a socket, in case the same server is called again.
@patch("serial.urlhandler.protocol_socket.time", SimpleNamespace(sleep=lambda _: None))
def over_usb(board, act, meanwhile=lambda: None):
    """Calls `act` with the port's name, and runs the board until the port is closed again."""
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        outcome = pool.submit(act, f"socket://127.0.0.1:{listener.getsockname()[1]}")
        listener.settimeout(5)
        with listener.accept()[0] as client, suppress(ConnectionError):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while _pass_bytes(board, client):
                meanwhile()
        return outcome.result()


def _pass_bytes(board, client):
    client.settimeout(0.001)
    with suppress(TimeoutError):
        if not (data := client.recv(65536)):
            return False
        board.write(data)
    board.wait(10)
    client.settimeout(None)
    client.sendall(board.received)
    board.received.clear()
    return True

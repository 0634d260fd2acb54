"""A USB port whose other end is the script. With nothing to carry, it allocates nothing."""

POLLIN, POLLOUT = 1, 4
_READY, _NOT_READY = (None,), ()


class Cable:
    def __init__(self):
        self.buffer = self
        self.to_board = b""
        self.to_host = bytearray()

    def readinto(self, byte):
        byte[0], self.to_board = self.to_board[0], self.to_board[1:]

    def write(self, data):
        self.to_host.extend(data)

    def take_reply(self):
        """None until it is whole."""
        if self.to_host[-1:] != b"\n":
            return None
        reply, self.to_host = bytes(self.to_host), bytearray()
        return reply


cable = Cable()


class poll:  # noqa: N801
    def register(self, _, event):
        self._event = event

    def ipoll(self, _):
        return _READY if self._event == POLLOUT or cable.to_board else _NOT_READY

"""`seqboard phones`: this PC serves the phones' page for a board on USB."""

import argparse
import sys
import time
from contextlib import suppress
from http import HTTPStatus
from typing import NoReturn

from seqboard.device import ports
from seqboard.device.protocol_link import Link, Refused, open_link
from seqboard.phones.address import HELP, Address, read_address
from seqboard.phones.relay import Relay
from seqboard.phones.server import Server, bare_reply
from seqboard.phones.usb_relay import UsbRelay
from seqboard_base.errors import Failure

_REST_SECONDS = 1.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("address", metavar="HOST:PORT", nargs="?", type=read_address, default=Address(), help=HELP)
    add("--new", action="store_true", help="make a new link, and free every seat")
    ports.add_port_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    """Until Ctrl-C. Once it has begun, it waits for a board that is unplugged or restarts."""
    with Server(arguments.address) as server:
        relay, is_waiting = UsbRelay(server.address), False
        while True:
            try:
                with open_link(arguments.port) as link:
                    if arguments.new and not relay.link:
                        link.ask("phones end")
                    relay.start(link.ask)
                    print("Serving the phones. Ctrl-C stops it.", file=sys.stderr)
                    is_waiting = False
                    _serve(server, relay, link)
            except Failure as failure:
                if not relay.link:
                    raise
                if not is_waiting:
                    cause = "it is unplugged" if isinstance(failure, ports.Lost) else failure
                    print(f"Waiting for the board: {cause}.", file=sys.stderr)
                is_waiting = True
            _turn_phones_away(server)


def _serve(server: Server, relay: Relay, link: Link) -> NoReturn:
    try:
        while True:
            with suppress(Refused):  # as when its heap is full for a moment. The phone asks again
                if not server.answer_one(relay.answer, _REST_SECONDS):
                    relay.look_after_board()
    except KeyboardInterrupt:
        with suppress(Failure):
            link.greet()  # since half a reply may be on its way
            link.ask("phones off")
        raise


def _turn_phones_away(server: Server) -> None:
    until = time.monotonic() + _REST_SECONDS
    while (seconds := until - time.monotonic()) > 0:
        server.answer_one(lambda _: bare_reply(HTTPStatus.SERVICE_UNAVAILABLE), seconds)

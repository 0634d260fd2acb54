"""The CYW43439 as its driver presents it, and the networks and phones that are in range."""

from dataclasses import dataclass, field
from functools import partial

from seqboard_sim.timeline import Timeline
from seqboard_sim.wifi.tcp import Connection, Tcp

IDLE, JOINING, UP, FAILED, NO_NETWORK, WRONG_PASSWORD = 0, 1, 3, -1, -2, -3  # `WLAN.status()`

PINS = (23, 24, 25, 29)
CURRENT_MA = 36
MOST_PHONES = 4  # on its own access point
OWN_ADDRESS = "192.168.4.1"
PUBLIC_PASSWORD = b"picoW123"  # an access point's, unless it is given another
START_US = 740_000  # for which the first `active(True)` blocks
JOIN_US = 3_000_000


class CannotJoin(Exception):
    """A phone could not get on a network."""


@dataclass(eq=False)
class Network:
    name: bytes
    password: bytes
    address: str  # that the board has on it
    is_on: bool = True
    gives_addresses: bool = True
    phones: list["Phone"] = field(default_factory=list)


class Radio:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.tcp = Tcp(timeline)
        self.networks: list[Network] = []  # other people's
        self.is_dead = False  # as on a plain Pico that was given a Pico W's MicroPython
        self.joined: Network | None = None
        self._attempt = 0
        self.reset()

    def reset(self) -> None:
        self.tcp.forget_all()
        self.own = Network(b"PICO0000", PUBLIC_PASSWORD, OWN_ADDRESS, is_on=False)
        self.power_off()

    def power_off(self) -> None:
        self.is_powered = self.is_station_on = self.own.is_on = False
        self.leave()

    def add_network(self, name: str, password: str, address: str = "192.168.1.23") -> Network:
        self.networks.append(Network(name.encode(), password.encode(), address))
        return self.networks[-1]

    def network_named(self, name: bytes) -> Network | None:
        in_range = [each for each in (self.own, *self.networks) if each.is_on]
        return next((each for each in in_range if each.name == name), None)

    # The board as a station.

    def join(self, name: bytes, password: bytes) -> None:
        self.leave()
        self._status = JOINING
        self.timeline.after(JOIN_US, partial(self._settle, self._attempt, name, password))

    def _settle(self, attempt: int, name: bytes, password: bytes) -> None:
        if attempt != self._attempt:
            return
        network = self.network_named(name)
        if network is None:
            self._status = NO_NETWORK
        elif network.password != password:
            self._status = WRONG_PASSWORD
        elif network.gives_addresses:
            self._status, self.joined = UP, network

    def leave(self) -> None:
        self._attempt += 1
        self._status = IDLE
        self.joined = None

    def status(self) -> int:
        """A network that has gone is not joined again unless the firmware asks."""
        if self.joined and not self.joined.is_on:
            self._status, self.joined = JOINING, None
        return self._status

    # Phones.

    def phone(self, name: str, password: str) -> "Phone":
        network = self.network_named(name.encode())
        if network is None:
            raise CannotJoin(f"no network is named {name!r}")
        if network.password != password.encode():
            raise CannotJoin("the password is wrong")
        if network is self.own and len(network.phones) == MOST_PHONES:
            raise CannotJoin(f"the access point takes {MOST_PHONES} phones")
        network.phones.append(Phone(self, network))
        return network.phones[-1]


class Phone:
    """It comes back by itself to a network with the name and password that it knows."""

    def __init__(self, radio: Radio, network: Network) -> None:
        self.lag_us = 1000  # from a connection's handshake to its first bytes
        self._radio = radio
        self._name, self._password = network.name, network.password
        self._address = f"{network.address.rpartition('.')[0]}.{100 + len(network.phones)}"

    def connect(self, address: str, request: bytes = b"", port: int = 80) -> Connection:
        is_in_reach = partial(self._can_reach, address)
        connection = Connection(self._radio.tcp, self._address, port, is_in_reach, self.lag_us)
        connection.send(request)
        return connection

    def _can_reach(self, address: str) -> bool:
        radio = self._radio
        network = radio.network_named(self._name)
        if network is None or (network.password, network.address) != (self._password, address):
            return False
        return network is radio.own or network is radio.joined

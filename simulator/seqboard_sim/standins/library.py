"""MicroPython's library modules. Most are CPython's, cut down to the names that a Pico has."""

import importlib
import io
import zlib
from collections.abc import Mapping
from functools import cache
from random import Random
from types import ModuleType
from typing import IO, Any

# tests/slow/pico/test_library.py compares these with the real ones.
_SAME_ON_CPYTHON = {
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "cmath": "cos e exp log log10 phase pi polar rect sin sqrt",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST"
    " EHOSTUNREACH EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOTCONN EOPNOTSUPP"
    " EPERM ETIMEDOUT errorcode",
    "hashlib": "sha256",
    "heapq": "heapify heappop heappush",
    "io": "BytesIO IOBase StringIO",
    "json": "dump dumps load loads",
    "math": "acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e erf erfc exp"
    " expm1 fabs factorial floor fmod frexp gamma inf isclose isfinite isinf isnan ldexp lgamma"
    " log log10 log2 modf nan pi pow radians sin sinh sqrt tan tanh tau trunc",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
}
_RANDOM = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")
_DEFLATE_FORMATS = {"AUTO": 0, "RAW": 1, "ZLIB": 2, "GZIP": 3}
_WINDOW_BITS = (47, -15, 15, 31)  # how zlib is told each of those formats

NOT_MODELLED = (
    *("_thread", "asyncio", "cryptolib", "dht", "ds18x20"),
    *("framebuf", "onewire", "rp2", "uasyncio", "uctypes", "vfs"),
)


class NotModelled:
    """A module that a Pico has. It can be imported, and says what to do once it is used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, wanted: str) -> Any:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        raise NotImplementedError(
            f"the simulator has no model of {self._name}.{wanted}. Try it on `seqboard emulate`"
        )


def module(name: str, contents: Mapping[str, Any]) -> ModuleType:
    made = ModuleType(name)
    vars(made).update({key: value for key, value in contents.items() if key != "__name__"})
    return made


@cache
def _from_cpython(name: str) -> dict[str, Any]:
    whole = importlib.import_module(name)
    return {wanted: getattr(whole, wanted) for wanted in _SAME_ON_CPYTHON[name].split()}


def _decompressing(stream: IO[bytes], format: int = 0, wbits: int = 0, close: bool = False) -> Any:
    return io.BytesIO(zlib.decompressobj(_WINDOW_BITS[format]).decompress(stream.read()))


def build(chance: Random) -> dict[str, ModuleType]:
    """`chance` is behind `random`, so that a seeded board repeats."""
    contents = {name: _from_cpython(name) for name in _SAME_ON_CPYTHON}
    contents["random"] = {name: getattr(chance, name) for name in _RANDOM}
    contents["deflate"] = {"DeflateIO": _decompressing, **_DEFLATE_FORMATS}
    contents["platform"] = {
        "platform": lambda: "MicroPython-1.25.0-arm",
        "python_compiler": lambda: "GCC",
        "libc_ver": lambda: ("newlib", ""),
    }
    return {name: module(name, each) for name, each in contents.items()}

"""A phone's request in, the whole HTTP reply out. docs/protocol.md lists the paths."""

from binascii import hexlify

from micropython import const

from seqboard_fw.common.errors import Illegal, Refusal
from seqboard_fw.common.language import LANGUAGE
from seqboard_fw.phones.replies import PART, file_part, http, plain_moves, plays_from, seen_by
from seqboard_fw.phones.seats import Seats
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import FACE, NO_CARD
from seqboard_fw.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from seqboard_fw.sequence.game import Game
    from seqboard_fw.session.session import Session
    from seqboard_fw.ui.screen import Screen

    class App(Protocol):
        """What the phones ask of `screens/app.py`."""

        session: Session

        def go_afresh(self, route: str, *arguments: object) -> None: ...
        def play(self, move: int, seat: int) -> None: ...
        def top(self) -> Screen: ...
        def close_all(self) -> None: ...
        def wake(self) -> None: ...
        def sound(self, tune: tuple[int, ...]) -> None: ...
        def remark(self, refusal: Refusal) -> None: ...


PATH_LIMIT = const(100)  # bytes, without the query

_OK = const(200)
_NOTHING_NEW = const(204)
_CHOOSE = const(300)
_NOT_YOURS = const(403)
_NOT_FOUND = const(404)
_TOO_LATE = const(409)
_REFUSED = const(422)
_TOO_MANY = const(429)

_LETTERS = b"abcdefghijklmnopqrstuvwxyz0123456789/._-"
_A_DAY = const(86_400)
_MOST_CLAIMS = const(36)  # between one move and the next, since each writes to the flash


class Phones:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._seats = Seats()
        self.code = self._seats.code.decode()
        self.link = ""  # set by whoever serves the page
        # Random, so that no stamp and no cached file is taken for one from before a restart.
        self._start = app.session.new_seed() >> 1
        self._revision = 0  # counts changes that the session knows nothing of
        self._claims = (0, 0)  # the session's revision, and how many there have been in it
        self._tickets: dict[int, bytes] = {}  # of the claims whose token has yet to be used

    def seats(self) -> list[int]:
        """Those that have a phone, counted from 0."""
        return [seat for seat, token in enumerate(self._tokens()) if token]

    def free(self, seat: int) -> None:
        if seat in self.seats():
            self._seats.free(seat)
            self._announce(Illegal("phone_left", seat=seat + 1))

    def end(self) -> None:
        """Forgets the code and every token. To stop and keep them, only clear `app.phones`."""
        self._seats.end()
        self._app.phones = None  # type: ignore[attr-defined]

    def answer(self, path: bytes) -> bytes:
        path = path[: PATH_LIMIT + 1].split(b"?", 1)[0].lower()
        words = path.strip(b"/").split(b"/")
        is_plain = len(path) <= PATH_LIMIT and not path.strip(_LETTERS)
        if not (is_plain and words[0] and words[0] == self._seats.code):
            return http(_NOT_FOUND)
        try:
            return self._dispatch(words[1:])
        except Refusal as refusal:
            return http(_REFUSED, refusal.in_words().encode()[:PART])
        except (ValueError, IndexError, OverflowError, OSError):  # a word or a file is missing
            return http(_NOT_FOUND)

    def _dispatch(self, words: list[bytes]) -> bytes:
        if not words:
            page = file_part(b"loader.html", 0).replace(b"START", b"%d" % self._start)
            return http(_OK, page, b"html")
        verb = words[0]
        if verb == b"file":
            return http(_OK, file_part(words[2], int(words[3])), age=_A_DAY)
        if verb == b"faces":
            return http(_OK, hexlify(FACE))
        if verb == b"claim":
            return self._claim(int(words[1]), words[2])
        tokens, seat = self._tokens(), None
        if words[1] and words[1] in tokens:
            seat = tokens.index(words[1])
            self._tickets.pop(seat, None)
        if verb == b"state":
            is_known = words[2:] == [self._stamp()]
            return http(_NOTHING_NEW) if is_known else http(_OK, self._state(seat))
        if seat is None:
            return http(_NOT_YOURS)
        if verb == b"leave":
            self.free(seat)
            return http(_NOTHING_NEW)
        return self._act(seat, verb, words[2], [int(word) for word in words[3:]])

    def _tokens(self) -> list[bytes]:
        game = self._app.session.game
        if game is None:
            return []
        self._seats.follow(game.options)
        return self._seats.tokens

    def _giver(self) -> int:
        """The seat whose card the board is waiting for in a penalty, or -1."""
        giver: int = getattr(self._app.top(), "giver", -1)
        return giver

    def _stamp(self) -> bytes:
        """Before the dot, the position. After it, all else that a phone shows."""
        session = self._app.session
        others = self._revision + session.settings.revision
        return b"%d.%d.%d" % (self._start + session.revision, others, self._giver() + 1)

    def _state(self, seat: int | None) -> bytes:
        session, game = self._app.session, self._app.session.game
        note = game.note if game else ""
        games = note.partition(" ")[0][6:30].encode()
        return b'{"at":"%s","look":["%s","%s"],"seat":%d,"phones":%d,"giver":%d,"games":"%s"%s}' % (
            self._stamp(),
            LANGUAGE.code.encode(),
            session.settings["palette"].encode(),
            -1 if seat is None else seat,
            sum([1 << each for each in self.seats()]),
            self._giver(),
            (b"" if games.strip(b"0123456789,") else games) + (b"!" if "counts=0" in note else b""),
            b',"away":1' if session.showing_last_will else seen_by(game, seat) if game else b"",
        )

    def _claim(self, seat: int, ticket: bytes) -> bytes:
        """The phone makes up the ticket. Should the reply be lost, it asks again with the same."""
        session, tokens = self._app.session, self._tokens()
        if not 0 <= seat < len(tokens) or session.current_game().options.is_computer(seat):
            return http(_NOT_FOUND)
        if tokens[seat]:
            is_same = self._tickets.get(seat) == ticket
            return http(_OK, tokens[seat]) if is_same else http(_TOO_LATE)
        count = self._claims[1] if self._claims[0] == session.revision else 0
        if count == _MOST_CLAIMS:
            return http(_TOO_MANY)
        self._claims, self._tickets[seat] = (session.revision, count + 1), ticket
        self._seats.take(seat)
        self._announce(Illegal("phone_joined", seat=seat + 1))
        return http(_OK, tokens[seat])

    def _announce(self, news: Refusal) -> None:
        self._revision += 1
        self._app.wake()
        self._app.sound(tunes.CARD)
        self._app.remark(news)

    def _act(self, seat: int, verb: bytes, stamp: bytes, numbers: list[int]) -> bytes:
        app, now = self._app, self._stamp()
        game, giver = app.session.current_game(), self._giver()
        # Another's claim need not spoil a move. A penalty's steps leave the position as it is.
        length = len(now) if verb in (b"penalty", b"give") else now.find(b".") + 1
        if stamp[:length] != now[:length] or app.session.showing_last_will:
            return http(_TOO_LATE)
        if verb == b"moves":
            legal = plays_from(game, seat, *numbers[:2]) if numbers[1:] else plain_moves(game, seat)
            return http(_OK, b"%r" % (legal,))
        if verb == b"why":
            game.check(seat, game.play_on(numbers[1], min(numbers[0], NO_CARD)))
            return http(_NOTHING_NEW)
        if giver != (seat if verb == b"give" else -1):
            return http(_TOO_LATE)
        if verb == b"play":
            return self._play(game, seat, numbers[0], numbers[1:])
        if verb == b"penalty" and game.can_go_on():
            app.go_afresh("penalty", game.options.side_of(seat))
        elif verb == b"give" and not numbers:
            app.close_all()
        elif verb == b"give" and numbers[0] in list(game.hand_of(seat)):
            app.top().give(numbers[0])  # type: ignore[attr-defined]
        else:
            return http(_NOT_FOUND)
        self._revision += 1
        app.wake()
        return http(_NOTHING_NEW)

    def _play(self, game: "Game", seat: int, move: int, chosen: list[int]) -> bytes:
        if moves.kind_of(move) == moves.PENALTY:  # its refusal would tell of a team-mate's cards
            return http(_NOT_YOURS)
        game.check(seat, move)
        if choices := game.fives_to_choose(move):
            if not chosen:
                return http(_CHOOSE, b"%r" % (choices,))
            move = moves.locking(move, choices[chosen[0]])
        self._app.play(move, seat)
        return http(_NOTHING_NEW)

"""What a `new` line says: the table, the house rules, the seed, and any position to start from."""

from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.rng import SEED_LIMIT
from seqboard_fw.common.words import choice, number, pairs, seat_list, seat_set

HAND_SIZES = {2: 7, 3: 6, 4: 6, 6: 5, 8: 4, 9: 4, 10: 3, 12: 3}  # by number of players

HAND_KEYS = (
    "hand1",
    "hand2",
    "hand3",
    "hand4",
    "hand5",
    "hand6",
    "hand7",
    "hand8",
    "hand9",
    "hand10",
    "hand11",
    "hand12",
)
_POSITION_KEYS = ("b", "g", "r", "locked") + HAND_KEYS + ("deck", "discards")
_KEYS = ("players", "sides", "cards", "goal", "lift", "draw", "computer", "first", "seed")
_HELP_KEYS = ("help", "open")
_CARDS = ("dealt", "real")
_LIFTS = ("any", "opponent")
_DRAWS = ("auto", "manual")


def sides_for(players: int) -> tuple[int, ...]:
    """The numbers of equal teams that these players can form, the usual one first."""
    return tuple([sides for sides in (2, 3) if players % sides == 0])


def usual_goal(sides: int) -> int:
    return 2 if sides == 2 else 1


class Options:
    """Seats and sides count from 0 here, and from 1 in text."""

    def __init__(self, text: str, seed: int = 0) -> None:
        """Reads the keys of a `new` line. `seed` is used when the line has none."""
        given = pairs(text, _KEYS + _HELP_KEYS + _POSITION_KEYS)
        self.players = players = number("players", given.get("players", "2"), 2, 12)
        if players not in HAND_SIZES:
            raise Illegal("no_equal_teams", players=players)
        self.sides = sides = number("sides", given.get("sides", str(sides_for(players)[0])), 2, 3)
        if players % sides:
            raise Illegal("unequal_sides", players=players, sides=sides)
        self.goal = number("goal", given.get("goal", str(usual_goal(sides))), 1, 3)
        cards = given.get("cards", "dealt")
        self.open_cards = cards == "open"  # dealt, for all to see
        self.real_cards = cards not in ("open", "secret") and bool(choice("cards", cards, _CARDS))
        self.lift_opponents_only = bool(choice("lift", given.get("lift", "any"), _LIFTS))
        self.manual_draw = bool(choice("draw", given.get("draw", "auto"), _DRAWS))
        self.computers = seat_set("computer", given.get("computer", ""), players)
        self.helped = seat_set("help", given.get("help", ""), players)
        self.open_hands = seat_set("open", given.get("open", ""), players)  # among secret ones
        self.first = number("first", given["first"], 1, players) - 1 if "first" in given else None
        self.seed = number("seed", given["seed"], 0, SEED_LIMIT) if "seed" in given else seed
        self.position = {key: given[key] for key in _POSITION_KEYS if key in given}

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def is_computer(self, seat: int) -> bool:
        return bool((self.computers >> seat) & 1)

    def is_dealt(self, seat: int) -> bool:
        """Whether the board knows this seat's cards."""
        return not self.real_cards or self.is_computer(seat)

    def is_helped(self, seat: int) -> bool:
        return bool((self.helped >> seat) & 1)

    def plays_openly(self, seat: int) -> bool:
        """Whether the board shows this person's dealt hand to the whole table."""
        is_open = self.open_cards or bool((self.open_hands >> seat) & 1)
        return is_open and not self.real_cards and not self.is_computer(seat)

    def lone_seat(self) -> int | None:
        """The only person at the table, whose hand need be no secret."""
        people = [seat for seat in range(self.players) if not self.is_computer(seat)]
        return people[0] if len(people) == 1 else None

    def table_keys(self) -> str:
        """Who plays, and by which rules."""
        cards = "open" if self.open_cards else _CARDS[self.real_cards]
        return (
            f"players={self.players} sides={self.sides} cards={cards}"
            + f" goal={self.goal} lift={_LIFTS[self.lift_opponents_only]}"
            + f" draw={_DRAWS[self.manual_draw]} computer={seat_list(self.computers)}"
            + (" help=" + seat_list(self.helped) if self.helped else "")
            + (" open=" + seat_list(self.open_hands) if self.open_hands else "")
        )

    def rematch_keys(self) -> str:
        return self.table_keys() + ("" if self.first is None else f" first={self.first + 1}")

    def new_line(self) -> str:
        """A line that starts this very game again."""
        words = ["new", self.table_keys(), f"seed={self.seed}"]
        if self.first is not None:
            words.append(f"first={self.first + 1}")
        words += [key + "=" + self.position[key] for key in _POSITION_KEYS if key in self.position]
        return " ".join(words)

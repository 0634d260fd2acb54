"""The same game, as far as one seat can tell."""

import copy


def with_hidden_cards_shuffled(game, viewer, shuffler):
    other = copy.deepcopy(game)
    piles, size = other.piles, other.piles.hand_size
    places = [(piles._deck, index) for index in range(piles.deck_count)]
    for seat, count in enumerate(piles.hand_counts):
        if seat != viewer:
            places += [(piles._hands, seat * size + index) for index in range(count)]
    cards = [pile[index] for pile, index in places]
    shuffler.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    other.options.seed += 1
    return other

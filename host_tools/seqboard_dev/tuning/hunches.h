/* What the last move of a two-player game betrays, as in sequence/computer/hunches.py. */

enum { BLOCKS_FOUR = 3, COMPLETES = 4 };

/* The open places of those of a line's windows in which a side has just `count` of five. */
static int gaps_in(const Table *table, int side, int line, int count) {
    int own = table->chips[side][line], taken = table->chips[!side][line] & ~own, gaps = 0;
    EACH(start, line_length[line] - 4) {
        bool is_spoilt = (taken >> start & 31) || (table->barred[side][line] >> start & 1);
        if (!is_spoilt && __builtin_popcount(own >> start & 31) == count) gaps |= 31 << start;
    }
    return gaps & ~own;
}

/* Call this before the move is made. */
static Hunches hunches_from(const Table *table, Move move) {
    Hunches hunches = {0};
    if (table->seats > 2 || move.card == NO_CARD || is_lift(move.card)) return hunches;
    uint64_t cards[COMPLETES + 1] = {0}; /* by urgency */
    int played = 0;
    EACH(side, 2) EACH(line, LINES) {
        if (__builtin_popcount(table->chips[side][line]) < 3) continue;
        for (int count = 3; count < 5; count++) {
            int urgency = 2 * count - 5 + (side == table->turn);
            for (int gaps = gaps_in(table, side, line, count); gaps; gaps &= gaps - 1) {
                int cell = line_cells[line][__builtin_ctz(gaps)];
                cards[urgency] |= 1ULL << FACE[cell];
                if (cell == move.cell && urgency > played) played = urgency;
            }
        }
    }
    for (int more = played + 1; more <= COMPLETES; more++) hunches.lacked_cards |= cards[more];
    hunches.lacked_wild = cards[COMPLETES] && played < COMPLETES;
    hunches.lacked_lifter = cards[BLOCKS_FOUR] && played < BLOCKS_FOUR;
    return hunches;
}

/* As `play`, and notes what the other player can tell from it. */
static void play_watched(Table *table, Move move) {
    table->hunches = hunches_from(table, move);
    play(table, move);
}

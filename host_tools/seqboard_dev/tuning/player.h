/* Rates the moves of the seat to move, from what it may see, as sequence/computer does. */

enum { MOST_OPTIONS = 5 * CELLS, WON = 1000 };

typedef struct { Move move; float score; int danger; } Option;

static int count_unseen(const Table *table, int card) {
    return 2 - table->hands[table->turn][card] - table->discarded[card];
}

static int open_kind(const Table *table, int card, int spent) {
    int held = table->hands[table->turn][card] - spent, unseen = count_unseen(table, card);
    if (unseen && table->hunches.lacked_cards >> card & 1) return LACKED + 2 * held + unseen - 1;
    return held == 2 ? BOTH_HELD : HELD * held + unseen;
}

static void count_jacks(const Table *table, int one, int other, int spent, uint8_t facts[3]) {
    int held = table->hands[table->turn][one] + table->hands[table->turn][other];
    facts[2] = 4 - held - table->discarded[one] - table->discarded[other];
    facts[1] = held - (spent == one || spent == other);
    facts[0] = facts[1] > 0;
}

static Position look(const Table *table) {
    Position position = {0};
    uint8_t open_kinds[NO_CARD + 1] = {0}, chip_kinds[LOCKED + SIDES] = {[CORNER] = CORNER_KIND};
    EACH(card, CARDS) open_kinds[card] = open_kind(table, card, 0);
    EACH(later, SIDES) {
        int side = (table->turn + later) % SIDES;
        chip_kinds[side] = CHIP + later;
        chip_kinds[LOCKED + side] = LOCKED_CHIP + later;
        position.facts[2 * later] = table->needs[side] == 1;
        position.facts[2 * later + 1] = table->needs[side] == 3;
    }
    EACH(cell, CELLS) {
        int holder = table->cells[cell];
        position.kinds[cell] = chip_kinds[holder] + (holder == OPEN) * open_kinds[FACE[cell]];
    }
    position.facts[12] = table->discard_count >> 4;
    position.facts[13] = table->seats > SIDES;
    position.facts[14] = table->hunches.lacked_wild;
    position.facts[15] = table->hunches.lacked_lifter;
    position.facts[16] = 2;
    return position;
}

/* Makes the move in `position`, and returns the lines that it changes. */
static inline uint64_t imagine(
    const Table *table, Move move, const Fives *fives, Position *position) {
    uint64_t changed = lines_through[move.cell];
    uint8_t *kinds = position->kinds, *facts = position->facts;
    kinds[move.cell] = is_lift(move.card) ? open_kind(table, FACE[move.cell], 0) : CHIP;
    if (!is_jack(move.card)) {
        int twin = cells_of[move.card][0] + cells_of[move.card][1] - move.cell;
        if (kinds[twin] < CORNER_KIND) {
            kinds[twin] = open_kind(table, move.card, 1);
            changed |= lines_through[twin];
        }
    }
    EACH(five, fives->count) EACH(i, 5) {
        int cell = line_cells[fives->at[five].line][fives->at[five].start + i];
        if (kinds[cell] != CORNER_KIND) kinds[cell] = LOCKED_CHIP;
        changed |= lines_through[cell];
    }
    int needs = table->needs[side_to_move(table)] - fives->count;
    facts[0] = needs == 1;
    facts[1] = needs == 3;
    count_jacks(table, JD, JC, move.card, facts + 6);
    count_jacks(table, JS, JH, move.card, facts + 9);
    return changed;
}

static Position position_after(const Table *table, Move move) {
    Position position = look(table);
    Fives fives = fives_made(table, move);
    imagine(table, move, &fives, &position);
    return position;
}

/* To save time, a jack is tried only where a side has three of a window that is nearly clear. */
static void find_contested(const Table *table, bool contested[CELLS]) {
    EACH(line, LINES) {
        int taken = 0;
        EACH(side, SIDES) taken |= table->chips[side][line];
        EACH(side, SIDES) {
            int own = table->chips[side][line];
            EACH(start, __builtin_popcount(own) < 3 ? 0 : line_length[line] - 4) {
                if (__builtin_popcount(own >> start & 31) >= 3
                    && __builtin_popcount((taken & ~own) >> start & 31) < 2
                    && !(table->barred[side][line] >> start & 1)) {
                    EACH(i, 5) contested[line_cells[line][start + i]] = true;
                }
            }
        }
    }
}

static int list_moves(const Table *table, Move moves[CELLS]) {
    const uint8_t *hand = table->hands[table->turn];
    int count = 0, side = side_to_move(table);
    EACH(card, CARDS) EACH(copy, hand[card] && !is_jack(card) ? 2 : 0) {
        int cell = cells_of[card][copy];
        if (table->cells[cell] == OPEN) moves[count++] = (Move){card, cell, 0};
    }
    int wild = hand[JD] ? JD : hand[JC] ? JC : 0, lifter = hand[JS] ? JS : hand[JH] ? JH : 0;
    if (!wild && !lifter) return count;
    bool contested[CELLS] = {0}, must_spend_jack = !count;
    find_contested(table, contested);
    EACH(cell, CELLS) {
        if (!contested[cell] && !must_spend_jack) continue;
        int holder = table->cells[cell];
        if (wild && holder == OPEN && !hand[FACE[cell]]) moves[count++] = (Move){wild, cell, 0};
        if (lifter && holder < OPEN && holder != side) moves[count++] = (Move){lifter, cell, 0};
    }
    return count;
}

/* The other sides' threats to win with a card that `viewer` cannot account for, the next side's
   counting four times. Nine in a row is left out, as too rare to learn from. */
static int count_danger(const Table *table, const Table *viewer) {
    int danger = 0, jacks = count_unseen(viewer, JD) + count_unseen(viewer, JC);
    for (int later = 1; later < SIDES; later++) {
        int side = (viewer->turn + later) % SIDES;
        bool is_counted[CELLS] = {0};
        EACH(line, table->needs[side] == 1 ? LINES : 0) {
            int own = table->chips[side][line];
            EACH(start, __builtin_popcount(own) < 4 ? 0 : line_length[line] - 4) {
                int gap = ~own >> start & 31;
                bool is_barred = table->barred[side][line] >> start & 1;
                if (is_barred || __builtin_popcount(gap) != 1) continue;
                int cell = line_cells[line][start + __builtin_ctz(gap)];
                if (table->cells[cell] != OPEN || is_counted[cell]) continue;
                is_counted[cell] = true;
                if (jacks || count_unseen(viewer, FACE[cell])) danger += later == 1 ? 4 : 1;
            }
        }
    }
    return danger;
}

static int danger_after(const Table *table, Move move) {
    Table after = *table;
    play(&after, move);
    return count_danger(&after, table);
}

/* No threat forces out a two-eyed jack: it counts as no safer than the safest other move. */
static void spare_wild_jacks(Option options[], int count) {
    int least = INT32_MAX;
    EACH(i, count) {
        if (!is_wild(options[i].move.card) && options[i].danger < least) least = options[i].danger;
    }
    EACH(i, least == INT32_MAX ? 0 : count) {
        if (options[i].score != WON && options[i].danger < least) options[i].danger = least;
    }
}

/* As the top level does: a win first, then the fewest threats left, then the network's choice. */
static bool is_better(Option one, Option other) {
    return one.danger != other.danger ? one.danger < other.danger : one.score > other.score;
}

/* Returns how many options there are, with the best one first. A pass counts as none. */
static int weigh(const Weights *weights, const Table *table, Option options[MOST_OPTIONS]) {
    Position base = look(table);
    Totals lines[LINES], base_totals = add_up(weights, &base, lines);
    Move moves[CELLS];
    int move_count = list_moves(table, moves), count = 0, best = 0;
    bool is_threatened = count_danger(table, table);
    options[0] = (Option){{.card = NO_CARD}};
    EACH(i, move_count) for (Move move = moves[i];; move.choice++) {
        Position position = base;
        Totals totals = base_totals;
        Fives fives = fives_made(table, move);
        for (uint64_t left = imagine(table, move, &fives, &position); left; left &= left - 1) {
            int line = __builtin_ctzll(left);
            Totals after = recall_line(weights, &position, line);
            EACH(pair, PAIRS) totals.pairs[pair] += after.pairs[pair] - lines[line].pairs[pair];
        }
        bool wins = fives.count >= table->needs[side_to_move(table)];
        options[count] = (Option){move, wins ? WON : score(weights, &position, totals)};
        if (is_threatened && !wins) options[count].danger = danger_after(table, move);
        count++;
        if (!fives.has_later_choice) break;
    }
    if (is_threatened) spare_wild_jacks(options, count);
    EACH(i, count) if (is_better(options[i], options[best])) best = i;
    Option first = options[0];
    options[0] = options[best];
    options[best] = first;
    return count;
}

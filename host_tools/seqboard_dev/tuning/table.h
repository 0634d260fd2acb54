/* Sequence with dealt cards, cut down to what self-play needs: chips never run out, and
   every player draws. SIDES and LAYOUT come from the compiler's command line. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define EACH(index, count) for (int index = 0; index < (count); index++)

enum { CELLS = 100, CARDS = 52, PACK = 104, LINES = 42, MOST_SEATS = 12, NO_CARD = 63 };
enum { OPEN = 3, CORNER = 4, LOCKED = 8 };
enum { JS = 9, JH = 22, JD = 35, JC = 48 };

static const uint8_t FACE[CELLS] = {LAYOUT};
static uint8_t cells_of[CARDS][2];
static uint8_t line_length[LINES], line_cells[LINES][10];
static uint8_t crossing_count[CELLS];
static struct { uint8_t line, place; } crossings[CELLS][4];
static uint64_t lines_through[CELLS];

typedef struct { uint64_t lacked_cards; bool lacked_wild, lacked_lifter; } Hunches;

typedef struct {
    uint8_t cells[CELLS];
    uint16_t chips[SIDES][LINES]; /* by place in the line, with the corners */
    uint8_t barred[SIDES][LINES]; /* places where no new five may start */
    uint8_t hands[MOST_SEATS][CARDS], discarded[CARDS], deck[PACK];
    int needs[SIDES], seats, turn, deck_count, discard_count, open_count;
    uint64_t random;
    Hunches hunches; /* about the seat that moved last */
} Table;

/* `choice` counts through the fives that a placing could lock. */
typedef struct { int card, cell, choice; } Move;

typedef struct {
    int count;
    bool has_later_choice;
    struct { int line, start; } at[8];
} Fives;

static bool is_jack(int card) { return card % 13 == JS; }
static bool is_lift(int card) { return card == JS || card == JH; }
static bool is_wild(int card) { return card == JD || card == JC; }
static int side_to_move(const Table *table) { return table->turn % SIDES; }

__attribute__((constructor)) static void find_lines(void) {
    static const int DOWN[] = {0, 1, 1, 1}, ACROSS[] = {1, 0, 1, -1};
    int line = 0;
    EACH(direction, 4) EACH(first, CELLS) {
        int down = DOWN[direction], across = ACROSS[direction];
        int row = first / 10, column = first % 10, length = 0;
        if (row >= down && (unsigned)(column - across) < 10) continue;
        while (row + length * down < 10 && (unsigned)(column + length * across) < 10) length++;
        if (length < 5) continue;
        EACH(place, length) {
            int cell = first + place * (10 * down + across);
            line_cells[line][place] = cell;
            crossings[cell][crossing_count[cell]].line = line;
            crossings[cell][crossing_count[cell]++].place = place;
            lines_through[cell] |= 1ULL << line;
        }
        line_length[line++] = length;
    }
    EACH(cell, CELLS) {
        if (FACE[cell] != NO_CARD) cells_of[FACE[cell]][cells_of[FACE[cell]][0] != 0] = cell;
    }
}

/* From 0 up to 1, by a linear congruential generator. */
static float chance(uint64_t *random) {
    *random = *random * 6364136223846793005ULL + 1442695040888963407ULL;
    return ((*random >> 41) + 0.5f) / (1 << 23);
}

static void draw(Table *table, int seat) {
    if (!table->deck_count) {
        EACH(card, CARDS) EACH(copy, table->discarded[card]) {
            int other = chance(&table->random) * (table->deck_count + 1);
            table->deck[table->deck_count++] = table->deck[other];
            table->deck[other] = card;
        }
        memset(table->discarded, 0, CARDS);
        table->discard_count = 0;
    }
    table->hands[seat][table->deck[--table->deck_count]]++;
}

static void spend(Table *table, int card) {
    table->hands[table->turn][card]--;
    table->discarded[card]++;
    table->discard_count++;
    draw(table, table->turn);
}

static void flip(Table *table, int side, int cell) {
    EACH(i, crossing_count[cell]) {
        table->chips[side][crossings[cell][i].line] ^= 1 << crossings[cell][i].place;
    }
}

static Table deal(int seats, int hand_size, int goal, uint64_t seed) {
    Table table = {.seats = seats, .open_count = CELLS - 4, .random = seed};
    EACH(side, SIDES) table.needs[side] = goal;
    EACH(cell, CELLS) {
        table.cells[cell] = FACE[cell] == NO_CARD ? CORNER : OPEN;
        if (FACE[cell] == NO_CARD) EACH(side, SIDES) flip(&table, side, cell);
    }
    memset(table.discarded, 2, CARDS); /* so that the first draw shuffles the whole pack */
    EACH(card, seats * hand_size) draw(&table, card % seats);
    return table;
}

static Fives fives_made(const Table *table, Move move) {
    Fives fives = {0};
    int side = side_to_move(table);
    EACH(i, is_lift(move.card) ? 0 : crossing_count[move.cell]) {
        int line = crossings[move.cell][i].line, bit = 1 << crossings[move.cell][i].place;
        int chips = table->chips[side][line] | bit;
        int starts = chips & chips >> 1 & chips >> 2 & chips >> 3 & chips >> 4;
        starts &= ~table->barred[side][line] & bit * 31 >> 4;
        if (!starts) continue;
        int first = __builtin_ctz(starts), spare = __builtin_popcount(starts) - 1;
        bool is_nine = spare == 4;
        fives.has_later_choice |= !is_nine && move.choice < spare;
        EACH(five, 1 + is_nine) {
            int along = is_nine ? 4 * five : move.choice < spare ? move.choice : spare;
            fives.at[fives.count].line = line;
            fives.at[fives.count++].start = first + along;
        }
    }
    return fives;
}

static void swap_dead_card(Table *table) {
    EACH(card, CARDS) {
        if (table->hands[table->turn][card] && !is_jack(card)
            && table->cells[cells_of[card][0]] != OPEN && table->cells[cells_of[card][1]] != OPEN) {
            spend(table, card);
            return;
        }
    }
}

/* A move with NO_CARD is a pass. */
static void play(Table *table, Move move) {
    int side = side_to_move(table);
    if (is_lift(move.card)) {
        flip(table, table->cells[move.cell], move.cell);
        table->cells[move.cell] = OPEN;
        table->open_count++;
    } else if (move.card != NO_CARD) {
        Fives fives = fives_made(table, move);
        flip(table, side, move.cell);
        table->cells[move.cell] = side;
        table->open_count--;
        table->needs[side] -= fives.count;
        EACH(five, fives.count) {
            int line = fives.at[five].line, start = fives.at[five].start;
            table->barred[side][line] |= 127 << start >> 3;
            EACH(i, 5) {
                uint8_t *cell = &table->cells[line_cells[line][start + i]];
                if (*cell != CORNER) *cell |= LOCKED;
            }
        }
    }
    if (move.card != NO_CARD) spend(table, move.card);
    table->turn = (table->turn + 1) % table->seats;
}

static bool is_over(const Table *table) {
    EACH(side, SIDES) if (table->needs[side] <= 0) return true;
    return !table->open_count;
}

/* 1 for a win and 0 for a loss; a game with no winner is shared. */
static float points(const Table *table, int side) {
    EACH(winner, SIDES) if (table->needs[winner] <= 0) return winner == side;
    return 1.0f / SIDES;
}

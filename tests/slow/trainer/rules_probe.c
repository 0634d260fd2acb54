/* Lets test_trainers_rules.py work the trainer's table. */

#include "self_play.c"

static Table table;

void begin(int seats, int hand_size, int goal, int seed) {
    table = deal(seats, hand_size, goal, seed);
}

void lay(int side, int cell) {
    flip(&table, side, cell);
    table.cells[cell] = side;
    table.open_count--;
}

void make(int card, int cell, int choice) { play_watched(&table, (Move){card, cell, choice}); }
void swap(void) { swap_dead_card(&table); }

const uint8_t *cells(void) { return table.cells; }
const uint8_t *hand(int seat) { return table.hands[seat]; }
const uint8_t *discards(void) { return table.discarded; }
const uint8_t *deck(void) { return table.deck; }
int deck_count(void) { return table.deck_count; }
int turn(void) { return table.turn; }
int needs(int side) { return table.needs[side]; }

/* In sixths of a game, or -1 while it goes on. */
int share(int side) { return is_over(&table) ? lroundf(6 * points(&table, side)) : -1; }

/* Writes each five's first and last cell, and returns how many numbers that is. */
int fives(int card, int cell, int choice, int ends[16]) {
    Fives made = fives_made(&table, (Move){card, cell, choice});
    EACH(five, made.count) EACH(end, 2) {
        ends[2 * five + end] = line_cells[made.at[five].line][made.at[five].start + 4 * end];
    }
    return 2 * made.count;
}

int has_later_choice(int card, int cell, int choice) {
    return fives_made(&table, (Move){card, cell, choice}).has_later_choice;
}

/* Likewise each move's card and cell. */
int offers(int numbers[2 * CELLS]) {
    Move moves[CELLS];
    int count = list_moves(&table, moves);
    EACH(i, count) numbers[2 * i] = moves[i].card, numbers[2 * i + 1] = moves[i].cell;
    return 2 * count;
}

/* The network's input after a move: the kinds, then the facts. */
const uint8_t *input_after(int card, int cell, int choice) {
    static Position position;
    position = position_after(&table, (Move){card, cell, choice});
    return position.kinds;
}

/* Plays one game of the network against itself, and adds up what it should learn from it.

   Two errors are measured. One is how far each move's predicted chance of winning lay from
   what followed. The other compares two moves: the game is forked at a rival move and both
   branches play on with the same deck, so most of the luck cancels out of their difference. */

#include <math.h>

#include "table.h"
#include "hunches.h"
#include "network.h"
#include "player.h"

enum { MOST_TURNS = 300 };

typedef struct {
    int seats, hand_size, goal;
    int fork_rounds;    /* how long a fork is followed */
    float fork_share;   /* of the turns */
    float fork_weight;  /* of a comparison, against 1 for a prediction */
    float rival_spread; /* in log-odds: how far below the best move a rival tends to be */
    float trace;        /* how much a prediction's target takes from beyond the next round */
} Lesson;

typedef struct {
    Table table; /* after any swap, and before the move */
    Option best, rival;
    float target;
} Turn;

static float win_chance(Option option) {
    return option.score == WON ? 1 : 1 / (1 + expf(-option.score));
}

static Option draw_rival(const Option options[], int count, float spread, uint64_t *random) {
    Option rival = {{.card = NO_CARD}};
    float most = -WON;
    for (int i = 1; i < count; i++) {
        float luck = options[i].score - spread * logf(-logf(chance(random)));
        if (options[i].danger != options[0].danger) continue; /* not a choice that it has */
        if (luck > most) most = luck, rival = options[i];
    }
    return rival;
}

static bool are_alike(const Table *one, const Table *other) {
    return !memcmp(one->cells, other->cells, CELLS)
        && !memcmp(one->hands, other->hands, one->seats * CARDS)
        && one->hunches.lacked_cards == other->hunches.lacked_cards;
}

/* How much better the move played did than its rival. `turns` runs on to the end of the game. */
static float follow_fork(
    const Weights *weights, const Turn turns[], int turn_count, float result, int length) {
    Option options[MOST_OPTIONS];
    Table table = turns[0].table;
    float played = length < turn_count ? win_chance(turns[length].best) : result;
    options[0] = turns[0].rival;
    for (int later = 1; later <= length; later++) {
        play_watched(&table, options[0].move);
        if (is_over(&table)) return played - points(&table, side_to_move(&turns[0].table));
        swap_dead_card(&table);
        if (later < turn_count && are_alike(&table, &turns[later].table)) return 0;
        weigh(weights, &table, options);
    }
    return played - win_chance(options[0]);
}

static void blame_move(
    const Weights *weights, const Table *table, Move move, float error, Weights *gradient) {
    Position position = position_after(table, move);
    blame(weights, &position, error, gradient);
}

void learn_from_game(
    const Weights *weights, const Lesson *lesson, uint64_t seed, Weights *gradient) {
    static Turn turns[MOST_TURNS];
    Option options[MOST_OPTIONS];
    Table table = deal(lesson->seats, lesson->hand_size, lesson->goal, seed);
    uint64_t random = ~seed;
    int count = 0;
    forget_ratings();
    for (; count < MOST_TURNS && !is_over(&table); count++) {
        swap_dead_card(&table);
        int choices = weigh(weights, &table, options);
        if (chance(&random) > lesson->fork_share) choices = 0;
        Option rival = draw_rival(options, choices, lesson->rival_spread, &random);
        turns[count] = (Turn){table, options[0], rival, 0};
        play_watched(&table, options[0].move);
    }

    for (int index = count - 1; index >= 0; index--) {
        Turn *turn = &turns[index], *next = turn + lesson->seats;
        float result = turn->target = points(&table, side_to_move(&turn->table));
        if (index + lesson->seats < count) {
            turn->target =
                lesson->trace * next->target + (1 - lesson->trace) * win_chance(next->best);
        }
        if (turn->best.move.card == NO_CARD || turn->best.score == WON) continue;
        bool is_forked = turn->rival.move.card != NO_CARD;
        if (lesson->fork_share && !is_forked) continue;
        float error = win_chance(turn->best) - turn->target;
        if (is_forked) {
            int length = lesson->fork_rounds * lesson->seats;
            float gap = win_chance(turn->best) - win_chance(turn->rival);
            float miss = gap - follow_fork(weights, turn, count - index, result, length);
            /* Close calls count most, and so do early ones, whose forks are the least noisy. */
            float chips = CELLS - 4 - turn->table.open_count;
            miss *= lesson->fork_weight / (1 + 50 * gap) / (1 + chips * chips / 600);
            blame_move(weights, &turn->table, turn->rival.move, -miss, gradient);
            error += miss;
        }
        blame_move(weights, &turn->table, turn->best.move, error, gradient);
    }
}

/* The log-odds of one position, so that a test can hold this network to the firmware's. */
float score_position(const Weights *weights, const Position *position) {
    Totals lines[LINES];
    forget_ratings();
    return score(weights, position, add_up(weights, position, lines));
}

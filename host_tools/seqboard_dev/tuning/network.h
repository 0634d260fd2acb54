/* The firmware's network (sequence/computer/network.py) in floating point, with its gradient.
   One vector holds the channels of a pair of sides. gcc makes slow code of any wider vector. */

enum { CHANNELS = 8, UNITS = 16, KINDS = 16, FACTS = 17, TOTALS = SIDES * CHANNELS };
enum { HELD = 3, BOTH_HELD = 5, LACKED = 6, CORNER_KIND = 9, CHIP = 10, LOCKED_CHIP = 13 };
enum { LANES = 2 * CHANNELS, PAIRS = (SIDES + 1) / 2, MEMO_BITS = 12 };

#define VECTOR(count) __attribute__((vector_size(4 * (count)), aligned(4)))
typedef float Ratings VECTOR(LANES);
typedef int32_t Mask VECTOR(LANES);
typedef float Units VECTOR(UNITS);

typedef struct {
    Ratings cells[KINDS][PAIRS];
    Units inputs[FACTS + TOTALS], outputs;
} Weights;

typedef struct { uint8_t kinds[CELLS], facts[FACTS]; } Position;
typedef struct { Ratings pairs[PAIRS]; } Totals;

static const float ROOT_FLOOR = 0.01f, FACT_SIZE = 0.5f, LN_2 = 0.693f;

static inline Ratings pick(Mask mask, Ratings yes, Ratings no) {
    return (Ratings)((mask & (Mask)yes) | (~mask & (Mask)no));
}

/* By the sign bit, because gcc compares lane by lane when a vector is wider than a register. */
static inline Mask exceeds(Ratings one, Ratings other) { return (Mask)(other - one) >> 31; }

static inline Mask keeps_best(void) {
    Mask even;
    EACH(lane, LANES) even[lane] = lane % 2 ? 0 : -1;
    return even;
}

/* Writing the level into a float's exponent gives the firmware's piecewise power of two. */
static inline Ratings squash(Ratings level) {
    Ratings away = (Ratings)((Mask)level & INT32_MAX);
    Mask bits = __builtin_convertvector((126 - away) * (1 << 23), Mask);
    return pick(exceeds(level, (Ratings){0}), 1 - (Ratings)bits, (Ratings)bits);
}

/* Returns the line's rating. Given `slope`, also adds the line's part to `gradient`. */
static inline __attribute__((always_inline)) Ratings rate_line(
    const Weights *weights, const Position *position, int line, int pair, const Ratings *slope,
    Weights *gradient) {
    const Ratings zero = {0};
    Ratings windows[6], sum = zero, best = zero, level = zero;
    int kinds[10], length = line_length[line], run = 0, previous = 0;
    EACH(place, length) {
        int kind = kinds[place] = position->kinds[line_cells[line][place]];
        run = kind >= LOCKED_CHIP && kind == previous ? 1 : run + 1;
        previous = kind;
        level += weights->cells[kind][pair];
        if (place < 4) continue;
        Ratings window = windows[place - 4] = run < 5 ? zero : squash(level);
        sum += window;
        best = pick(exceeds(window, best), window, best);
        level -= weights->cells[kinds[place - 4]][pair];
    }
    EACH(start, slope ? length - 4 : 0) {
        Ratings window = windows[start];
        Ratings tail = pick(exceeds(window, zero + 0.5f), 1 - window, window);
        Ratings share = pick(~(keeps_best() & exceeds(best, window)), *slope * tail * LN_2, zero);
        EACH(i, 5) gradient->cells[kinds[start + i]][pair] += share;
    }
    return pick(keeps_best(), best, sum);
}

/* Most lines are the same from turn to turn, so their ratings are kept, by their kinds. */
static uint64_t memo_keys[1 << MEMO_BITS];
static Totals memo[1 << MEMO_BITS] __attribute__((aligned(64)));

/* Call this whenever the weights may have changed. */
static void forget_ratings(void) { memset(memo_keys, 0, sizeof memo_keys); }

_Static_assert(KINDS <= 16, "a key has four bits a cell");

static inline Totals recall_line(const Weights *weights, const Position *position, int line) {
    uint64_t key = (uint64_t)line_length[line] << 40;
    EACH(place, 10) key |= (uint64_t)position->kinds[line_cells[line][place]] << (4 * place);
    int slot = (key * 0x9E3779B97F4A7C15ULL) >> (64 - MEMO_BITS);
    if (memo_keys[slot] != key) {
        memo_keys[slot] = key;
        EACH(pair, PAIRS) memo[slot].pairs[pair] = rate_line(weights, position, line, pair, 0, 0);
    }
    return memo[slot];
}

static Totals add_up(const Weights *weights, const Position *position, Totals lines[LINES]) {
    Totals totals = {0};
    EACH(line, LINES) {
        lines[line] = recall_line(weights, position, line);
        EACH(pair, PAIRS) totals.pairs[pair] += lines[line].pairs[pair];
    }
    return totals;
}

static inline Units activate(
    const Weights *weights, const Position *position, Totals totals, float inputs[]) {
    Units from_facts = {0}, from_totals = {0};
    EACH(i, FACTS) inputs[i] = position->facts[i] * FACT_SIZE;
    EACH(i, TOTALS) inputs[FACTS + i] = sqrtf(totals.pairs[i / LANES][i % LANES] + ROOT_FLOOR);
    EACH(i, FACTS) from_facts += weights->inputs[i] * inputs[i];
    EACH(i, TOTALS) from_totals += weights->inputs[FACTS + i] * inputs[FACTS + i];
    Units levels = from_facts + from_totals;
    return (Units)((levels > 0) & (__typeof__(levels > 0))levels);
}

static inline float dot(Units one, Units other) {
    float sum = 0;
    EACH(unit, UNITS) sum += one[unit] * other[unit];
    return sum;
}

static inline float score(const Weights *weights, const Position *position, Totals totals) {
    float inputs[FACTS + TOTALS];
    return dot(activate(weights, position, totals, inputs), weights->outputs);
}

/* Adds `error` times the gradient of the position's score. */
static void blame(
    const Weights *weights, const Position *position, float error, Weights *gradient) {
    float inputs[FACTS + TOTALS];
    Totals lines[LINES], slope = {0};
    Units levels = activate(weights, position, add_up(weights, position, lines), inputs), slopes;
    gradient->outputs += error * levels;
    EACH(unit, UNITS) slopes[unit] = levels[unit] > 0 ? error * weights->outputs[unit] : 0;
    EACH(i, FACTS + TOTALS) gradient->inputs[i] += slopes * inputs[i];
    EACH(i, TOTALS) {
        float by_root = dot(slopes, weights->inputs[FACTS + i]);
        slope.pairs[i / LANES][i % LANES] = by_root / (2 * inputs[FACTS + i]);
    }
    EACH(line, LINES) EACH(pair, PAIRS) {
        rate_line(weights, position, line, pair, &slope.pairs[pair], gradient);
    }
}

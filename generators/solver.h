/* solver.h: completes a configuration so that it keeps a set of constraints, which the caller makes from the reference
 * rules. Valid configurations are far too rare to draw at random, so this is a backtracking search with
 * forward checking and conflict-directed backjumping. It is complete: when it fails, there is no such configuration. */
#ifndef LLKFUZZ_GENERATORS_SOLVER_H
#define LLKFUZZ_GENERATORS_SOLVER_H

#include "generators/choice.h"
#include "generators/space.h"

enum { CONSTRAINT_INPUTS_MAX = 8, CONSTRAINTS_MAX = 128, CONSTANT_INPUT = -1, NO_CONSTRAINT = -1 };

struct constraint {
    /* NULL if it holds; otherwise the class of the offending value. */
    const char *(*check)(const struct chip_facts *chip, const uint32_t *inputs);
    unsigned input_count;
    struct constraint_input {
        int axis; /* or CONSTANT_INPUT */
        bool is_address;
        uint32_t constant;
    } inputs[CONSTRAINT_INPUTS_MAX];
    axis_set axes;
    bool swept;    /* a plan should break it too */
    bool unseeded; /* and in the same ways whatever the seed */
};

enum { SOLVER_MEMO_ROWS = 1 << 18, SOLVER_MEMO_AGENDAS = 16 };

/* When a search looks at each constraint. That follows from which axes are free and which constraint is excused. */
struct agenda {
    bool made;
    axis_set free;
    int excused;
    axis_set constrained, involved; /* the free axes of the constraints that have any; and all of their axes */
    /* A constraint narrows its last free axis when the one before gets a value. These are lists of them, by that one;
     * then of those with only one free axis, and of those with none. */
    int16_t first_due[AXES_MAX], first_at_once, first_settled, next[CONSTRAINTS_MAX];
    uint8_t last_axis[CONSTRAINTS_MAX];
};

/* Which values of one axis a constraint allows, given its other inputs. It only saves time. All zero is empty. */
struct solver_memo {
    uint32_t row_count;
    struct agenda agendas[SOLVER_MEMO_AGENDAS]; /* the latest, by a hash */
    /* For each constraint and each of its axes, a table with a row for each combination of the others. */
    struct memo_table {
        bool tried, made;
        uint8_t other_count, others[CONSTRAINT_INPUTS_MAX];
        uint32_t first_row, strides[CONSTRAINT_INPUTS_MAX];
    } tables[CONSTRAINTS_MAX][AXES_MAX];
    uint64_t forbidden[SOLVER_MEMO_ROWS]; /* a bit for each position, in the domain or past it; 0 if not yet known */
};

struct constraints {
    const struct space *space;
    unsigned count;
    struct constraint items[CONSTRAINTS_MAX];
    struct solver_memo *memo; /* may be NULL. Borrowed, for these constraints and one host thread */
};

const char *constraint_check(const struct constraints *all, unsigned index, const struct config *config);

/* Changes the axes outside `fixed` until every constraint but `excused` holds. Each axis tries first the value that
 * `config` came with, so the result is near it. False if that cannot be done, with `config` as it was. */
bool solver_repair(const struct constraints *all, axis_set fixed, int excused, struct config *config);

/* As solver_repair with none excused, for a `config` that is known to keep all that no free axis can affect. */
bool solver_mend(const struct constraints *all, axis_set fixed, struct config *config);

/* As solver_repair, but an axis that must change takes the next values in its domain, not the plainest. */
bool solver_nudge(const struct constraints *all, axis_set fixed, int excused, struct config *config);

/* As solver_repair, from values that are drawn for the axes outside `fixed`. Any choices give a result, if there is
 * one; zeros give the plainest. */
bool solver_draw(const struct constraints *all, axis_set fixed, int excused, struct choices *from,
                 struct config *config);

/* Calls `visit`, if not NULL, on each configuration that keeps every constraint, and returns how many there were. Stops
 * early, and returns more than `limit`, if there are more than that or `visit` returns false. */
size_t solver_enumerate(const struct constraints *all, size_t limit,
                        bool (*visit)(void *context, const struct config *config), void *context);

#endif

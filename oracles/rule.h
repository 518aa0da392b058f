/* rule.h: the reference rules, which say whether a configuration is valid, invalid or unspecified. They come from the
 * ISA, from field widths, from arithmetic and from Tenstorrent's documented limits and sweeps, never from an assert: a
 * rule copied from one could only agree with it. A rule is a function of a few values; a use applies it to axes of an
 * op. A configuration that breaks none of its op's uses is valid. Static tables. Rule ids and the classes that rules
 * return are part of findings' ids and of users' waivers: never change one. */
#ifndef LLKFUZZ_ORACLES_RULE_H
#define LLKFUZZ_ORACLES_RULE_H

#include "arch/tables/formats.h"
#include "base/chip.h"

enum rule_grade {
    GRADE_A, /* hardware documentation, field widths or arithmetic */
    GRADE_B, /* Tenstorrent's sweeps and the reasons that they give for skips */
    GRADE_C, /* Tenstorrent's prose and code: catches regressions, not original mistakes */
    GRADE_D, /* wholly or in part, the tile that the library gives on the model, which is then no second witness */
};

enum { RULE_INPUTS_MAX = 8 };

struct rule {
    const char *id;
    enum rule_grade grade;
    bool unspecified;      /* to break it is not invalid: the evidence does not say whether that works */
    const char *statement; /* what must hold, and why, in a sentence or two */
    const char *source;
    /* NULL if the rule holds. Otherwise the class of the offending value, a static phrase such as "a face of 3 to 15
     * rows that is no power of two": one class is one finding. Formats arrive as enum format, names as indices and
     * addresses in bytes. It must cope with any values. */
    const char *(*check)(const struct chip_facts *chip, const uint32_t *inputs);
    bool is_about_room; /* it keeps an access inside a circular buffer */
};

/* Whether a finding that rests on the rule has the confidence `assumed`. */
static inline bool rule_is_assumed(const struct rule *rule)
{
    return rule->unspecified || rule->grade == GRADE_D;
}

struct rule_use {
    const struct rule *rule;
    /* Axis names. "=16" and "=Float16_b" are constants. */
    const char *inputs[RULE_INPUTS_MAX];
    /* For each thread that is handed all of the offending values, the library function that first should refuse them.
     * Each such thread is also tried alone, and must refuse by itself. */
    const char *receiving_functions[THREAD_COUNT];
    unsigned chips;
    /* Releases that lack what the rule describes, or that have lifted it: it applies from `since` and before `until`.
     * A tree of unknown release counts as the newest. */
    const char *since, *until;
    /* A use with either of these only keeps the generator inside the rule. */
    const char *swept_by; /* the op whose cases break it, through the same call or through the layer that checks it */
    bool unseen;          /* no one thread is handed all the values, so no assert could check it */
};

struct rule_set {
    const char *op;
    unsigned chips;
    const struct rule_use *uses; /* ended by a row with no rule */
};

/* Why an assert site cannot fire on a case that breaks one rule. A site is named without its line. */
struct site_excuse {
    unsigned chips;
    const char *function;
    const char *condition; /* part of the condition, without white space; NULL for every site in the function */
    const char *why;
};

/* For the families of generators/op.h. Each list of sets ends with NULL, and each of excuses with an empty row. */
extern const struct rule_set *const rules_movement[];
extern const struct rule_set *const rules_math[];
extern const struct rule_set *const rules_layout[];
extern const struct rule_set *const rules_quasar[];
extern const struct rule_set *const rules_sequences[];
extern const struct site_excuse excuses_movement[], excuses_math[], excuses_layout[], excuses_quasar[];

#endif

/* finding.h: one cause of trouble, however many configurations, cores or rounds show it. Findings are plain data whose
 * strings and arrays belong to the arena of whoever holds them. */
#ifndef LLKFUZZ_ORACLES_FINDING_H
#define LLKFUZZ_ORACLES_FINDING_H

#include "base/chip.h"
#include "base/memory.h"
#include "base/place.h"

#define CHECKS(X)                                                                                                      \
    X(ASSERTS, "asserts")                                                                                              \
    X(RESULTS, "results")                                                                                              \
    X(LEAKED_STATE, "leaked-state")                                                                                    \
    X(RECONFIG_STALL, "reconfig-stall")                                                                                \
    X(CFG_WORD_OVERLAP, "cfg-word-overlap")                                                                            \
    X(NOC_SYNC, "noc-sync")

#define CHECK_AS_ENUM(name, ...) CHECK_##name,
/* Tenstorrent's test suite has a place in reports, but is no check that an option could select. */
enum check { CHECKS(CHECK_AS_ENUM) CHECK_COUNT, CHECK_SUITE = CHECK_COUNT, CHECK_REPORTED_COUNT };

enum severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE };

#define FROM(check) (1u << CHECK_##check)

/* Each with its severity, and the checks that give it. Verdicts are part of findings' ids and of users' waivers: never
 * reword one. */
#define VERDICTS(X)                                                                                                    \
    X(MISSING_ASSERT, "MISSING-ASSERT", ERROR, FROM(ASSERTS))                                                          \
    X(FALSE_ASSERT, "FALSE-ASSERT", ERROR, FROM(ASSERTS))                                                              \
    X(CHANGED_ASSERT, "CHANGED-ASSERT", ERROR, FROM(ASSERTS))                                                          \
    X(LOST_ASSERT, "LOST-ASSERT", ERROR, FROM(ASSERTS))                                                                \
    X(ASSERT, "ASSERT", ERROR, FROM(ASSERTS) | FROM(NOC_SYNC))                                                         \
    X(UNDEFINED, "UNDEFINED", ERROR, FROM(ASSERTS) | FROM(RESULTS) | FROM(LEAKED_STATE) | FROM(NOC_SYNC))              \
    X(DEADLOCK, "DEADLOCK", ERROR, FROM(ASSERTS) | FROM(RESULTS) | FROM(LEAKED_STATE) | FROM(NOC_SYNC))                \
    X(DATA_RACE, "DATA-RACE", ERROR, FROM(NOC_SYNC))                                                                   \
    X(CORRUPTION, "CORRUPTION", ERROR, FROM(NOC_SYNC))                                                                 \
    X(LIVE_BUG, "LIVE-BUG", ERROR, FROM(RECONFIG_STALL))                                                               \
    X(HARDENING_GAP, "HARDENING-GAP", WARNING, FROM(RECONFIG_STALL))                                                   \
    X(OPEN, "OPEN", WARNING, FROM(RECONFIG_STALL))                                                                     \
    X(OVER_SYNC, "OVER-SYNC", NOTE, FROM(RECONFIG_STALL))                                                              \
    X(REDUNDANT, "REDUNDANT", NOTE, FROM(RECONFIG_STALL))                                                              \
    X(RACE, "RACE", ERROR, FROM(CFG_WORD_OVERLAP))                                                                     \
    X(WRONG_RESULT, "WRONG-RESULT", ERROR, FROM(RESULTS) | FROM(NOC_SYNC))                                             \
    X(WORKS_ANYWAY, "WORKS-ANYWAY", NOTE, FROM(ASSERTS))                                                               \
    X(LEAK, "LEAK", ERROR, FROM(LEAKED_STATE))                                                                         \
    X(MISMATCH, "MISMATCH", ERROR, FROM(LEAKED_STATE))                                                                 \
    X(HOST_CRASH, "HOST-CRASH", ERROR, FROM(RESULTS))                                                                  \
    X(LATENT, "LATENT", WARNING, FROM(ASSERTS) | FROM(CFG_WORD_OVERLAP) | FROM(NOC_SYNC))

#define VERDICT_AS_ENUM(name, ...) VERDICT_##name,
enum verdict { VERDICTS(VERDICT_AS_ENUM) VERDICT_COUNT };

struct related_place {
    struct place place;
    const char *role;
};

/* A further field of the finding in report.json, under "details". */
struct finding_detail {
    const char *name, *value;
};

/* One line of the schedule that shows a finding, for a sequence diagram. Each party is a column. */
struct finding_step {
    const char *from; /* the party that acts: "(0,0) BRISC" */
    const char *to;   /* the party or memory that a transfer reaches; NULL for a step that stays with `from` */
    const char *what; /* a few words: "write of inbox lands", "waits for ready >= 1, holds 0" */
    struct place place;
    bool at_fault; /* one of the steps that the finding is about */
};

struct finding {
    const char *id; /* from finding_id */
    enum chip chip;
    enum check check;
    enum verdict verdict;
    const char *rule;
    bool assumed;       /* rests on something inferred, not documented */
    const char *waiver; /* the reason of the waiver that covers it; NULL if it is not waived */
    unsigned rank;      /* among findings of one severity, the higher comes first */
    size_t cases;       /* how many showed it */
    struct place place;
    const struct place *stack; /* innermost first */
    size_t stack_count;
    const struct related_place *related;
    size_t related_count;
    const struct finding_detail *details;
    size_t detail_count;
    const struct finding_step *steps; /* in order of time; a few dozen at most */
    size_t step_count;
    const char *message, *fix;
    const char *evidence;   /* lines of text for a person: a triage dump, or the events that matter. May be NULL */
    const char *reproducer; /* the text of a case file that replays it */
    /* NULL, or the same finding at the place where it showed, which a waiver may name too. */
    const struct finding *as_shown;
};

extern const char *const check_names[CHECK_REPORTED_COUNT];

const char *check_name(enum check check);
bool check_parse(const char *name, enum check *check);
const char *verdict_name(enum verdict verdict);
bool verdict_parse(const char *name, enum verdict *verdict);
enum severity verdict_severity(enum verdict verdict);
/* The set of checks that can give the verdict. */
unsigned verdict_checks(enum verdict verdict);
const char *severity_name(enum severity severity);

/* An id such as "wh-missing-assert-5f0c31d2a9", from the chip, check, verdict and rule, and from `cause`, which says
 * what else tells this finding from others, and holds no line number, address or path of the machine's. */
const char *finding_id(const struct finding *finding, const char *cause, struct arena *arena);

/* NULL if the finding has no such detail. */
const char *finding_detail(const struct finding *finding, const char *name);

void finding_add_detail(struct finding *finding, const char *name, const char *value, struct arena *arena);

/* Deep copies. */
struct place place_copy(struct place place, struct arena *arena);
struct finding finding_copy(const struct finding *finding, struct arena *arena);

/* A note for the library's maintainers, which no edit has brought about: it counts as neither new nor known. */
static inline bool finding_is_aside(const struct finding *finding)
{
    return finding->verdict == VERDICT_WORKS_ANYWAY;
}

#endif

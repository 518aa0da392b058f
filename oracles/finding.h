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
enum check { CHECKS(CHECK_AS_ENUM) CHECK_COUNT };

enum severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE };

/* Verdicts are part of findings' ids and of users' waivers: never reword one. */
#define VERDICTS(X)                                                                                                    \
    X(MISSING_ASSERT, "MISSING-ASSERT", ERROR)                                                                         \
    X(FALSE_ASSERT, "FALSE-ASSERT", ERROR)                                                                             \
    X(CHANGED_ASSERT, "CHANGED-ASSERT", ERROR)                                                                         \
    X(ASSERT, "ASSERT", ERROR)                                                                                         \
    X(UNDEFINED, "UNDEFINED", ERROR)                                                                                   \
    X(DEADLOCK, "DEADLOCK", ERROR)                                                                                     \
    X(DATA_RACE, "DATA-RACE", ERROR)                                                                                   \
    X(CORRUPTION, "CORRUPTION", ERROR)                                                                                 \
    X(LATENT, "LATENT", WARNING)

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
    const char *message, *fix;
    const char *evidence;   /* lines of text for a person: a triage dump, or the events that matter. May be NULL */
    const char *reproducer; /* the text of a case file that replays it */
};

const char *check_name(enum check check);
bool check_parse(const char *name, enum check *check);
const char *verdict_name(enum verdict verdict);
bool verdict_parse(const char *name, enum verdict *verdict);
enum severity verdict_severity(enum verdict verdict);
const char *severity_name(enum severity severity);

/* An id such as "wh-missing-assert-5f0c31d2a9", from the chip, check, verdict and rule, and from `cause`, which says
 * what else tells this finding from others, and holds no line number, address or path of the machine's. */
const char *finding_id(const struct finding *finding, const char *cause, struct arena *arena);

/* Deep copies. */
struct place place_copy(struct place place, struct arena *arena);
struct finding finding_copy(const struct finding *finding, struct arena *arena);

#endif

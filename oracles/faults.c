#include "oracles/faults.h"

#include <string.h>

#define NONE VERDICT_COUNT

/* The first row that fits applies. Each kind's last fits all of that kind. */
static const struct fault_row {
    enum fault_kind kind;
    bool only_minor;
    const char *rule; /* NULL for any */
    enum verdict verdicts[FAULT_SETTING_COUNT];
} rows[] = {
    /* These two jam the NoC, where other wild requests spoil data. */
    {FAULT_WILD, false, "N-MC-6", {VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_DEADLOCK, VERDICT_DEADLOCK}},
    {FAULT_WILD, false, "N-INL-2", {VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_DEADLOCK, VERDICT_DEADLOCK}},
    {FAULT_WILD, false, NULL, {VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_CORRUPTION, VERDICT_CORRUPTION}},
    /* Minor faults and stale loads are the library's own doing in every kernel, and the sign-off reports them. */
    {FAULT_UNDEFINED, true, NULL, {VERDICT_UNDEFINED, VERDICT_UNDEFINED, NONE, NONE}},
    {FAULT_STALE_LOAD, false, NULL, {VERDICT_LATENT, NONE, NONE, NONE}},
    /* Breaking this spoils only some values, which a kernel need not use. Production kernels run the SFPU over the
     * unused faces of a reduced tile, and have the packer mask them. */
    {FAULT_UNDEFINED, false, "T-UB-11", {VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_LATENT, VERDICT_UNDEFINED}},
    {FAULT_UNDEFINED, false, NULL, {VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_UNDEFINED}},
    /* The next kernel waits for what was not handed back. */
    {FAULT_UNBALANCED, false, NULL, {VERDICT_DEADLOCK, VERDICT_DEADLOCK, VERDICT_DEADLOCK, VERDICT_DEADLOCK}},
    {FAULT_GAP, false, NULL, {NONE, NONE, NONE, NONE}},
};

enum verdict fault_verdict(const struct fault *fault, enum fault_setting setting)
{
    const struct fault_row *row = rows;
    while (row->kind != fault->kind || (row->only_minor && !fault->minor) ||
           (row->rule != NULL && strcmp(row->rule, fault->rule) != 0)) {
        row++;
    }
    return row->verdicts[setting];
}

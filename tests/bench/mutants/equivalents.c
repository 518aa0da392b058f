#include "tests/bench/mutants/equivalents.h"

#include <fnmatch.h>
#include <glob.h>

#include "base/data.h"

static bool read_entry(const struct node *entry, struct equivalent **equivalents, struct error *error)
{
    const struct node *reason = node_get(entry, "reason"), *ids = node_get(entry, "ids");
    if (!reason || !reason->scalar || node_length(ids) == 0) {
        return node_fail(entry, error, "give it both", "an entry needs a reason and ids");
    }
    for (size_t i = 0; i < node_length(ids); i++) {
        if (!node_at(ids, i)->scalar) {
            return node_fail(node_at(ids, i), error, "write a mutant's id, or a pattern", "this is no id");
        }
        arrput(*equivalents, ((struct equivalent){node_at(ids, i), reason->scalar}));
    }
    return true;
}

bool equivalents_read(struct arena *arena, struct equivalent **equivalents, struct error *error)
{
    glob_t found = {0};
    bool ok = true;
    glob(arena_format(arena, "%s/tests/bench/mutants/equivalent/*.yaml", data_folder()), 0, NULL, &found);
    for (size_t file = 0; ok && file < found.gl_pathc; file++) {
        const struct node *root;
        ok = yaml_read(arena_string(arena, found.gl_pathv[file]), arena, &root, error);
        for (size_t i = 0; ok && i < node_length(node_get(root, "equivalents")); i++) {
            ok = read_entry(node_at(node_get(root, "equivalents"), i), equivalents, error);
        }
    }
    globfree(&found);
    return ok;
}

const char *equivalents_reason(const struct equivalent *equivalents, const char *id)
{
    for (size_t i = 0; i < arrlenu(equivalents); i++) {
        if (fnmatch(equivalents[i].pattern->scalar, id, 0) == 0) {
            return equivalents[i].reason;
        }
    }
    return NULL;
}

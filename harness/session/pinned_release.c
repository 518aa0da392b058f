#include "harness/session/pinned_release.h"

#include <pthread.h>
#include <string.h>

#include "base/files.h"
#include "harness/session/session.h"

/* Of the release: changes_fingerprint, and changes_kernels_fingerprint. A tree that has them needs no download. */
#define LIBRARY_FINGERPRINT "c5129a3662855619"
#define KERNELS_FINGERPRINT "5d534fd53ad745fe"

enum likeness { LIKENESS_UNKNOWN, SAME, DIFFERENT };

struct pinned_release {
    pthread_mutex_t lock;
    enum likeness library, kernels;
    bool is_tried, is_open;
    struct session session;
    struct error error;
    struct {
        char *key;
        enum likeness value;
    } * files;
    struct arena arena;
};

struct pinned_release *pinned_release_new(void)
{
    struct pinned_release *pinned = memory_new(1, sizeof *pinned);
    pthread_mutex_init(&pinned->lock, NULL);
    sh_new_arena(pinned->files);
    return pinned;
}

void pinned_release_free(struct pinned_release *pinned)
{
    if (pinned->is_tried) {
        session_close(&pinned->session);
    }
    shfree(pinned->files);
    arena_free(&pinned->arena);
    pthread_mutex_destroy(&pinned->lock);
    free(pinned);
}

static bool is_in_same_part(struct pinned_release *pinned, const struct tree *tree, const char *file)
{
    const bool in_library = changes_in_fingerprint(tree, file);
    enum likeness *part = in_library ? &pinned->library : &pinned->kernels;
    if (*part == LIKENESS_UNKNOWN) {
        const char *found = (in_library ? changes_fingerprint : changes_kernels_fingerprint)(tree, &pinned->arena);
        *part = strcmp(found, in_library ? LIBRARY_FINGERPRINT : KERNELS_FINGERPRINT) == 0 ? SAME : DIFFERENT;
    }
    return *part == SAME;
}

static bool open_release(struct pinned_release *pinned, const struct session *session)
{
    if (!pinned->is_tried) {
        struct session_options options = session_default_options();
        options.release = TREE_PINNED_RELEASE;
        options.compiler = session->options.compiler;
        options.no_waivers = true;
        options.checks = session->options.checks;
        options.jobs = session->options.jobs;
        options.seed = session->options.seed;
        options.strict = session->options.strict;
        options.budget = session->options.budget;
        options.asserts = session->options.asserts;
        pinned->is_tried = true;
        pinned->is_open =
            session_open(&pinned->session, &options,
                         (struct session_voice){session->voice.status, NULL, session->voice.context}, &pinned->error);
    }
    return pinned->is_open;
}

static bool differs(struct pinned_release *pinned, const struct session *session, const char *file)
{
    if (shgeti(pinned->files, file) < 0) {
        const bool is_different =
            !is_in_same_part(pinned, session->tree, file) && open_release(pinned, session) &&
            file_hash(arena_format(&pinned->arena, "%s/%s", tree_root(session->tree), file), 0) !=
                file_hash(arena_format(&pinned->arena, "%s/%s", tree_root(pinned->session.tree), file), 0);
        shput(pinned->files, file, is_different ? DIFFERENT : SAME);
    }
    return shget(pinned->files, file) == DIFFERENT;
}

const struct session *pinned_release_unlike(const struct session *session, const char *const *tree_files, size_t count)
{
    struct pinned_release *pinned = session->pinned_release;
    bool has_pinned = false, is_unlike = false;
    for (size_t i = 0; i < arrlenu(session->waivers.covers); i++) {
        has_pinned |= session->waivers.covers[i]->is_pinned;
    }
    if (!has_pinned ||
        (tree_is_download(session->tree) && strcmp(tree_release(session->tree), TREE_PINNED_RELEASE) == 0)) {
        return NULL;
    }
    pthread_mutex_lock(&pinned->lock);
    for (size_t i = 0; !is_unlike && i < count; i++) {
        is_unlike = differs(pinned, session, tree_files[i]);
    }
    pthread_mutex_unlock(&pinned->lock);
    return is_unlike ? &pinned->session : NULL;
}

void pinned_release_report(struct session *session)
{
    struct pinned_release *pinned = session->pinned_release;
    struct report *report = &session->report;
    for (size_t i = 0; pinned->is_tried && !pinned->is_open && i < arrlenu(report->findings); i++) {
        const struct finding *finding = &report->findings[i];
        const char *why =
            arena_format(&pinned->arena,
                         "release " TREE_PINNED_RELEASE " is needed to tell its own faults from new ones, "
                         "and %s; or give --no-waivers with a --baseline",
                         pinned->error.cause);
        if (finding->waiver) {
            report_add_gap(report, (struct report_gap){finding->chip, finding->check, "the waived cases", why});
        }
    }
}

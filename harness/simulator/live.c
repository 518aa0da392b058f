#include "harness/simulator/live.h"

#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/capture/survey.h"
#include "harness/checks/noc_sync/unknowns.h"
#include "harness/simulator/card.h"

#define UNFINISHED "capture.unfinished"
#define REPLACED "capture.replaced"
#define OLDEST_RELEASE "0.74.0"

bool live_check_release(const struct session *session, const char *installed, struct error *error)
{
    struct tree *tree = tree_open(&(struct tree_request){installed}, error);
    if (!tree) {
        return false;
    }
    const char *theirs = tree_release(tree), *ours = tree_release(session->tree);
    bool ok = strcmp(theirs, "unknown") == 0 || strverscmp(theirs, OLDEST_RELEASE) >= 0 ||
              error_fail(error, installed, "install ttnn " OLDEST_RELEASE " or later",
                         "is ttnn %s, and scripts need " OLDEST_RELEASE
                         " or later: llkfuzz cannot stand in for the compiler and the firmware of earlier ones",
                         theirs);
    ok = ok &&
         (strcmp(theirs, ours) == 0 || strcmp(theirs, "unknown") == 0 || strcmp(ours, "unknown") == 0 ||
          error_fail(error, tree_root(session->tree), "give --tree a copy of the script's own ttnn, or leave it out",
                     "is release %s, but the script's Python has %s", ours, theirs));
    tree_free(tree);
    return ok;
}

/* The last capture stays until this one is whole. Anything of that name that is no capture is the user's. What a killed
 * llkfuzz leaves is a capture too, whose journal is cut short. */
static bool make_folder(const struct session *session, enum chip chip, struct arena *arena, const char **folder,
                        struct error *error)
{
    static const char *const names[] = {"capture", UNFINISHED, REPLACED};
    const char *out = session->options.out;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = arena_format(arena, "%s/%s", out, names[i]);
        struct stat status;
        if (lstat(path, &status) == 0 && !file_exists(arena_format(arena, "%s/" CAPTURE_JOURNAL, path))) {
            return error_fail(error, path, "move it, or choose another folder with --out",
                              "is in the way of the capture");
        }
    }
    const char *real = path_real(arena, out);
    *folder = arena_format(arena, "%s/" UNFINISHED, real ? real : out);
    folder_remove(*folder);
    return survey_write_case(*folder, chip, 0, tree_release(session->tree), error);
}

/* The last one is removed only once this one has its name. */
static bool keep_capture(const struct session *session, const struct card *card, struct arena *arena,
                         struct error *error)
{
    const char *folder = card->kernel_cache.capture, *kept = arena_format(arena, "%s/capture", session->options.out);
    const char *last = arena_format(arena, "%s/" REPLACED, session->options.out);
    if (!survey_write_case(folder, card->kernel_cache.chip, card->launches, tree_release(session->tree), error)) {
        return false;
    }
    folder_remove(last);
    const bool moved = rename(kept, last) == 0;
    if (rename(folder, kept) != 0) {
        error_set(error, kept, "choose another folder with --out", "cannot be replaced: %s", strerror(errno));
        if (moved) {
            rename(last, kept);
        }
        return false;
    }
    folder_remove(last);
    return true;
}

/* For a script that has failed by itself: whether the model may be why. */
static const char *what_reached(const struct card *card)
{
    return card->all_read & UNKNOWN_NOT_COMPUTED ? "it had read back unknown values, which the model does not compute"
           : card->read_stale                    ? "it had read back what a launch that did not end left in memory"
           : card->all_read ? "no unknown value had reached it, but values from memory that nothing wrote had"
                            : "no unknown value had reached it";
}

/* Why the script as a whole cannot be called checked; NULL if it can. */
static const char *shortfall(const struct card *card, const struct server_outcome *outcome, struct arena *arena)
{
    if (outcome->stopped) {
        return arena_format(arena, "it was stopped at launch %u, which did not end%s", card->launches,
                            *card->test ? "; --keep-going carries on with the next test" : "");
    }
    if (outcome->signal) {
        return arena_format(arena, "it was ended by a signal: %s; %s", strsignal(outcome->signal), what_reached(card));
    }
    if (outcome->status) {
        return arena_format(arena, "it failed with status %d%s; %s; see its own output", outcome->status,
                            card->launches ? "" : " before any launch (the card is one chip, with slow dispatch)",
                            what_reached(card));
    }
    return !card->opened ? "it opened no device" : !card->launches ? "it launched no program" : NULL;
}

/* The script or the tests, without the interpreter and its options. */
static const char *name_of(const char *const *command)
{
    for (const char *const *word = command + 1; *word; word++) {
        if (strstr(*word, ".py")) {
            return *word;
        }
    }
    return basename(command[0]);
}

bool live_run(struct session *session, const struct live_request *request, struct error *error)
{
    const double start = session_clock();
    const struct installation *installation = &request->installation;
    const char *name = name_of(installation->command), *folder = NULL;
    struct arena arena = {0};
    struct sandbox sandbox = {0};
    struct card card = {&sandbox, installation->root, request->keep_going};
    struct server_outcome outcome;
    bool ok = live_check_release(session, installation->root, error) &&
              make_folder(session, request->chip, &arena, &folder, error) &&
              card_init(&card, session, request->chip, folder, name, error) &&
              sandbox_make(&sandbox, installation, request->chip, &card.layout,
                           compiler_toolchain(builder_compiler(session->builder)), &arena, error) &&
              server_run(&sandbox, installation->command, card_handle, &card, &outcome, error) &&
              card_finish(&card, error);
    const char *why = ok ? shortfall(&card, &outcome, &arena) : NULL;
    ok = ok && card_close(&card, why, error) && (!card.launches || keep_capture(session, &card, &arena, error));
    if (ok) {
        device_report(&card.device, session_clock() - start, NULL);
        if (why) {
            report_add_gap(&session->report, (struct report_gap){request->chip, CHECK_NOC_SYNC, name, why});
        }
    }
    card_free(&card);
    if (sandbox.folder) {
        folder_remove(sandbox.folder);
    }
    if (folder) {
        folder_remove(folder);
    }
    arena_free(&arena);
    return ok;
}

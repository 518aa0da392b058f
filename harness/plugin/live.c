#include "harness/plugin/live.h"

#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/build/cache.h"
#include "harness/capture/replay.h"
#include "harness/plugin/card.h"

#define UNFINISHED "capture.unfinished"

/* The host's own layouts must be the tree's. */
static bool check_release(const struct session *session, const char *installed, struct error *error)
{
    struct tree *tree = tree_open(&(struct tree_request){installed}, error);
    if (!tree) {
        return false;
    }
    const char *theirs = tree_release(tree), *ours = tree_release(session->tree);
    const bool ok =
        strcmp(theirs, ours) == 0 || strcmp(theirs, "unknown") == 0 || strcmp(ours, "unknown") == 0 ||
        error_fail(error, tree_root(session->tree), "give --tree a copy of the script's own ttnn, or leave it out",
                   "is release %s, but the script's Python has %s", ours, theirs);
    tree_free(tree);
    return ok;
}

/* The last capture stays until this one is whole. A folder of that name that is no capture is the user's. */
static bool make_folder(const char *out, struct arena *arena, const char **folder, struct error *error)
{
    const char *last = arena_format(arena, "%s/capture", out);
    if (folder_exists(last) && !file_exists(arena_format(arena, "%s/" CAPTURE_JOURNAL, last))) {
        return error_fail(error, last, "move it, or choose another folder with --out", "is in the way of the capture");
    }
    const char *real = path_real(arena, out);
    *folder = arena_format(arena, "%s/" UNFINISHED, real ? real : out);
    folder_remove(*folder);
    return folder_make(*folder, error);
}

static bool keep_capture(const struct session *session, const struct card *card, struct arena *arena,
                         struct error *error)
{
    const char *folder = card->shelf.capture, *kept = arena_format(arena, "%s/capture", session->options.out);
    const char *text = arena_format(arena, "llkfuzz: 1\narch: %s\ncapture: . # %u launch%s, on release %s\n",
                                    chip_name(card->shelf.chip), card->launches, card->launches == 1 ? "" : "es",
                                    tree_release(session->tree));
    if (!file_write(arena_format(arena, "%s/" CAPTURE_CASE, folder), text, strlen(text), error)) {
        return false;
    }
    folder_remove(kept);
    return cache_publish(folder, kept, error);
}

/* Why the script as a whole cannot be called checked; NULL if it can. */
static const char *shortfall(const struct card *card, const struct server_outcome *outcome, struct arena *arena)
{
    if (outcome->stopped) {
        return arena_format(arena, "it was stopped at launch %u, which did not end%s", card->launches,
                            *card->test ? "; --keep-going carries on with the next test" : "");
    }
    if (outcome->signal) {
        return arena_format(arena, "it was ended by a signal: %s", strsignal(outcome->signal));
    }
    if (outcome->status) {
        return arena_format(arena, "it failed with status %d%s; see its own output", outcome->status,
                            card->launches ? "" : " before any launch (the card is one chip, with slow dispatch)");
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
    struct stage stage = {0};
    struct card card = {&stage, installation->root, request->keep_going};
    struct server_outcome outcome;
    const bool ok = check_release(session, installation->root, error) &&
                    make_folder(session->options.out, &arena, &folder, error) &&
                    card_init(&card, session, request->chip, folder, name, error) &&
                    stage_make(&stage, installation, request->chip, &arena, error) &&
                    server_run(&stage, installation->command, card_handle, &card, &outcome, error) &&
                    card_finish(&card, error) && (!card.launches || keep_capture(session, &card, &arena, error));
    if (ok) {
        const char *why = shortfall(&card, &outcome, &arena);
        device_report(&card.device, session_clock() - start, NULL);
        if (why) {
            report_add_gap(&session->report, (struct report_gap){request->chip, CHECK_NOC_SYNC, name, why});
        }
    }
    card_free(&card);
    if (stage.folder) {
        folder_remove(stage.folder);
    }
    if (folder) {
        folder_remove(folder);
    }
    arena_free(&arena);
    return ok;
}

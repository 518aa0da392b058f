#include "harness/capture/playback.h"

struct pass {
    struct playback *playback;
    struct journal journal;
    const char *test;
    uint32_t count; /* of the launches read */
    bool ended;     /* every launch of this test has. If not, the rest have nothing to work on */
    bool left_out;  /* a launch before the selection's last */
    struct arena arena;
};

static bool play_launch(struct pass *pass, struct error *error)
{
    const struct playback *playback = pass->playback;
    struct device *device = &pass->playback->device;
    const uint32_t number = ++pass->count, last = selection_last(playback->selection);
    const bool runs = playback->aim == PLAY_FOR_RESULTS ? number <= last : selection_has(playback->selection, number);
    const struct device_launch launch = {number,
                                         pass->test,
                                         (const void *)pass->journal.bytes.bytes,
                                         pass->journal.bytes.size / sizeof(struct journal_core),
                                         number == last ? playback->selection->schedule : NULL,
                                         pass->journal.digest,
                                         playback->aim == PLAY_FOR_RESULTS ||
                                             (playback->aim == PLAY_TO_CHECK_LAST && number != last)};
    pass->left_out |= !runs && number < last;
    if (runs && pass->ended) {
        session_status(device->kernel_cache->session, "%s: launch %u", device->name, number);
        return device_run(device, &launch, &pass->ended, error);
    }
    if (runs) {
        device_skip(device);
        pass->playback->results.has_stopped = true;
    }
    device_leave_out(device);
    return true;
}

static void compare(struct pass *pass)
{
    struct playback *playback = pass->playback;
    const struct journal *journal = &pass->journal;
    if (journal->record.kind == JOURNAL_OUTCOME) {
        results_see_outcome(&playback->results, journal, pass->count, selection_has(playback->selection, pass->count));
    } else if (results_source(journal) == 0 || selection_has(playback->selection, results_source(journal))) {
        results_see_read(&playback->results, journal);
    }
}

static bool play_record(struct pass *pass, struct error *error)
{
    struct device *device = &pass->playback->device;
    const struct journal *journal = &pass->journal;
    switch (journal->record.kind) {
    case JOURNAL_WRITE:
        contents_write(&device->contents, journal->record.span, journal->bytes.bytes);
        break;
    case JOURNAL_LAUNCH:
        return play_launch(pass, error);
    case JOURNAL_TEST:
        pass->test = arena_string(&pass->arena, journal->bytes.bytes);
        pass->ended = true;
        results_see_test(&pass->playback->results);
        break;
    case JOURNAL_NOTE:
        return device_take_note(device, journal->bytes.bytes, journal->bytes.size, &(bool){false}) ||
               journal_refuse(journal, device->contents.host.grid, error);
    case JOURNAL_SOURCE:
        edits_load(&device->kernel_cache->edits, journal);
        break;
    case JOURNAL_READ:
    case JOURNAL_READ_UNKNOWN:
    case JOURNAL_OUTCOME:
        if (pass->playback->compares) {
            compare(pass);
        }
        break;
    default:
        break;
    }
    return true;
}

/* The launches that were left out may be all that made the difference. */
static bool compare_again(struct playback *playback, struct error *error)
{
    struct playback whole = {playback->selection, playback->survey, PLAY_FOR_RESULTS, true};
    const bool ok = device_init_like(&whole.device, &playback->device, error) && playback_run(&whole, error);
    const struct results first = playback->results;
    playback->results = whole.results;
    playback->results.device = &playback->device;
    whole.results = first;
    playback_free(&whole);
    return ok;
}

bool playback_run(struct playback *playback, struct error *error)
{
    const struct kernel_cache *kernel_cache = playback->device.kernel_cache;
    const uint32_t last = selection_last(playback->selection);
    const char *release = playback->survey->release ? playback->survey->release : TREE_PINNED_RELEASE;
    struct pass pass = {playback, .test = "", .ended = true};
    playback->device.is_version_1 = playback->survey->version == 1;
    playback->results = (struct results){&playback->device, release, playback->selection->schedule != NULL};
    bool ok =
        journal_open(&pass.journal, arena_format(&pass.arena, "%s/" CAPTURE_JOURNAL, kernel_cache->capture), error);
    while (ok && (playback->compares || pass.count < last) &&
           (ok = journal_next(&pass.journal, noc_grid(kernel_cache->chip), error)) &&
           pass.journal.record.kind != JOURNAL_END) {
        ok = play_record(&pass, error);
    }
    device_finish(&playback->device);
    if (ok && playback->compares) {
        results_finish(&playback->results, playback->survey->version);
    }
    journal_close(&pass.journal);
    arena_free(&pass.arena);
    return ok && (!pass.left_out || !playback->results.differs || compare_again(playback, error));
}

void playback_free(struct playback *playback)
{
    report_free(&playback->results.part);
    device_free(&playback->device);
}

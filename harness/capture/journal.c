#include "harness/capture/journal.h"

#include <errno.h>
#include <string.h>
#include <xxhash.h>

#define RECORD_AGAIN "record it again with `llkfuzz run --arch ARCH -- COMMAND`"

enum { VERSION = 1, SEMAPHORES_MAX = PROGRAM_SEMAPHORES_MAX };

static const struct journal_record version = {JOURNAL_VERSION, {.address = VERSION}};

bool journal_create(struct journal *journal, const char *path, struct error *error)
{
    *journal = (struct journal){fopen(path, "wbe"), path, .record = version};
    return journal->file ||
           error_fail(error, path, "choose another folder with --out", "cannot be written: %s", strerror(errno));
}

bool journal_open(struct journal *journal, const char *path, struct error *error)
{
    *journal = (struct journal){fopen(path, "rbe"), path};
    if (!journal->file) {
        return error_fail(error, path, "keep a capture's folder whole, and `capture` pointing at it",
                          "cannot be read: %s", strerror(errno));
    }
    const struct journal_record *first = &journal->record;
    const bool has_version =
        fread(&journal->record, sizeof version, 1, journal->file) == 1 && first->kind == JOURNAL_VERSION;
    if (has_version && first->span.address > VERSION) {
        return error_fail(error, path, "use the llkfuzz that wrote it, or a later one",
                          "format version %u is unknown; the newest known is %d", first->span.address, VERSION);
    }
    return (has_version && memcmp(first, &version, sizeof version) == 0) ||
           error_fail(error, path, RECORD_AGAIN, "is not a journal of version %d", VERSION);
}

void journal_close(struct journal *journal)
{
    if (journal->file) {
        fclose(journal->file);
    }
    text_free(&journal->bytes);
    *journal = (struct journal){0};
}

static void digest_record(struct journal *journal)
{
    if (journal->record.kind != JOURNAL_VERSION) {
        journal->digest = XXH32(&journal->record, sizeof journal->record, journal->digest);
        journal->digest = XXH32(text_string(&journal->bytes), journal->bytes.size, journal->digest);
    }
}

static void store(struct journal *journal)
{
    if (journal->record.kind != JOURNAL_END) {
        fwrite(&journal->record, sizeof journal->record, 1, journal->file);
        fwrite(text_string(&journal->bytes), 1, journal->bytes.size, journal->file);
        digest_record(journal);
    }
    journal->record.kind = JOURNAL_END;
    text_clear(&journal->bytes);
}

void journal_add(struct journal *journal, struct journal_record record, const void *bytes)
{
    struct noc_span *last = &journal->record.span;
    if (record.kind == JOURNAL_WRITE && journal->record.kind == JOURNAL_WRITE && record.span.memory == last->memory &&
        record.span.address == last->address + last->size &&
        last->size + record.span.size <= JOURNAL_RECORD_BYTES_MAX) {
        last->size += record.span.size;
    } else {
        store(journal);
        journal->record = record;
    }
    text_add_bytes(&journal->bytes, bytes, record.span.size);
}

bool journal_flush(struct journal *journal, struct error *error)
{
    store(journal);
    return (fflush(journal->file) == 0 && !ferror(journal->file)) ||
           error_fail(error, journal->path, "free some space, or choose another folder with --out",
                      "cannot be written: %s", strerror(errno));
}

bool journal_is_memory(const struct noc_grid *grid, struct noc_span span)
{
    return (span.memory < grid->workers.x * grid->workers.y ||
            span.memory - NOC_FIRST_DRAM < grid->dram_channel_count) &&
           (uint64_t)span.address + span.size <= NOC_FIRST_REGISTER;
}

/* The three compute threads run together or not at all. */
static bool is_launch(const struct noc_grid *grid, const struct journal_core *cores, size_t count)
{
    for (const struct journal_core *core = cores; core < cores + count; core++) {
        const bool follows = core > cores && core[-1].worker == core->worker;
        const bool leads = core + 1 < cores + count && core[1].worker == core->worker;
        if (core->worker >= grid->workers.x * grid->workers.y || core->processor >= PROCESSOR_COUNT ||
            core->build >= JOURNAL_BUILDS_MAX || core->semaphore_count > SEMAPHORES_MAX ||
            core->semaphores >= NOC_FIRST_REGISTER / 2 || core->cbs >= NOC_FIRST_REGISTER / 2 ||
            (core > cores && core[-1].worker > core->worker) || (follows && core[-1].processor >= core->processor) ||
            (core->processor > PROCESSOR_UNPACK && !(follows && core[-1].processor == core->processor - 1)) ||
            (core->processor >= PROCESSOR_UNPACK && core->processor < PROCESSOR_PACK &&
             !(leads && core[1].processor == core->processor + 1))) {
            return false;
        }
    }
    return count > 0;
}

static bool is_sound(const struct journal *journal, const struct noc_grid *grid)
{
    const struct noc_span span = journal->record.span;
    if (journal->record.kind == JOURNAL_LAUNCH) {
        return span.size % sizeof(struct journal_core) == 0 &&
               is_launch(grid, (const void *)journal->bytes.bytes, span.size / sizeof(struct journal_core));
    }
    return journal->record.kind == JOURNAL_TEST ||
           (journal->record.kind == JOURNAL_WRITE && journal_is_memory(grid, span));
}

bool journal_next(struct journal *journal, const struct noc_grid *grid, struct error *error)
{
    struct journal_record *record = &journal->record;
    const long start = ftell(journal->file);
    size_t got = fread(record, 1, sizeof *record, journal->file);
    if (got == 0 && feof(journal->file)) {
        record->kind = JOURNAL_END;
        return true;
    }
    text_clear(&journal->bytes);
    const bool has_head = got == sizeof *record && record->span.size <= JOURNAL_RECORD_BYTES_MAX;
    while (has_head && got > 0 && journal->bytes.size < record->span.size) {
        char piece[4096];
        const size_t left = record->span.size - journal->bytes.size;
        got = fread(piece, 1, left < sizeof piece ? left : sizeof piece, journal->file);
        text_add_bytes(&journal->bytes, piece, got);
    }
    digest_record(journal);
    return (has_head && journal->bytes.size == record->span.size && is_sound(journal, grid)) ||
           error_fail(error, journal->path, RECORD_AGAIN, "is cut short or damaged at byte %ld, or is not of %s", start,
                      chip_name(grid->chip));
}

#include "harness/capture/journal.h"

#include <errno.h>
#include <string.h>
#include <xxhash.h>

#define RECORD_AGAIN "record it again with `llkfuzz run --arch ARCH -- COMMAND`"

enum { VERSION = 2, SEMAPHORES_MAX = PROGRAM_SEMAPHORES_MAX };

static const struct journal_record version = {JOURNAL_VERSION, {.address = VERSION}};

bool journal_create(struct journal *journal, const char *path, struct error *error)
{
    *journal = (struct journal){fopen(path, "wbe"), path, version, .version = VERSION};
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
    /* A file that ends within these words is one that was cut short. */
    struct journal_record first = version;
    journal->is_cut = fread(&first, 1, sizeof first, journal->file) < sizeof first;
    journal->version = first.span.address;
    if (first.kind == JOURNAL_VERSION && journal->version > VERSION) {
        return error_fail(error, path, "use the llkfuzz that wrote it, or a later one",
                          "format version %u is unknown; the newest known is %d", journal->version, VERSION);
    }
    first.span.address = VERSION;
    return (journal->version > 0 && memcmp(&first, &version, sizeof version) == 0 && !ferror(journal->file)) ||
           error_fail(error, path, RECORD_AGAIN, "is not a journal");
}

void journal_close(struct journal *journal)
{
    if (journal->file) {
        fclose(journal->file);
    }
    text_free(&journal->bytes);
    *journal = (struct journal){0};
}

static size_t size_of(struct journal_record record)
{
    const size_t size = record.span.size;
    return record.kind == JOURNAL_READ           ? sizeof(uint32_t) + size
           : record.kind == JOURNAL_READ_UNKNOWN ? sizeof(uint32_t) + 2 * size
                                                 : size;
}

static void digest_record(struct journal *journal)
{
    uint32_t *sum = journal->record.kind <= JOURNAL_TEST ? &journal->digest : &journal->checksum;
    if (journal->record.kind != JOURNAL_VERSION && journal->record.kind != JOURNAL_CLOSE) {
        *sum = XXH32(&journal->record, sizeof journal->record, *sum);
        *sum = XXH32(text_string(&journal->bytes), journal->bytes.size, *sum);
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
    text_add_bytes(&journal->bytes, bytes, size_of(record));
}

bool journal_flush(struct journal *journal, struct error *error)
{
    store(journal);
    return (fflush(journal->file) == 0 && !ferror(journal->file)) ||
           error_fail(error, journal->path, "free some space, or choose another folder with --out",
                      "cannot be written: %s", strerror(errno));
}

bool journal_finish(struct journal *journal, const char *shortfall, struct error *error)
{
    const char *why = shortfall ? shortfall : "";
    store(journal);
    const struct noc_span span = {journal->digest, XXH32(why, strlen(why), journal->checksum), (uint32_t)strlen(why)};
    journal_add(journal, (struct journal_record){JOURNAL_CLOSE, span}, why);
    return journal_flush(journal, error);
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
    switch (journal->record.kind) {
    case JOURNAL_LAUNCH:
        return span.size % sizeof(struct journal_core) == 0 &&
               is_launch(grid, (const void *)journal->bytes.bytes, span.size / sizeof(struct journal_core));
    case JOURNAL_WRITE:
    case JOURNAL_READ:
    case JOURNAL_READ_UNKNOWN:
        return journal_is_memory(grid, span);
    case JOURNAL_SOURCE:
        return span.size > sizeof(uint64_t);
    case JOURNAL_OUTCOME:
        return span.size == sizeof(struct journal_outcome);
    case JOURNAL_CLOSE:
        return span.memory == journal->digest &&
               span.address == XXH32(text_string(&journal->bytes), span.size, journal->checksum);
    default:
        return true;
    }
}

bool journal_refuse(const struct journal *journal, const struct noc_grid *grid, struct error *error)
{
    return error_fail(error, journal->path, RECORD_AGAIN, "is damaged before byte %ld, or is not of %s",
                      ftell(journal->file), chip_name(grid->chip));
}

static bool read_bytes(struct journal *journal, size_t size)
{
    text_clear(&journal->bytes);
    text_add_bytes(&journal->bytes, "", 0);
    for (size_t got = 1; got > 0 && journal->bytes.size < size;) {
        char piece[4096];
        const size_t left = size - journal->bytes.size;
        got = fread(piece, 1, left < sizeof piece ? left : sizeof piece, journal->file);
        text_add_bytes(&journal->bytes, piece, got);
    }
    return journal->bytes.size == size;
}

bool journal_next(struct journal *journal, const struct noc_grid *grid, struct error *error)
{
    struct journal_record *record = &journal->record;
    const uint32_t last_kind = journal->version > 1 ? JOURNAL_CLOSE : JOURNAL_TEST;
    const size_t got = fread(record, 1, sizeof *record, journal->file);
    if ((got > 0 && journal->is_closed) ||
        (got == sizeof *record &&
         (record->kind < JOURNAL_WRITE || record->kind > last_kind || size_of(*record) > JOURNAL_RECORD_BYTES_MAX))) {
        return journal_refuse(journal, grid, error);
    }
    if (got < sizeof *record || !read_bytes(journal, size_of(*record))) {
        journal->is_cut |= got > 0 || (journal->version > 1 && !journal->is_closed);
        record->kind = JOURNAL_END;
        return !ferror(journal->file) || journal_refuse(journal, grid, error);
    }
    digest_record(journal);
    journal->is_closed = record->kind == JOURNAL_CLOSE;
    return is_sound(journal, grid) || journal_refuse(journal, grid, error);
}

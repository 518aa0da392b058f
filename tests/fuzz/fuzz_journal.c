/* A capture's journal, with all that is made of its records short of building and running kernels. */
#include "harness/capture/contents.h"
#include "harness/capture/edits.h"
#include "tests/fuzz/input.h"

static bool take_record(const struct journal *journal, struct contents *contents, struct edits *edits,
                        struct error *error)
{
    switch (journal->record.kind) {
    case JOURNAL_WRITE:
        contents_write(contents, journal->record.span, journal->bytes.bytes);
        break;
    case JOURNAL_LAUNCH:
        host_begin_launch(&contents->host);
        host_end_launch(&contents->host);
        break;
    case JOURNAL_READ:
    case JOURNAL_READ_UNKNOWN:
        contents_read(contents, journal->record.span);
        break;
    case JOURNAL_SOURCE:
        edits_load(edits, journal);
        break;
    case JOURNAL_NOTE:
        return host_take_note(&contents->host, journal->bytes.bytes, journal->bytes.size) ||
               journal_refuse(journal, contents->host.grid, error);
    default:
        break;
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct contents contents = {{noc_grid(CHIP_WORMHOLE)}};
    struct edits edits = {0};
    struct journal journal;
    struct error error = {0};
    bool ok = journal_open(&journal, input_as_file(bytes, size), &error);
    while (ok && (ok = journal_next(&journal, contents.host.grid, &error)) && journal.record.kind != JOURNAL_END) {
        ok = take_record(&journal, &contents, &edits, &error);
    }
    input_check_outcome(ok, &error);
    journal_close(&journal);
    edits_free(&edits);
    contents_free(&contents);
    return 0;
}

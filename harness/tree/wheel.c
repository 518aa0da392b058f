#include "harness/tree/wheel.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

#include "base/files.h"
#include "base/interrupt.h"
#include "base/memory.h"

#define REMEDY "try again; if it stays wrong, check pip's index and any proxy"

static const struct wheel_rule *rule_for(const struct wheel_rule *rules, const char *name)
{
    while (fnmatch(rules->pattern, name, 0) != 0) {
        rules++;
    }
    return rules;
}

static bool leaves_destination(const char *name)
{
    return *name == '/' || strcmp(name, "..") == 0 || text_starts_with(name, "../") || text_ends_with(name, "/..") ||
           strstr(name, "/../");
}

static bool unpack_file(zip_t *zip, const zip_stat_t *entry, bool is_program, const char *wheel,
                        const char *destination, struct error *error)
{
    struct text path = {0};
    text_add(&path, "%s/%s", destination, entry->name);
    char *bytes = memory_new(entry->size + 1, 1);
    zip_file_t *file = zip_fopen_index(zip, entry->index, 0);
    /* The checksum is compared only on reading past the end. */
    const bool read = file && zip_fread(file, bytes, entry->size + 1) == (zip_int64_t)entry->size &&
                      zip_fread(file, bytes + entry->size, 1) == 0;
    const bool done = read ? file_write(path.bytes, bytes, entry->size, error)
                           : error_fail(error, wheel, REMEDY, "the download is damaged at %s", entry->name);
    if (done && is_program) {
        chmod(path.bytes, 0755);
    }
    if (file) {
        zip_fclose(file);
    }
    free(bytes);
    text_free(&path);
    return done;
}

static bool unpack_all(zip_t *zip, const char *wheel, const struct wheel_rule *rules, const char *destination,
                       struct error *error)
{
    zip_uint64_t total_bytes = 0;
    for (zip_int64_t i = 0, count = zip_get_num_entries(zip, 0); i < count; i++) {
        zip_stat_t entry;
        if (interrupt_signal()) {
            return error_fail(error, NULL, NULL, "interrupted");
        }
        if (zip_stat_index(zip, (zip_uint64_t)i, 0, &entry) != 0) {
            return error_fail(error, wheel, REMEDY, "the download is damaged: %s", zip_strerror(zip));
        }
        if (leaves_destination(entry.name)) {
            return error_fail(error, wheel, REMEDY, "the package names a file outside itself: %s", entry.name);
        }
        const struct wheel_rule *rule = rule_for(rules, entry.name);
        const bool is_program = rule->action == WHEEL_PROGRAM;
        if (rule->action == WHEEL_SKIP || text_ends_with(entry.name, "/")) {
            continue;
        }
        total_bytes += entry.size;
        if ((entry.size > WHEEL_FILE_BYTES_MAX && !is_program) || total_bytes > WHEEL_UNPACKED_BYTES_MAX) {
            return error_fail(error, wheel, REMEDY, "%s passes the limits of %d MiB a source and %d MiB in all",
                              entry.name, WHEEL_FILE_BYTES_MAX >> 20, WHEEL_UNPACKED_BYTES_MAX >> 20);
        }
        if (!unpack_file(zip, &entry, is_program, wheel, destination, error)) {
            return false;
        }
    }
    return true;
}

bool wheel_unpack(const char *wheel, const struct wheel_rule *rules, const char *destination, struct error *error)
{
    int code = 0;
    zip_t *zip = zip_open(wheel, ZIP_RDONLY, &code);
    if (!zip) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        error_set(error, basename(wheel), REMEDY, "the download is damaged: %s", zip_error_strerror(&cause));
        zip_error_fini(&cause);
        return false;
    }
    const bool done = unpack_all(zip, basename(wheel), rules, destination, error);
    zip_discard(zip);
    return done;
}

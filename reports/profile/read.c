#include "reports/profile/read.h"

#include <iconv.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/interrupt.h"
#include "reports/profile/cells.h"

enum column {
    COLUMN_SLOT,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_RISC,
    COLUMN_TIME,
    COLUMN_NAME,
    COLUMN_KIND,
    /* The rest may be absent. */
    COLUMN_DATA,
    COLUMN_LINE,
    COLUMN_FILE,
    COLUMN_RUN,
    COLUMN_HOST_RUN,
    COLUMN_TRACE,
    COLUMN_TRACE_COUNTER,
    COLUMN_COUNT,
};

enum { ABSENT = CELLS_MAX, PREAMBLE_LINES_MAX = 20 };

/* Today's name, and any older one. */
static const char *const column_names[COLUMN_COUNT][2] = {
    [COLUMN_SLOT] = {"PCIe slot"},
    [COLUMN_X] = {"core_x"},
    [COLUMN_Y] = {"core_y"},
    [COLUMN_RISC] = {"RISC processor type"},
    [COLUMN_TIME] = {"time[cycles since reset]"},
    [COLUMN_NAME] = {"zone name"},
    [COLUMN_KIND] = {"type", "zone phase"},
    [COLUMN_DATA] = {"data", "stat value"},
    [COLUMN_LINE] = {"source line"},
    [COLUMN_FILE] = {"source file"},
    [COLUMN_RUN] = {"run ID"},
    [COLUMN_HOST_RUN] = {"run host ID"},
    [COLUMN_TRACE] = {"trace id"},
    [COLUMN_TRACE_COUNTER] = {"trace id counter"},
};

static const char original_remedy[] = "use the file as the profiler wrote it; in a spreadsheet, import the time column "
                                      "as text, or give it a number format with every digit before saving";

struct reader {
    const char *path;
    struct profile *profile;
    struct error *error;
    size_t line;
    char separator; /* 0 until the columns' names have been read */
    size_t columns[COLUMN_COUNT];
    struct cells cells;
    struct text name; /* of a zone that holds the separator */
};

static const char *place_of(const struct reader *reader)
{
    return arena_format(&reader->profile->arena, "%s:%zu", reader->path, reader->line);
}

static const char *cell_at(const struct reader *reader, enum column column)
{
    return reader->columns[column] < reader->cells.count ? reader->cells.items[reader->columns[column]] : "";
}

/* What follows `label` and a colon on the chip's line, or NULL. */
static const char *field_of(const char *line, const char *label)
{
    const char *at = strcasestr(line, label);
    return at ? at + strlen(label) + strspn(at + strlen(label), ": ") : NULL;
}

static void read_chip_line(struct profile *profile, const char *line)
{
    const char *arch = field_of(line, "ARCH:"), *clock = field_of(line, "CHIP_FREQ[MHz]");
    if (arch) {
        profile->arch = arena_format(&profile->arena, "%.*s", (int)strcspn(arch, ",;\t\" "), arch);
    }
    if (clock) {
        profile->megahertz = (double)strtoul(clock, NULL, 10);
    }
    profile->modelled = profile->modelled || strstr(line, PROFILE_MODELLED_FIELD);
}

static bool read_header(struct reader *reader, char *line)
{
    reader->separator = (char)(strchr(line, ';') ? ';' : strchr(line, ',') ? ',' : '\t');
    cells_split(line, reader->separator, &reader->cells);
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        const char *const *names = column_names[column];
        reader->columns[column] = ABSENT;
        for (size_t i = reader->cells.count; i-- > 0;) {
            const char *cell = reader->cells.items[i];
            if (strcasecmp(cell, names[0]) == 0 || (names[1] && strcasecmp(cell, names[1]) == 0)) {
                reader->columns[column] = i;
            }
        }
        if (reader->columns[column] == ABSENT && column <= COLUMN_KIND) {
            return error_fail(reader->error, place_of(reader),
                              "keep the columns and their names as the profiler wrote them", "there is no column '%s'",
                              names[0]);
        }
    }
    return true;
}

static bool parse_kind(const char *cell, enum marker_kind *kind)
{
    static const char *const old_names[] = {[MARKER_START] = "begin", [MARKER_END] = "end", [MARKER_TOTAL] = "sum"};
    for (*kind = 0; *kind < MARKER_KIND_COUNT; ++*kind) {
        if (strcasecmp(cell, marker_kind_name(*kind)) == 0 ||
            (*kind < COUNT_OF(old_names) && strcasecmp(cell, old_names[*kind]) == 0)) {
            return true;
        }
    }
    return false;
}

/* The profiler does not quote, so a comma in a zone's name pushes the later cells along. This pulls them back. */
static bool read_kind(struct reader *reader, enum marker_kind *kind)
{
    struct cells *cells = &reader->cells;
    size_t name = reader->columns[COLUMN_NAME], expected = reader->columns[COLUMN_KIND], found = expected;
    while (found < cells->count && !parse_kind(cells->items[found], kind)) {
        found++;
    }
    if (found >= cells->count || (found > expected && expected != name + 1)) {
        return error_fail(reader->error, place_of(reader),
                          "correct or remove the row; the file may have been cut short",
                          "'%.80s' is not a kind of marker, such as ZONE_START or begin", cell_at(reader, COLUMN_KIND));
    }
    if (found > expected) {
        text_clear(&reader->name);
        for (size_t i = name; i < found; i++) {
            text_add(&reader->name, "%s%s", i > name ? "," : "", cells->items[i]);
        }
        cells->items[name] = text_string(&reader->name);
        memmove(&cells->items[expected], &cells->items[found], (cells->count - found) * sizeof *cells->items);
        cells->count -= found - expected;
    }
    return true;
}

static bool read_number(struct reader *reader, enum column column, uint64_t most, uint64_t *value)
{
    const char *cell = cell_at(reader, column);
    enum cell_number found = cell_number(cell, reader->separator, value);
    if (found == CELL_ROUNDED) {
        return error_fail(reader->error, place_of(reader), original_remedy,
                          "'%s' in column '%s' was rounded, most likely by a spreadsheet, so durations would be wrong",
                          cell, column_names[column][0]);
    }
    return (found == CELL_WHOLE && *value <= most) ||
           error_fail(reader->error, place_of(reader), "correct or remove the row",
                      "'%.80s' in column '%s' is not a whole number from 0 to %" PRIu64, cell, column_names[column][0],
                      most);
}

/* For cells that may be empty or -1. */
static uint64_t loose_number(const struct reader *reader, enum column column)
{
    uint64_t value;
    return cell_number(cell_at(reader, column), reader->separator, &value) == CELL_NOT_A_NUMBER ? 0 : value;
}

static bool read_row(struct reader *reader)
{
    struct profile *profile = reader->profile;
    struct profile_marker marker = {0};
    uint64_t slot, x, y;
    if (!read_kind(reader, &marker.kind) || !read_number(reader, COLUMN_SLOT, UINT32_MAX, &slot) ||
        !read_number(reader, COLUMN_X, UINT32_MAX, &x) || !read_number(reader, COLUMN_Y, UINT32_MAX, &y) ||
        !read_number(reader, COLUMN_TIME, INT64_MAX, &marker.time) ||
        (marker.kind == MARKER_TOTAL && !read_number(reader, COLUMN_DATA, INT64_MAX, &marker.data))) {
        return false;
    }
    const uint64_t run[] = {loose_number(reader, COLUMN_RUN), loose_number(reader, COLUMN_HOST_RUN),
                            loose_number(reader, COLUMN_TRACE), loose_number(reader, COLUMN_TRACE_COUNTER)};
    marker.run = profile_run(profile, run, COUNT_OF(run));
    marker.lane = profile_lane(profile, (struct profile_lane){(uint32_t)slot, (uint32_t)x, (uint32_t)y,
                                                              cell_text(cell_at(reader, COLUMN_RISC))});
    marker.zone = profile_zone(profile, (struct profile_zone){cell_text(cell_at(reader, COLUMN_NAME)),
                                                              cell_text(cell_at(reader, COLUMN_FILE)),
                                                              (uint32_t)loose_number(reader, COLUMN_LINE)});
    profile_add_marker(profile, marker);
    return true;
}

/* Files are often joined end to end, so the first two lines may come again. */
static bool read_line(struct reader *reader, char *line)
{
    line += text_starts_with(line, "\xEF\xBB\xBF") ? 3 : 0;
    const char *start = line + strspn(line, " \t\",;");
    if (!*start) {
        return true;
    }
    if (strncasecmp(start, "ARCH:", strlen("ARCH:")) == 0) {
        read_chip_line(reader->profile, line);
        return true;
    }
    if (!reader->separator || strncasecmp(start, "PCIe slot", strlen("PCIe slot")) == 0) {
        return !strcasestr(line, "core_x") || read_header(reader, line);
    }
    cells_split(line, reader->separator, &reader->cells);
    return read_row(reader);
}

static bool read_lines(struct reader *reader, struct text *file)
{
    for (char *line = file->bytes, *next; line < file->bytes + file->size && !interrupt_signal(); line = next) {
        char *end = line + strcspn(line, "\r\n");
        next = end + 1 + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        if (++reader->line > PREAMBLE_LINES_MAX && !reader->separator) {
            break;
        }
        if (!read_line(reader, line)) {
            return false;
        }
    }
    if (interrupt_signal()) {
        return error_fail(reader->error, NULL, NULL, "interrupted");
    }
    return reader->separator ||
           error_fail(reader->error, reader->path, "give a profile_log_device.csv, saved as CSV text",
                      "no line near the start names the profiler's columns (PCIe slot, core_x, ...)");
}

/* A spreadsheet shows a long number with six digits and an exponent, and keeps at most fifteen. If the file is then
 * opened and saved again, what was lost comes back as zeros. */
static bool check_precision(const struct reader *reader)
{
    enum { MARKERS_MIN = 4 };
    static const struct {
        uint64_t from, digits_below;
    } losses[] = {{100000000000, 1000000}, {1000000000000000, 1000000000000000}};
    const struct profile_marker *markers = reader->profile->markers;
    for (size_t loss = 0; loss < COUNT_OF(losses); loss++) {
        size_t rounded = 0, exact = 0;
        for (size_t i = 0; i < arrlenu(markers) && !exact; i++) {
            uint64_t digits = markers[i].time;
            while (digits && digits % 10 == 0) {
                digits /= 10;
            }
            *(digits < losses[loss].digits_below ? &rounded : &exact) += markers[i].time >= losses[loss].from;
        }
        if (!exact && rounded >= (loss ? MARKERS_MIN : 2)) {
            return error_fail(reader->error, reader->path, original_remedy,
                              "every long timestamp ends in zeros: they were rounded, most likely by a spreadsheet, so "
                              "durations would be wrong");
        }
    }
    return true;
}

/* What a spreadsheet saves as "Unicode text". */
static void convert_utf16(struct text *file)
{
    if (file->size < 2 || (memcmp(file->bytes, "\xFF\xFE", 2) != 0 && memcmp(file->bytes, "\xFE\xFF", 2) != 0)) {
        return;
    }
    struct text converted = {memory_new(file->size / 2 + 1, 3), .capacity = 3 * (file->size / 2 + 1)};
    char *from = file->bytes, *to = converted.bytes;
    size_t left = file->size, room = converted.capacity - 1;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter != -1) {
        iconv(converter, &from, &left, &to, &room);
        iconv_close(converter);
    }
    converted.size = left ? 0 : (size_t)(to - converted.bytes);
    text_free(file);
    *file = converted;
}

bool profile_read(const char *path, struct profile *profile, struct error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && (size_t)status.st_size > PROFILE_FILE_BYTES_MAX) {
        return error_fail(error, path, "split it by rows, keeping the first two lines in each part",
                          "larger than the limit of 2 GiB");
    }
    struct text file = {0};
    struct reader reader = {path, profile, error};
    bool ok = file_read(path, PROFILE_FILE_BYTES_MAX, &file, error);
    if (ok) {
        convert_utf16(&file);
    }
    ok = ok && read_lines(&reader, &file) && check_precision(&reader);
    if (ok && !profile->markers) {
        arrput(profile->warnings, "the file has no markers; was TT_METAL_DEVICE_PROFILER=1 set?");
    }
    text_free(&reader.name);
    text_free(&file);
    return ok;
}

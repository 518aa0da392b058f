#include "reports/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "reports/html/html.h"
#include "reports/json.h"
#include "reports/junit.h"
#include "reports/sarif.h"

bool report_take_folder(const char *folder, int *lock, struct error *error)
{
    if (!folder_make(folder, error)) {
        return false;
    }
    *lock = access(folder, W_OK | X_OK) == 0 ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (*lock < 0) {
        return error_fail(error, folder, "choose another folder with --out", "cannot write there: %s", strerror(errno));
    }
    if (flock(*lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(*lock);
        return error_fail(error, folder, "give each run a folder of its own with --out, or wait for the other to end",
                          "another run of llkfuzz is writing its report there");
    }
    return true;
}

bool report_is_input(const char *path, const char *const *inputs, size_t count)
{
    struct stat file, input;
    for (size_t i = 0; i < count && stat(path, &file) == 0; i++) {
        if (stat(inputs[i], &input) == 0 && input.st_dev == file.st_dev && input.st_ino == file.st_ino) {
            return true;
        }
    }
    return false;
}

static bool write_text(const char *path, const char *text, struct error *error)
{
    return file_write(path, text, strlen(text), error);
}

static void json_format(const struct report *report, struct text *json)
{
    json_add_document(json, report_to_json(report));
}

static const struct {
    const char *name;
    void (*format)(const struct report *report, struct text *text);
} forms[] = {
    {"report.html", html_format},
    {"junit.xml", junit_format},
    {"report.sarif", sarif_format},
    {"report.json", json_format},
};

bool report_write_folder(const struct report *report, const char *folder, const char *const *inputs, size_t input_count,
                         struct error *error)
{
    struct arena arena = {0};
    struct text text = {0};
    bool ok = folder_make(arena_format(&arena, "%s/reproducers", folder), error);
    for (size_t i = 0; ok && i < arrlenu(report->findings); i++) {
        const struct finding *finding = &report->findings[i];
        const char *path = arena_format(&arena, "%s/reproducers/%s.yaml", folder, finding->id);
        ok = !finding->reproducer || report_is_input(path, inputs, input_count) ||
             write_text(path, finding->reproducer, error);
        ok = ok && (!finding_detail(finding, "script") ||
                    write_text(arena_format(&arena, "%s/reproducers/%s.py", folder, finding->id),
                               arena_format(&arena, "%s\n", finding_detail(finding, "script")), error));
    }
    for (size_t i = 0; ok && i < arrlenu(report->files); i++) {
        ok = write_text(arena_format(&arena, "%s/%s", folder, report->files[i].name), report->files[i].text, error);
    }
    ok = ok && (!report->sources ||
                write_text(arena_format(&arena, "%s/" REPORT_SOURCES_FILE, folder), report->sources, error));
    for (size_t i = 0; ok && i < COUNT_OF(forms); i++) {
        text_clear(&text);
        forms[i].format(report, &text);
        ok = write_text(arena_format(&arena, "%s/%s", folder, forms[i].name), text_string(&text), error);
    }
    text_free(&text);
    arena_free(&arena);
    return ok;
}

/* The asserts target under libFuzzer, on one core and from an empty corpus, with every op of every chip. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/process.h"

enum { TARGET_PER_SECOND = 20000 };

int main(void)
{
    char folder[] = "/tmp/llkfuzz-bench-XXXXXX";
    const char *const argv[] = {LLKFUZZ_PROGRAM, "fuzz", "asserts",    "--release", "0.81.1", "--time", "30",
                                "--jobs",        "1",    "--no-seeds", "--out",     folder,   NULL};
    struct text output = {0}, path = {0};
    struct error error;
    int status;
    if (!mkdtemp(folder) || !process_run(&(struct process_request){argv}, &output, &status, &error)) {
        return 1;
    }
    text_add(&path, "%s/report.json", folder);
    json_t *report = json_load_file(path.bytes, 0, NULL), *run;
    size_t index;
    double rate = 0;
    json_array_foreach(json_object_get(report, "runs"), index, run)
    {
        if (strcmp(json_string_value(json_object_get(run, "check")), "asserts") == 0) {
            rate +=
                json_number_value(json_object_get(run, "cases")) / json_number_value(json_object_get(run, "seconds"));
        }
    }
    printf("%sfuzz asserts under libFuzzer: %.0f runs a second (target %d)\n", report ? "" : text_string(&output), rate,
           TARGET_PER_SECOND);
    folder_remove(folder);
    json_decref(report);
    text_free(&output);
    text_free(&path);
    return rate >= TARGET_PER_SECOND ? 0 : 1;
}

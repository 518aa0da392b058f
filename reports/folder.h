/* folder.h: the output folder. Each file is replaced atomically and report.json last, so an interrupted run leaves a
 * whole report whose reproducers are all there. Nothing is ever deleted. */
#ifndef LLKFUZZ_REPORTS_FOLDER_H
#define LLKFUZZ_REPORTS_FOLDER_H

#include "reports/report.h"

#define REPORT_SOURCES_FILE "sources.sha256"

/* Makes the folder, and fails now if a report could not be written there later, or if another run is using it. It is
 * this run's until `*lock` is closed. */
bool report_take_folder(const char *folder, int *lock, struct error *error);
/* Whether `path` is one of the user's own files, under whatever name. */
bool report_is_input(const char *path, const char *const *inputs, size_t count);
/* `inputs` are the user's own files, which are not overwritten even if they have a reproducer's name. */
bool report_write_folder(const struct report *report, const char *folder, const char *const *inputs, size_t input_count,
                         struct error *error);

#endif

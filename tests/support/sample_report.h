/* sample_report.h: a report with one of everything, for the tests of its forms. */
#ifndef LLKFUZZ_TESTS_SUPPORT_SAMPLE_REPORT_H
#define LLKFUZZ_TESTS_SUPPORT_SAMPLE_REPORT_H

#include "reports/report.h"

#define HOSTILE_TEXT "=1+1, \"a\" 'b' </script><script>alert(1)</script> & ]]> %s \033"

/* `text` stands wherever a user's own words can. Wormhole has an error, a warning and a waived finding; Blackhole has a
 * gap and a stated limit. The caller frees the report. */
struct report sample_report(const char *text);

#endif

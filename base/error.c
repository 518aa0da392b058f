#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(struct error *error, const char *place, const char *remedy, const char *format, ...)
{
    struct error made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.cause, sizeof made.cause, format, arguments);
    va_end(arguments);
    snprintf(made.place, sizeof made.place, "%s", place ? place : "");
    snprintf(made.remedy, sizeof made.remedy, "%s", remedy ? remedy : "");
    *error = made;
}

#include "harness/profile/zones.h"

#include <ctype.h>
#include <string.h>

#define GCC_OPENING "#pragma message: "
#define CLANG_OPENING ": warning: "
#define CLOSING ",KERNEL_PROFILER"

void zones_turn_on(struct compile_job *job)
{
    /* The second sizes a buffer in DRAM, which only the real firmware fills. */
    COMPILE_ADD(job->flags, "-DPROFILE_KERNEL=1", "-DPROFILER_FULL_HOST_BUFFER_SIZE_PER_RISC=48000");
}

/* FNV-1a, folded to 16 bits. */
uint32_t zones_hash(const char *string)
{
    uint32_t hash = 2166136261U;
    for (; *string; string++) {
        hash = (hash ^ (unsigned char)*string) * 16777619U;
    }
    return (hash ^ hash >> 16) & 0xFFFF;
}

/* The compiler spells a byte that it will not print as \xNN. */
static void unescape(char *string)
{
    char *to = string;
    for (const char *from = string; *from; to++) {
        if (from[0] == '\\' && from[1] == 'x' && isxdigit((unsigned char)from[2]) && isxdigit((unsigned char)from[3])) {
            *to = (char)strtoul((const char[]){from[2], from[3], '\0'}, NULL, 16);
            from += 4;
        } else {
            *to = *from++;
        }
    }
    *to = '\0';
}

/* Takes the message apart, in place. */
static bool split(char *message, const char *source, struct profile_zone *zone)
{
    message[strlen(message) - strlen(CLOSING)] = '\0';
    char *line = strrchr(message, ',');
    if (line == NULL) {
        return false;
    }
    *line = '\0';
    const size_t known = text_ends_with(message, source) ? strlen(source) : 0;
    char *file = memrchr(message, ',', strlen(message) - known);
    if (file == NULL) {
        return false;
    }
    *file = '\0';
    *zone = (struct profile_zone){message, file + 1, (uint32_t)strtoul(line + 1, NULL, 10)};
    return true;
}

struct named_zone *zones_named(const char *messages, const char *source, struct arena *arena)
{
    const char *opening = strstr(messages, GCC_OPENING) ? GCC_OPENING : CLANG_OPENING;
    struct named_zone *zones = NULL;
    for (const char *at = strstr(messages, opening); at != NULL; at = strstr(at, opening)) {
        at += strlen(opening);
        const char *end = memmem(at, strcspn(at, "\n"), CLOSING, strlen(CLOSING));
        if (end == NULL) {
            continue;
        }
        char *message = arena_format(arena, "%.*s" CLOSING, (int)(end - at), at);
        unescape(message);
        struct named_zone named = {zones_hash(message)};
        if (split(message, source, &named.zone)) {
            arrput(zones, named);
        }
    }
    return zones;
}

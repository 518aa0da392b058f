/* lexical.h: steps through C++ text whose comments are gone. None goes past the end of the text, which is borrowed. */
#ifndef LLKFUZZ_HARNESS_SOURCE_LEXICAL_H
#define LLKFUZZ_HARNESS_SOURCE_LEXICAL_H

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

static inline bool is_word(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static inline bool word_is(const char *at, const char *word)
{
    return strncmp(at, word, strlen(word)) == 0 && !is_word(at[strlen(word)]);
}

static inline const char *skip_word(const char *at)
{
    while (is_word(*at)) {
        at++;
    }
    return at;
}

static inline const char *skip_space(const char *at)
{
    while (isspace((unsigned char)*at)) {
        at++;
    }
    return at;
}

/* From an opening bracket to just past its partner, or to the end of the text. */
static inline const char *skip_brackets(const char *at)
{
    int depth = 0;
    do {
        depth += (*at == '(' || *at == '[' || *at == '{') - (*at == ')' || *at == ']' || *at == '}');
    } while (*at != '\0' && (at++, depth > 0));
    return at;
}

/* The first of `stops` outside any brackets, or the bracket that closes round `at`. */
static inline const char *skip_to(const char *at, const char *stops)
{
    while (*at != '\0' && !strchr(stops, *at) && !strchr(")]}", *at)) {
        at = strchr("([{", *at) ? skip_brackets(at) : at + 1;
    }
    return at;
}

#endif

/* The manual: README.md and the pages in docs/.
 *
 * A page's blocks that open with ```sh test are run in order by bash, in an empty folder that has a link to corpora/.
 * Each line must give status 0, or N if it ends with "# status N". Commands elsewhere are too slow or need a user's
 * files, so only their names and options are checked. */
#include <glob.h>
#include <regex.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "tests/support/command.h"

#define OPENING "\n```sh test\n"
#define STATUS "# status "

static struct arena arena;
static glob_t pages;

static const char *read_page(const char *path)
{
    struct text text = {0};
    struct error error;
    ck_assert_msg(file_read(path, SIZE_MAX, &text, &error), "%s: %s", path, error.cause);
    return text_string(&text);
}

/* The first group of the next match, or NULL. Moves `*text` past the match. */
static const char *next_match(const char **text, const char *pattern)
{
    regex_t regex;
    regmatch_t groups[2];
    ck_assert_int_eq(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE), 0);
    const bool found = regexec(&regex, *text, COUNT_OF(groups), groups, REG_NOTBOL) == 0;
    regfree(&regex);
    if (!found) {
        return NULL;
    }
    const char *group = arena_format(&arena, "%.*s", groups[1].rm_eo - groups[1].rm_so, *text + groups[1].rm_so);
    *text += groups[0].rm_eo;
    return group;
}

static struct command run_blocks(const char *name, const char *page)
{
    struct text script = {0};
    struct error error;
    text_add(&script, "PATH=$0:$PATH\ntrap 'echo \"failed: $BASH_COMMAND\"' ERR\n");
    for (const char *at = page; (at = strstr(at, OPENING));) {
        for (at += strlen(OPENING); *at && strncmp(at, "```", 3) != 0; at += *at == '\n') {
            const char *line = arena_format(&arena, "%.*s", (int)strcspn(at, "\n"), at), *status = strstr(line, STATUS);
            if (status) {
                text_add(&script, "status=0; { %s\n} || status=$?; test $status = %ld\n", line,
                         strtol(status + strlen(STATUS), NULL, 10));
            } else {
                text_add(&script, "%s\n", line);
            }
            at += strlen(line);
        }
    }
    const char *folder = scratch_path(name);
    ck_assert(folder_make(folder, &error) &&
              symlink(project_path("corpora"), arena_format(&arena, "%s/corpora", folder)) == 0);
    struct command run = PROGRAM(folder, "bash", "-euo", "pipefail", "-c", script.bytes, LLKFUZZ_BUILD_DIR);
    run.output += strlen(run.output) > 2500 ? strlen(run.output) - 2500 : 0;
    text_free(&script);
    return run;
}

START_TEST(a_pages_commands_do_what_it_says)
{
    const char *path = pages.gl_pathv[_i];
    const struct command run = run_blocks(basename(path), read_page(path));
    ck_assert_msg(run.status == 0, "%s:\n%s", path, run.output);
}
END_TEST

START_TEST(a_command_with_another_status_fails_its_page)
{
    ck_assert_int_eq(run_blocks("right", OPENING "llkfuzz --version\nllkfuzz what " STATUS "2\n```").status, 0);
    ck_assert_int_ne(run_blocks("fails", OPENING "llkfuzz what\nllkfuzz --version\n```").status, 0);
    ck_assert_int_ne(run_blocks("passes", OPENING "llkfuzz --version " STATUS "2\ntrue\n```").status, 0);
}
END_TEST

START_TEST(a_page_names_only_commands_and_options_that_exist)
{
    const char *path = pages.gl_pathv[_i], *page = read_page(path);
    for (const char *line; (line = next_match(&page, "[`\n] *llkfuzz ([a-z]+[^`#|\n]*)"));) {
        const char *name = arena_format(&arena, "%.*s", (int)strcspn(line, " "), line), *script = strstr(line, " -- ");
        const struct command help = PROGRAM(NULL, LLKFUZZ_PROGRAM, name, "--help");
        /* A sentence may begin with the program's name too. */
        ck_assert_msg(help.status == 0 || !strstr(line, " --"), "%s: llkfuzz %s", path, line);
        for (const char *option; (option = next_match(&line, " (--[a-z-]+)")) && (!script || line <= script);) {
            const char *rest = help.output;
            ck_assert_msg(next_match(&rest, arena_format(&arena, " (%s)[ =[]", option)), "%s: `llkfuzz %s` has no %s",
                          path, name, option);
        }
    }
}
END_TEST

START_TEST(a_page_is_listed_and_its_links_lead_somewhere)
{
    const char *path = pages.gl_pathv[_i], *page = read_page(path), *name = basename(path);
    ck_assert_msg(_i == 0 || strstr(read_page(pages.gl_pathv[0]), arena_format(&arena, "(docs/%s)", name)),
                  "README.md does not list %s", name);
    for (const char *link; (link = next_match(&page, "\\]\\(([^):#]+\\.md)[)#]"));) {
        ck_assert_msg(file_exists(arena_format(&arena, "%.*s%s", (int)(name - path), path, link)), "%s: there is no %s",
                      path, link);
    }
}
END_TEST

void tests_add(TCase *tests)
{
    if (glob(project_path("README.md"), 0, NULL, &pages) != 0 ||
        glob(project_path("docs/*.md"), GLOB_APPEND, NULL, &pages) != 0) {
        return; /* a suite without tests fails */
    }
    tcase_add_test(tests, a_command_with_another_status_fails_its_page);
    tcase_add_loop_test(tests, a_page_names_only_commands_and_options_that_exist, 0, (int)pages.gl_pathc);
    tcase_add_loop_test(tests, a_page_is_listed_and_its_links_lead_somewhere, 0, (int)pages.gl_pathc);
    tcase_add_loop_test(tests, a_pages_commands_do_what_it_says, 0, (int)pages.gl_pathc);
}

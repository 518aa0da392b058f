#include "harness/simulator/installation.h"

#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/path.h"
#include "base/process.h"

#define MARK "ttnn is at "
#define WHERE_IS_TTNN ("import importlib.util as u; print('" MARK "' + u.find_spec('ttnn').origin)")

static const char *folder_of(const char *path, struct arena *arena)
{
    return dirname(arena_string(arena, path));
}

static bool is_python(const char *path)
{
    const char *slash = strrchr(path, '/');
    return text_starts_with(slash ? slash + 1 : path, "python");
}

/* The command itself, the Python on its first line, the one beside it, or the one in $PATH. */
static const char *interpreter_of(const char *program, struct arena *arena)
{
    char line[1024] = "";
    FILE *file = program ? fopen(program, "r") : NULL;
    if (file) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        line[strcspn(line, " \r\n")] = '\0';
        fclose(file);
    }
    if (program && is_python(program)) {
        return program;
    }
    if (text_starts_with(line, "#!/") && is_python(line)) {
        return arena_string(arena, line + 2);
    }
    const char *folder = program ? folder_of(program, arena) : "";
    const bool in_environment = file_exists(arena_format(arena, "%s/../pyvenv.cfg", folder)) ||
                                folder_exists(arena_format(arena, "%s/../conda-meta", folder));
    return path_of_program(arena, "python3", in_environment ? folder : NULL);
}

/* A wheel keeps tt_metal/ in the package; a checkout has it two folders up. */
static bool find_root(struct installation *installation, const char *python, struct arena *arena, struct error *error)
{
    struct text output = {0};
    int status = 0;
    const struct process_request request = {(const char *const[]){python, "-B", "-c", WHERE_IS_TTNN, NULL}};
    const bool ran = process_run(&request, &output, &status, error);
    char *origin = strstr(arena_string(arena, text_string(&output)), MARK "/");
    text_free(&output);
    if (!ran) {
        return false;
    }
    if (status != 0 || !origin) {
        return error_fail(error, python, "install ttnn there, or name the Python that has it with --python",
                          "this Python has no ttnn");
    }
    origin[strcspn(origin, "\n")] = '\0';
    const char *package = folder_of(origin + strlen(MARK), arena);
    for (const char *const *up = (const char *const[]){".", "../..", NULL}; *up && !installation->root; up++) {
        if (folder_exists(arena_format(arena, "%s/%s/tt_metal/soc_descriptors", package, *up))) {
            installation->root = path_real(arena, arena_format(arena, "%s/%s", package, *up));
        }
    }
    return installation->root || error_fail(error, package, "docs/ttnn.md lists the releases that work",
                                            "this ttnn is not supported: it has no tt_metal/soc_descriptors");
}

bool installation_find(struct installation *installation, const char *python, const char *const *command,
                       struct arena *arena, struct error *error)
{
    *installation = (struct installation){0};
    const char *interpreter = python ? path_of_program(arena, python, NULL) : NULL;
    if (python && !interpreter) {
        return error_fail(error, "--python", "give the path of a Python interpreter", "'%s' is no program", python);
    }
    installation->programs = interpreter ? folder_of(interpreter, arena) : NULL;
    const bool is_script = text_ends_with(command[0], ".py") && file_exists(command[0]);
    const char *program = is_script ? NULL : path_of_program(arena, command[0], installation->programs);
    if (interpreter && is_python(command[0]) && !strchr(command[0], '/') && !is_script) {
        program = interpreter;
    }
    if (!is_script && !program) {
        return error_fail(error, command[0], "check its name, and $PATH", "there is no such program");
    }
    interpreter = interpreter ? interpreter : interpreter_of(program, arena);
    if (!interpreter) {
        return error_fail(error, command[0], "name the one that has ttnn with --python", "no Python was found for it");
    }
    size_t count = 0;
    while (command[count]) {
        count++;
    }
    const char **words = arena_new(arena, count + 2, sizeof *words);
    memcpy(words + is_script, command, count * sizeof *words);
    words[0] = is_script ? interpreter : program;
    installation->command = words;
    return find_root(installation, interpreter, arena, error);
}

/* Picks the command. */
#include <stdio.h>
#include <string.h>

#include "base/interrupt.h"
#include "harness/cli/cli.h"

const char *argp_program_version = "llkfuzz " LLKFUZZ_VERSION;

static const struct {
    const char *name, *summary;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"conform", "sign off a tree: run every check on generated cases", command_conform},
    {"audit", "give a row for every site, the safe ones too", command_audit},
    {"run", "check written cases, or replay reproducers", command_run},
    {"suite", "run Tenstorrent's LLK tests on the model, with the checks on", command_suite},
    {"fuzz", "fuzz with libFuzzer or AFL++", command_fuzz},
    {"minimize", "reduce a case to the least that shows its finding", command_minimize},
    {"merge", "join the reports of shards or fuzz jobs into one", command_merge},
    {"profile", "summarise a device profiler's CSV file, and draw its timeline", command_profile},
    {"list", "show the ops, the rules, a tree's assert sites or ttnn's calls", command_list},
    {"explain", "show a rule, its source and where it applies", command_explain},
    {"doctor", "say what is missing, and how to get it", command_doctor},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: llkfuzz COMMAND [OPTION]...\n"
          "Checks Tenstorrent's LLK and dataflow kernels on a model of the chip, with no card.\n\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        fprintf(stream, "  %-10s%s\n", commands[i].name, commands[i].summary);
    }
    fputs("\n`llkfuzz COMMAND --help` shows a command's options.\n"
          "Exit status: 0 passed, 1 findings, 2 bad usage or input, 3 something could not be checked.\n",
          stream);
}

int main(int argc, char **argv)
{
    const char *names[COUNT_OF(commands)];
    argp_err_exit_status = STATUS_BAD_INPUT;
    if (argc < 2) {
        print_usage(stderr);
        return STATUS_BAD_INPUT;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "help") == 0) {
        print_usage(stdout);
        return STATUS_PASS;
    }
    if (strcmp(argv[1], "--version") == 0 || strcmp(argv[1], "-V") == 0) {
        puts(argp_program_version);
        return STATUS_PASS;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        names[i] = commands[i].name;
        if (strcmp(argv[1], names[i]) == 0) {
            char title[32];
            snprintf(title, sizeof title, "llkfuzz %s", names[i]);
            argv[1] = title;
            interrupt_watch();
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    struct error error;
    char remedy[128] = "the command comes first, and its options after it";
    if (argv[1][0] != '-') {
        snprintf(remedy, sizeof remedy, "did you mean '%s'? `llkfuzz --help` shows them all",
                 text_nearest(argv[1], names, COUNT_OF(names)));
    }
    error_set(&error, NULL, remedy, "'%s' is not a command", argv[1]);
    return cli_fail(&error);
}

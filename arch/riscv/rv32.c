/* The interpreter of every core but Quasar's data-movement ones. */
#define XLEN 32
#define INTERPRETER_RUN rv32_run
#include "arch/riscv/interpreter.h"

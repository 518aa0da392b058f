/* The interpreter of Quasar's data-movement cores. */
#define XLEN 64
#define INTERPRETER_RUN rv64_run
#include "arch/riscv/interpreter.h"

// program.h: the steps of one kernel, which the host writes into the image before each launch, and the place that the
// kernel has reached, which the host reads. harness/checks/sequences/sequence_images.c has the same layout.
#pragma once

namespace sequence
{
enum Boundary : uint32_t { NEW_KERNEL, NEW_SECTION, SAME_SECTION };
enum Phase : uint32_t { CONFIGURE, INIT, EXECUTE, UNINIT };

struct Step {
    uint32_t variant, boundary, skips_uninit, args[48];
};

struct Program {
    uint32_t step, phase;
    uint32_t count; // lowered by a step that cannot share the kernel
    Step steps[8];
};
} // namespace sequence

[[gnu::section(".data")]] sequence::Program llkfuzz_program;

namespace sequence
{
inline const Step &step()
{
    return llkfuzz_program.steps[llkfuzz_program.step];
}

inline bool continues_kernel()
{
    return step().boundary != NEW_KERNEL;
}

inline void enter(Phase phase)
{
    *static_cast<volatile uint32_t *>(&llkfuzz_program.phase) = phase;
}
} // namespace sequence

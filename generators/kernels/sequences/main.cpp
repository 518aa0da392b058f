// Follows the drivers that are woven into one image. The first variant walks the kernel's steps, and each of the
// others is one op with one set of constants. A kernel of no steps runs between two others.
namespace llkfuzz
{
extern void (*const variants[])(const Args &);
}

template <class V>
void run(const Args &a)
{
    if constexpr (requires { typename V::Op; }) {
        V::Op::template run_step<V>();
    } else {
#ifdef ARCH_QUASAR
        if (llkfuzz_program.count == 0) {
            sequence::clear_chain();
        }
#endif
        for (; llkfuzz_program.step < llkfuzz_program.count; llkfuzz_program.step++) {
            llkfuzz::variants[sequence::step().variant](a);
        }
    }
}

#!/bin/bash -eu
# Builds the fuzz targets for ClusterFuzzLite, from its variables: CC, CFLAGS, LIB_FUZZING_ENGINE, SRC, WORK and OUT.
# The targets run in another container, so $OUT also gets the tree, the cross compiler and every shared library.
# The tree is $TT_METAL_HOME, or else the pinned release.

project=$SRC/llkfuzz
bundle=$OUT/llkfuzz-bundle
compiler=riscv64-unknown-elf

# Feedback comes from the guest. Counters in llkfuzz's own code would drown it.
flags=${CFLAGS//-fsanitize=fuzzer-no-link/}
cmake -S "$project" -B "$WORK/build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$flags" \
    -DLLKFUZZ_TESTS=OFF -DLIBFUZZER="$LIB_FUZZING_ENGINE" -DAFL_RUNTIME=OFF
cmake --build "$WORK/build" --target llkfuzz

mkdir -p "$bundle"/{bin,lib,data,root,tree}
(cd "$project" && cp -r --parents corpora generators/kernels harness/guest "$bundle/data")
tree=$("$WORK/build/llkfuzz" doctor | sed -n 's/^ok  *tree  *release [^ ]* in //p')
tar -C "$tree" -ch --exclude=tests --exclude=third_party --exclude=.git tt_metal | tar -C "$bundle/tree" -x

libgcc=$("$compiler-g++" -march=rv32im -mabi=ilp32 -print-libgcc-file-name)
libgcc_wide=$("$compiler-g++" -march=rv64im -mabi=lp64 -print-libgcc-file-name)
gcc_home=$(dirname "$("$compiler-g++" -print-prog-name=cc1plus)")
cp -rL --parents "$(command -v "$compiler-g++")" "$gcc_home"/{cc1plus,collect2,liblto_plugin.so,include*} "$libgcc" \
    "$libgcc_wide" /usr/lib/$compiler/bin/{as,ld} /usr/include/newlib /usr/include/c++ /usr/include/*/c++ "$bundle/root"
ldd "$WORK/build/llkfuzz-libfuzzer" "$gcc_home/cc1plus" /usr/lib/$compiler/bin/{as,ld} |
    awk '$2 == "=>" && $1 !~ /^lib(c|m)\.so/ { print $3 }' | sort -u | xargs cp -L -t "$bundle/lib"

# The program fuzzes the target that its name ends with, and ClusterFuzzLite takes any file that names the entry point.
for target in asserts sequences noc; do
    cp "$WORK/build/llkfuzz-libfuzzer" "$bundle/bin/engine.$target"
    cat >"$OUT/fuzz_$target" <<SCRIPT
#!/bin/sh
# LLVMFuzzerTestOneInput
bundle=\$(cd "\$(dirname "\$0")/llkfuzz-bundle" && pwd)
export PATH="\$bundle/root/usr/bin:\$PATH" LD_LIBRARY_PATH="\$bundle/lib" LLKFUZZ_SYSROOT="\$bundle/root"
export LLKFUZZ_DATA="\$bundle/data" TT_METAL_HOME="\$bundle/tree"
exec "\$bundle/bin/engine.$target" "\$@"
SCRIPT
    chmod +x "$OUT/fuzz_$target"
    printf '[libfuzzer]\nmax_len = 3200\ndetect_leaks = 0\n' >"$OUT/fuzz_$target.options"
done

#!/bin/bash -eu
# Builds the fuzz targets for ClusterFuzzLite, from its variables: CC, CFLAGS, LIB_FUZZING_ENGINE, SRC, WORK and OUT.
# The targets run in another container and from another folder, so $OUT also gets the tree, the pinned compiler and
# every shared library. The tree is $TT_METAL_HOME, or else the pinned release.

project=$SRC/llkfuzz
bundle=$OUT/llkfuzz-bundle

# Feedback comes from the guest. Counters in llkfuzz's own code would drown it.
flags=${CFLAGS//-fsanitize=fuzzer-no-link/}
# An RPATH, unlike a RUNPATH, also serves the libraries' own needs.
cmake -S "$project" -B "$WORK/build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$flags" \
    -DLLKFUZZ_TESTS=OFF -DLIBFUZZER="$LIB_FUZZING_ENGINE" -DAFL_RUNTIME=OFF \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--disable-new-dtags -DCMAKE_BUILD_RPATH="\$ORIGIN/llkfuzz-bundle/lib"
cmake --build "$WORK/build" --target llkfuzz

mkdir -p "$bundle"/{lib,data,tree,compiler}
(cd "$project" && cp -r --parents corpora generators/kernels harness/guest "$bundle/data")
found=$("$WORK/build/llkfuzz" doctor --compiler clang)
tree=$(sed -n 's/^ok  *tree  *release [^ ]* in //p' <<<"$found")
tar -C "$tree" -ch --exclude=tests --exclude=third_party --exclude=.git tt_metal | tar -C "$bundle/tree" -x
cp -r "$(sed -n 's/^ok  *compiler  *[^/]* in //p' <<<"$found")/ziglang" "$bundle/compiler"
ldd "$WORK/build/llkfuzz-libfuzzer" | awk '$2 == "=>" && $1 !~ /^lib(c|m)\.so/ { print $3 }' |
    xargs cp -L -t "$bundle/lib"

# The program fuzzes the target that its name ends with.
for target in asserts sequences noc; do
    cp "$WORK/build/llkfuzz-libfuzzer" "$OUT/fuzz_$target"
    printf '[libfuzzer]\nmax_len = 3200\ndetect_leaks = 0\n' >"$OUT/fuzz_$target.options"
done

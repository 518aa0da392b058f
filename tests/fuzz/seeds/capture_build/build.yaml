llkfuzz: 1
source: case/reader.cpp
flags: ["-DNOC_INDEX=1", -include, named.h]
includes: [tree, tree/ttnn, case]
files: [named.h, kernel_includes.hpp]

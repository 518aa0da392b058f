# On each of a row of Quasar's workers, one core fetches pages and another stamps and stores them.
# Set FLUSH to 0 to see a store that stays in the cache.
llkfuzz: 1
arch: quasar
params: {pages: [1, 3]}
buffers:
  - {name: source, memory: dram, pages: pages, page_size: 512}
  - {name: result, memory: dram, pages: 8 * pages, page_size: 512}
cbs:
  - {index: 0, cores: {x: 0..7, y: 0}, pages: 2, page_size: 512}
kernels:
  - source: quasar_relay.cpp
    processor: dm2
    cores: {x: 0..7, y: 0}
    compile_args: [accessor(source)]
    defines: {FETCHES: 1, FLUSH: 1}
    args: [addr(source), 0, pages]
  - source: quasar_relay.cpp
    processor: dm3
    cores: {x: 0..7, y: 0}
    compile_args: [accessor(result)]
    defines: {FETCHES: 0, FLUSH: 1}
    args: [addr(result), x * pages, pages]

/* tensor_list.h: the address generators and tensor accessors that tensors.cpp can make, the forms in which it can ask
 * them for addresses, and its run-time arguments. The generator (C) and the kernel (C++) both include it. Reproducers
 * hold the numbers, so add at the end of a list. */
#ifndef LLKFUZZ_GENERATORS_KERNELS_NOC_TENSOR_LIST_H
#define LLKFUZZ_GENERATORS_KERNELS_NOC_TENSOR_LIST_H

enum tensor_trait {
    IN_L1 = 1 << 0,
    IN_DRAM = 1 << 1,
    IS_GENERATOR = 1 << 2,
    IS_ACCESSOR = 1 << 3,
    IS_PLAIN = 1 << 4, /* InterleavedAddrGen itself */
    HAS_TILE_FORMS = 1 << 5,
    IS_SHARDED = 1 << 6,
    HAS_FIXED_RANK = 1 << 7,
    IS_RAGGED = 1 << 8,   /* by its compile-time shapes */
    MAY_BE_EVEN = 1 << 9, /* its shards can divide its shape */
    IS_THOROUGH =
        1 << 10, /* it also takes the forms that only pass their arguments on, each of which costs a compile */
};

/* The kernel's function that makes one, and its traits. */
#define GENERATORS(X)                                                                                                  \
    X(plain_in_dram, IN_DRAM | IS_PLAIN | HAS_TILE_FORMS | IS_THOROUGH)                                                \
    X(plain_in_l1, IN_L1 | IS_PLAIN | HAS_TILE_FORMS)                                                                  \
    X(pow2_in_dram, IN_DRAM | IS_THOROUGH)                                                                             \
    X(pow2_in_l1, IN_L1)                                                                                               \
    X(fast_pow2_in_dram, IN_DRAM)                                                                                      \
    X(fast_pow2_in_l1, IN_L1 | IS_THOROUGH)                                                                            \
    X(tiles_in_dram, IN_DRAM | HAS_TILE_FORMS | IS_THOROUGH)                                                           \
    X(tiles_in_l1, IN_L1)                                                                                              \
    X(tiles_of_512, IN_L1)                                                                                             \
    X(tiles_of_256, IN_L1)                                                                                             \
    X(tiles_of_128, IN_L1)                                                                                             \
    X(tiles_of_64, IN_L1)                                                                                              \
    X(tiles_of_32, IN_L1)                                                                                              \
    X(tiles_of_16, IN_L1)                                                                                              \
    X(chosen_for_short_pow2, IN_DRAM)                                                                                  \
    X(chosen_for_long_pow2, IN_DRAM)                                                                                   \
    X(chosen_for_odd_size, IN_L1)                                                                                      \
    X(chosen_for_any_pow2, IN_L1)                                                                                      \
    X(chosen_for_any_size, IN_DRAM)

/* How it is made, its name and its traits. Its compile-time arguments follow those of the one before. What is `late`
 * comes in the common arguments. */
#define ACCESSORS(X)                                                                                                   \
    X(FROM_ARGS, interleaved_in_dram, IN_DRAM | HAS_TILE_FORMS | IS_THOROUGH)                                          \
    X(FROM_ARGS, interleaved_in_l1, IN_L1)                                                                             \
    X(FROM_ARGS, interleaved_late_size, IN_DRAM)                                                                       \
    X(WITH_SIZE, interleaved_given_size, IN_L1)                                                                        \
    X(FROM_TOKEN, interleaved_bound, IN_DRAM)                                                                          \
    X(FROM_ARGS, rank_1, IN_L1 | IS_SHARDED | HAS_FIXED_RANK)                                                          \
    X(FROM_ARGS, rank_2_ragged, IN_L1 | IS_SHARDED | HAS_FIXED_RANK | IS_RAGGED | HAS_TILE_FORMS | IS_THOROUGH)        \
    X(FROM_ARGS, rank_2_even, IN_DRAM | IS_SHARDED | HAS_FIXED_RANK | MAY_BE_EVEN)                                     \
    X(FROM_ARGS, rank_3_contiguous, IN_L1 | IS_SHARDED | HAS_FIXED_RANK)                                               \
    X(FROM_ARGS, rank_4, IN_DRAM | IS_SHARDED | HAS_FIXED_RANK)                                                        \
    X(FROM_TOKEN, late_shape_bound, IN_L1 | IS_SHARDED | HAS_FIXED_RANK)                                               \
    X(FROM_ARGS, late_shard_shape, IN_DRAM | IS_SHARDED | HAS_FIXED_RANK)                                              \
    X(FROM_ARGS, late_banks, IN_L1 | IS_SHARDED | HAS_FIXED_RANK)                                                      \
    X(WITH_SIZE, all_late_but_rank, IN_L1 | IS_SHARDED | HAS_FIXED_RANK | MAY_BE_EVEN | IS_THOROUGH)                   \
    X(WITH_SIZE, all_late_in_l1, IN_L1 | IS_SHARDED)                                                                   \
    X(WITH_SIZE, all_late_in_dram, IN_DRAM | IS_SHARDED)

#define GENERATOR_AS_ENUM(name, traits) GENERATOR_##name,
#define ACCESSOR_AS_ENUM(making, name, traits) ACCESSOR_##name,
enum generator { GENERATORS(GENERATOR_AS_ENUM) GENERATOR_COUNT };
enum accessor { ACCESSORS(ACCESSOR_AS_ENUM) ACCESSOR_COUNT };

/* By default a form moves `bytes` from `offset` on, of `count` pages that are `step` apart. */
enum form_trait {
    OF_SHARDS = 1 << 0,    /* shards, and not pages */
    PAGE_BY_PAGE = 1 << 1, /* each shard's pages from `skip` up to `stop`, `hop` apart; a page's slot is its id */
    MOVES_WHOLE = 1 << 2,  /* the function itself knows the length */
    READS_ACROSS = 1 << 3, /* though whole, a read takes an offset */
    IN_A_ROW = 1 << 4,
    FROM_THE_START = 1 << 5,
    TO_THE_END = 1 << 6,
    HOPS = 1 << 7,
    ONLY_LOCAL = 1 << 8, /* of those, the ones in the kernel's own L1 */
    IN_BANK_0 = 1 << 9,  /* of an interleaved buffer */
    ONLY_WRITES = 1 << 10,
    OF_EVEN_SHAPES = 1 << 11,
    IS_ONE_PROGRAM = 1 << 12, /* a single read case, so that what goes wrong in it has a place of its own */
    NOT_ON_BLACKHOLE = 1 << 13,
    NOT_ON_QUASAR = 1 << 14,
    EVERY_ONE = IN_A_ROW | FROM_THE_START | TO_THE_END,
};

/* The kernel's function, the traits that a tensor needs for it, and its own. */
#define FORMS(X)                                                                                                       \
    X(page_address, 0, 0)                                                                                              \
    X(free_page_address, IS_GENERATOR | IS_THOROUGH, 0)                                                                \
    X(whole_page, 0, MOVES_WHOLE | READS_ACROSS)                                                                       \
    X(part_of_page, IS_THOROUGH, ONLY_WRITES)                                                                          \
    X(whole_tile, HAS_TILE_FORMS, MOVES_WHOLE | READS_ACROSS)                                                          \
    X(dram_address, IS_PLAIN | IN_DRAM, 0)                                                                             \
    X(l1_address, IS_PLAIN | IN_L1, IN_BANK_0)                                                                         \
    X(bank_address, IS_PLAIN, 0)                                                                                       \
    X(bank_object, IS_PLAIN, 0)                                                                                        \
    X(page_object, IS_ACCESSOR | IS_THOROUGH, 0)                                                                       \
    X(page_object_with_state, IS_ACCESSOR | IS_THOROUGH | IN_DRAM, 0)                                                  \
    X(page_view, IS_ACCESSOR | IS_THOROUGH | IN_DRAM, 0)                                                               \
    X(wrapped_address, IS_ACCESSOR | IS_THOROUGH, 0)                                                                   \
    X(wrapped_object, IS_ACCESSOR | IS_THOROUGH | IN_DRAM, 0)                                                          \
    X(page_iterator, IS_ACCESSOR, IN_A_ROW)                                                                            \
    X(page_iterator_object, IS_ACCESSOR | IS_THOROUGH, IN_A_ROW)                                                       \
    X(page_iterator_in_steps, IS_ACCESSOR | IS_THOROUGH, 0)                                                            \
    X(own_pages, IS_ACCESSOR | IS_THOROUGH, EVERY_ONE)                                                                 \
    X(page_coordinates, IS_SHARDED, 0)                                                                                 \
    X(local_pages, IS_SHARDED | IN_L1 | IS_THOROUGH, EVERY_ONE | ONLY_LOCAL)                                           \
    X(local_addresses, IS_SHARDED | IN_L1 | IS_THOROUGH, EVERY_ONE | ONLY_LOCAL)                                       \
    X(shard_address, IS_SHARDED, OF_SHARDS)                                                                            \
    X(shard_coordinates, IS_SHARDED | IS_THOROUGH, OF_SHARDS)                                                          \
    X(whole_shard, IS_SHARDED, OF_SHARDS | MOVES_WHOLE)                                                                \
    X(shard_view, IS_SHARDED | IS_THOROUGH, OF_SHARDS)                                                                 \
    X(local_shards, IS_SHARDED | IN_L1 | IS_THOROUGH, OF_SHARDS | EVERY_ONE | ONLY_LOCAL)                              \
    X(shard_iterator, HAS_FIXED_RANK, OF_SHARDS | PAGE_BY_PAGE)                                                        \
    X(shard_iterator_in_hops, HAS_FIXED_RANK | IS_THOROUGH, OF_SHARDS | PAGE_BY_PAGE | HOPS)                           \
    X(own_shards, MAY_BE_EVEN, OF_SHARDS | PAGE_BY_PAGE | EVERY_ONE | OF_EVEN_SHAPES)                                  \
    X(own_ragged_shards, IS_RAGGED, OF_SHARDS | PAGE_BY_PAGE | EVERY_ONE | IS_ONE_PROGRAM)                             \
    X(l1_address_in_any_bank, IS_PLAIN | IN_L1, IS_ONE_PROGRAM | NOT_ON_BLACKHOLE | NOT_ON_QUASAR)                     \
    X(tiles_of_int8, IS_PLAIN | IN_DRAM, IS_ONE_PROGRAM)                                                               \
    X(tiles_off_alignment, IS_PLAIN | IN_DRAM, IS_ONE_PROGRAM | NOT_ON_QUASAR)

#define FORM_AS_ENUM(name, needs, traits) FORM_##name,
enum form { FORMS(FORM_AS_ENUM) FORM_COUNT };

/* The page sizes that get_interleaved_addr_gen is given at compile time. */
enum { CHOSEN_SHORT_POW2 = 256, CHOSEN_LONG_POW2 = 32768, CHOSEN_ODD_SIZE = 72 };

#define TENSOR_ARGUMENTS(X)                                                                                            \
    X(is_accessor)                                                                                                     \
    X(tensor) /* enum generator or enum accessor */                                                                    \
    X(form)                                                                                                            \
    X(writes) /* from the slots to the tensor */                                                                       \
    X(noc)                                                                                                             \
    X(first)                                                                                                           \
    X(step)                                                                                                            \
    X(count)                                                                                                           \
    X(offset) /* in a page or a shard, and in its slot */                                                              \
    X(bytes)                                                                                                           \
    X(skip)                                                                                                            \
    X(stop) /* 0 for the shard's end */                                                                                \
    X(hop)                                                                                                             \
    X(page_size)                                                                                                       \
    X(page_stride)                                                                                                     \
    X(page_shift) /* the size's logarithm */                                                                           \
    X(format)     /* a DataFormat */                                                                                   \
    X(slot_bytes)

#endif

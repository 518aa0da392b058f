# Mutants that change nothing that could matter, by id, each with the reason. The reasons are model-labelled.
llkfuzz: 1
bh-loosen-assert-_llk_unpack_A_init_-a9af49.0: the shape table, checked just before, refuses more than four faces
bh-delete-assert-_llk_pack_untilize_-29aebd.0: the op's init, which must come first, has the same assert

# Attention, its heads, its rotary embeddings and its caches.
llkfuzz: 1
define:
  # A few keys take most of the weight, so that a wrong key shows. The values have one sign, so that they do not cancel.
  keys(shape, of): tensor(shape, of, ttnn.TILE_LAYOUT, values=[-2, 2])
  attended(shape, of): tensor(shape, of, ttnn.TILE_LAYOUT, values=[1, 8])
  score_mask(shape): tensor(shape, ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-64, 0, 32])
  any_cache_dtype: pick(ttnn.bfloat16, ttnn.bfloat16, ttnn.bfloat8_b)
  any_head_size: pick(32, 64, 128, 96)
  chunks(queries, keys_at_once): |
    ttnn.SDPAProgramConfig(compute_with_storage_grid_size=ttnn.CoreCoord(pick(2, 4, 1, 8), pick(2, 1, 4)), q_chunk_size=queries,
                           k_chunk_size=keys_at_once, exp_approx_mode=maybe(any_bool))
  any_chunk: pick(32, 64, 128)
  page_table(users, pages): tensor([users, pages], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, users * pages - 1], distinct="all")
  positions(users, length): tensor([users], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, values=[0, length - 1])
  a_core_each(users): laid("height", users, 1, corner(users, 1), ttnn.ShardOrientation.ROW_MAJOR)
  single_floats(shape, values): tensor(shape, ttnn.float32, ttnn.TILE_LAYOUT, values=values)
  identities(shape): ttnn.tril(ttnn.triu(single_floats(shape, [1, 1])))

describe:
  - op: [ttnn.transformer.*attention*, ttnn.transformer.*mla_prefill, ttnn.fill_cache, ttnn.update_cache, ttnn.kv_cache.*,
         ttnn.experimental.paged_fill_cache, ttnn.experimental.paged_update_cache]
    draw: |
      users, kv_heads, size, of = pick(1, 2, 3), pick(1, 2), any_head_size, any_cache_dtype
      heads = kv_heads * pick(1, 2, 4)
  - op: ttnn.transformer.scaled_dot_product_attention
    draw: |
      is_causal, length = pick(True, False), size_of(between(1, 6))
      seen = length if is_causal else pick(length, size_of(between(1, 6)))
      mask = omit if is_causal else maybe(score_mask([pick(users, 1), pick(1, heads), length, seen]))
    call: >
      keys([users, heads, length, size], of), keys([users, kv_heads, seen, size], of), attended([users, kv_heads, seen, size], of),
      is_causal=is_causal, attn_mask=mask, scale=maybe(0.125), sliding_window_size=pick(omit, omit, 32, between(2, 100)) if is_causal else omit,
      attention_sink=pick(omit, omit, attended([1, heads, 1, 1], ttnn.bfloat16)), program_config=maybe(chunks(any_chunk, any_chunk)),
      compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.joint_scaled_dot_product_attention
    draw: first, second = [users, heads, size_of(between(1, 4)), size], [users, heads, size_of(between(1, 3)), size]
    call: >
      keys(first, of), keys(first, of), attended(first, of), keys(second, of), keys(second, of), attended(second, of), joint_strategy="rear",
      program_config=chunks(any_chunk, any_chunk), compute_kernel_config=compute_kernel_config
  # In latent attention, the values are the first columns of the keys.
  - op: ttnn.transformer.flash_mla_prefill
    draw: length = 32 * between(1, 6)
    call: >
      tensor([users, heads, length, size + 32], of, ttnn.TILE_LAYOUT, values=[-1, 1]), attended([users, 1, length, size + 32], of), size,
      is_causal=True, program_config=maybe(chunks(32, 32)), compute_kernel_config=compute_kernel_config
  - op: [ttnn.transformer.chunked_scaled_dot_product_attention, ttnn.transformer.chunked_flash_mla_prefill]
    draw: |
      chunk, page, count = pick(32, 64), pick(32, 64), between(1, 2)
      start, pages = chunk * between(0, 2), 8
  - op: ttnn.transformer.chunked_scaled_dot_product_attention
    draw: cache, is_given = [users * pages, kv_heads, page, size], pick(True, False)
    call: >
      keys([users, heads, chunk * count, size], of), keys(cache, of), attended(cache, of), page_table(users, pages), start if is_given else omit,
      chunk_start_idx_tensor=omit if is_given else tensor([1], ttnn.int32, ttnn.ROW_MAJOR_LAYOUT, data=[start]),
      program_config=chunks(chunk, chunk), compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.chunked_flash_mla_prefill
    call: >
      tensor([users, heads, chunk * count, size + 32], of, ttnn.TILE_LAYOUT, values=[-1, 1]), attended([users * pages, 1, page, size + 32], of), size,
      page_table(users, pages), start, program_config=chunks(chunk, chunk), compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.*_attention_decode
    draw: |
      chunk, page, heads = any_chunk, pick(32, 64), kv_heads * pick(4, 8, 1, 16)
      length = 128 * between(1, 3)
      pages, is_latent = length // page, op in [ttnn.transformer.flash_multi_latent_attention_decode,
                                                ttnn.transformer.paged_flash_multi_latent_attention_decode]
      scheme = pick(ttnn.DRAM_MEMORY_CONFIG, a_core_each(users))
      query = placed([1, users, heads, size + 32 * is_latent], ttnn.bfloat16, ttnn.TILE_LAYOUT, scheme, [-1, 1] if is_latent else [-2, 2])
  - op: ttnn.transformer.scaled_dot_product_attention_decode
    draw: cache, how = [users, kv_heads, length, size], pick("list", "tensor", "mask")
    call: >
      query, keys(cache, of), attended(cache, of), is_causal=how != "mask",
      attn_mask=score_mask([users, 1, heads, length]) if how == "mask" else omit,
      cur_pos=[between(0, length - 1) for i in range(users)] if how == "list" else omit,
      cur_pos_tensor=positions(users, length) if how == "tensor" else omit,
      sliding_window_size=omit if how == "mask" else pick(omit, omit, 64, between(2, 100)), program_config=chunks(32, chunk),
      compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.paged_scaled_dot_product_attention_decode
    draw: cache = [users * pages, kv_heads, page, size]
    call: >
      query, keys(cache, of), attended(cache, of), page_table(users, pages), cur_pos_tensor=positions(users, length),
      sliding_window_size=pick(omit, omit, 64), program_config=maybe(chunks(32, pick(chunk, 0))), compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.flash_multi_latent_attention_decode
    call: >
      query, attended([users, 1, length, size + 32], of), head_dim_v=size, cur_pos_tensor=positions(users, length),
      program_config=chunks(32, chunk), compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.paged_flash_multi_latent_attention_decode
    call: >
      query, attended([users * pages, 1, page, size + 32], of), head_dim_v=size, page_table_tensor=page_table(users, pages),
      cur_pos_tensor=positions(users, length), program_config=chunks(32, chunk), compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.sparse_sdpa
    draw: length, chosen, size = between(1, 8), pick(32, 64, 128), pick(64, 128)
    call: >
      tensor([1, 32 * pick(1, 2), length, size], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]),
      tensor([1, 1, 256, size], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]),
      tensor([1, 1, length, chosen], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 255], distinct=True), size - pick(0, 32),
      kv_format=ttnn.transformer.SparseKVFormat.BF16, k_chunk_size=pick(32, chosen), compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.sparse_sdpa_msa
    draw: length, kv_heads, size, block, of = between(1, 8), pick(1, 2), pick(64, 128), pick(32, 64), any_cache_dtype
    call: >
      tensor([1, kv_heads * pick(32, 16), length, size], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-2, 2]),
      keys([1, kv_heads, 20 * block, size], of), attended([1, kv_heads, 20 * block, size], of),
      tensor([1, kv_heads, length, 16], ttnn.uint32, ttnn.ROW_MAJOR_LAYOUT, values=[0, 19], distinct=True), block_size=block,
      enable_kv_block_cache=maybe(True), compute_kernel_config=compute_kernel_config
  - op: ttnn.transformer.attention_softmax*
    draw: |
      shape = [users, heads, 32 * pick(1, 2), 32 * any_tiles]
      mask = tiled([users, 1, 1, shape[3]], ttnn.bfloat16, [-2, 0])
    call: tiled(shape, ttnn.bfloat16, fractions), head_size=pick(4, 16), attention_mask=mask

  # Linear attention. The keys are about 1 long, and the state decays, so it stays bounded.
  - op: ttnn.transformer.*_gated_delta_rule
    draw: |
      is_chunked, users, heads, size = op == ttnn.transformer.chunk_gated_delta_rule, pick(1, 2), pick(1, 2), pick(32, 64)
      length, value_heads, width = size_of(between(1, 4)) if is_chunked else between(1, 4), heads * pick(1, 2), pick(32, 64)
    call: >
      single_floats([users, length, heads, size], [-0.25, 0.25, 0.125]), single_floats([users, length, heads, size], [-0.25, 0.25, 0.125]),
      single_floats([users, length, value_heads, width], small), single_floats([users, length, value_heads], [-0.25, 0, 0.0625]),
      single_floats([users, length, value_heads], [0.125, 0.5, 0.125]), scale=1.0, output_final_state=maybe(True),
      initial_state=maybe(single_floats([users, value_heads, size, width], [-2, 2])), chunk_size=pick(32, 64) if is_chunked else omit,
      program_config=pick(omit, ttnn.ChunkGdnMonoProgramConfig(), ttnn.ChunkGdnPhasedProgramConfig(), ttnn.ChunkGdnFusedProgramConfig())
      if is_chunked else omit
  # The triangular matrix and the inverses of its blocks must agree, so they are identities.
  - op: ttnn.transformer.gated_delta_attn_seq
    draw: |
      front = [pick(1, 2), pick(1, 2)]
      square, weak = front + [128, 128], [-0.125, 0.125, 0.125]
    call: >
      identities(square), single_floats(square, small), single_floats(square, weak), single_floats(square, weak), single_floats(square, weak),
      single_floats(square, weak), single_floats(front + [1, 1], [0.5, 1, 0.5]), ttnn.repeat(identities(front + [32, 32]), [1, 1, 4, 1]),
      initial_state=maybe(single_floats([front[0], 128, 128], [-2, 2]))

  - op: [ttnn.transformer.*_heads, ttnn.experimental.nlp_*_heads, ttnn.experimental.nlp_*_heads_decode]
    draw: |
      users, kv_heads, size, length, of = pick(1, 2, 3), pick(1, 2), any_head_size, 32 * between(1, 4), any_float_dtype
      heads = kv_heads * pick(1, 2, 4)
    tolerance: exact
  - op: ttnn.transformer.split_query_key_value_and_split_heads
    draw: is_apart = any_bool
    call: >
      tiled([users, length, (heads if is_apart else heads + 2 * kv_heads) * size], of, small),
      tiled([users, length, 2 * kv_heads * size], of, small) if is_apart else omit, num_heads=heads, num_kv_heads=kv_heads,
      transpose_key=any_bool, memory_config=maybe(any_interleaved)
  - op: ttnn.experimental.nlp_create_qkv_heads
    call: >
      tiled([users, 1, length, (heads + 2 * kv_heads) * size], of, small), num_heads=heads, num_kv_heads=kv_heads, transpose_k_heads=any_bool,
      memory_config=maybe(any_interleaved)
    reference: >
      lambda x, num_heads, num_kv_heads, transpose_k_heads, **_: [part.mT if transpose_k_heads and i == 1 else part for i, part in enumerate(
      x[:, 0].unflatten(2, (num_heads + 2 * num_kv_heads, -1)).transpose(1, 2).split([num_heads, num_kv_heads, num_kv_heads], 1))]
  - op: ttnn.experimental.nlp_create_qkv_heads_decode
    call: >
      tiled([1, 1, pick(users, 8, 32), (heads + 2 * kv_heads) * size], any_plain_float, small), num_heads=heads, num_kv_heads=kv_heads,
      memory_config=ttnn.L1_HEIGHT_SHARDED_MEMORY_CONFIG
    reference: >
      lambda x, num_heads, num_kv_heads, **_:
      x[0].unflatten(2, (num_heads + 2 * num_kv_heads, -1)).split([num_heads, num_kv_heads, num_kv_heads], 2)
  - op: [ttnn.transformer.concatenate_heads, ttnn.experimental.nlp_concat_heads]
    call: tiled([users, heads, length, size], of, small), memory_config=maybe(any_interleaved)
    reference: "lambda x, **_: x.transpose(1, 2)"
  # The result always has 32 rows, and those of absent users are not written.
  - op: ttnn.experimental.nlp_concat_heads_decode
    draw: scheme = laid("height", 32, 1, corner(8, 4), ttnn.ShardOrientation.ROW_MAJOR)
    call: placed([1, 32, heads, size], any_plain_float, ttnn.TILE_LAYOUT, scheme, small), num_heads=heads
    reference: "lambda x, **_: x"

  - op: [ttnn.experimental.rotary_embedding, ttnn.experimental.rotary_embedding_hf, ttnn.experimental.rotary_embedding_llama,
         ttnn.experimental.rotate_half]
    draw: |
      shape = [1, any_batch, 32 * between(1, 4), pick(64, 128)]
      angles = [1, 1] + shape[2:]
    tolerance: exact
  - op: ttnn.experimental.rotate_half
    call: halves(shape, [-120, 120])
    reference: "lambda x: torch.cat([-x.chunk(2, -1)[1], x.chunk(2, -1)[0]], -1)"
  - op: [ttnn.experimental.rotary_embedding, ttnn.experimental.rotary_embedding_hf]
    draw: token = maybe(between(0, shape[2] - 1)) if op == ttnn.experimental.rotary_embedding else omit
    call: >
      halves([1, 1, 32, shape[3]] if token != omit else shape, small), halves(angles, [-2, 2]), halves(angles, [-2, 2]), token,
      compute_kernel_config=compute_kernel_config
    reference: >
      lambda x, cos, sin, token=slice(None), **_: x * cos[0, 0, token] + torch.cat([-x.chunk(2, -1)[1], x.chunk(2, -1)[0]], -1) * sin[0, 0, token]
  - op: ttnn.experimental.rotary_embedding_llama
    call: >
      halves(shape, [-2, 2]), halves(angles, [-2, 2]), halves(angles, [-2, 2]), halves([1, 1, 32, 32], [-1, 1]),
      compute_kernel_config=compute_kernel_config
    reference: "lambda x, cos, sin, turn, **_: x * cos + (x.unflatten(-1, (-1, 32)) @ turn[0, 0]).flatten(-2) * sin"

  - op: [ttnn.fill_cache, ttnn.update_cache, ttnn.kv_cache.*, ttnn.experimental.paged_fill_cache, ttnn.experimental.paged_update_cache]
    draw: pages = between(1, 4)
    tolerance: exact
    writes: 0
  - op: [ttnn.fill_cache, ttnn.kv_cache.fill_cache_for_user_]
    draw: filled = between(1, pages)
    call: >
      tiled([users, heads, 32 * pages, size], of, small), tiled([1, heads, 32 * filled, size], of, small), between(0, users - 1),
      update_idx=maybe(32 * between(0, pages - filled))
    reference: >
      lambda cache, x, user, update_idx=0: cache.select_scatter(cache[user].slice_scatter(x[0], 1, update_idx, update_idx + x.shape[2]), 0, user)
  - op: [ttnn.update_cache, ttnn.kv_cache.update_cache_for_token_]
    draw: users = pick(users, 32)
    call: >
      tiled([users, kv_heads, 32 * pages, size], of, small), halves([1, kv_heads, 32, size], small), between(0, 32 * pages - 1),
      batch_offset=between(0, 32 - users), compute_kernel_config=compute_kernel_config
    reference: "lambda cache, x, at, batch_offset, **_: cache.select_scatter(x[0, :, batch_offset:][:, :len(cache)].transpose(0, 1), 2, at)"
  - op: ttnn.experimental.paged_fill_cache
    call: >
      tiled([users * pages, heads, 32, size], of, small), tiled([1, heads, 32 * between(1, pages), size], of, small), page_table(users, pages),
      batch_idx=between(0, users - 1)
    reference: >
      lambda cache, x, table, batch_idx: cache.index_copy(0, table[batch_idx, :x.shape[2] // 32], x[0].unflatten(1, (-1, 32)).transpose(0, 1))
  - op: ttnn.experimental.paged_update_cache
    call: >
      tensor([users * pages, heads, 32, size], of, ttnn.TILE_LAYOUT),
      placed([1, users, heads, size], ttnn.bfloat16, ttnn.TILE_LAYOUT, a_core_each(users), small),
      update_idxs_tensor=positions(users, 32 * pages), page_table=page_table(users, pages), compute_kernel_config=compute_kernel_config
    reference: >
      lambda cache, x, update_idxs_tensor, page_table, **_: cache.transpose(1, 2).index_put(
      (page_table.gather(1, update_idxs_tensor[:, None] // 32)[:, 0], update_idxs_tensor % 32), x[0]).transpose(1, 2)

// One llk_pack of several tiles, by a packer that may have been configured and initialised for another buffer.
#include "api_copy.h"

#if !defined(LLKFUZZ_PACK)

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A));
    drive::api_configure_copy<V>();
}

template <class V>
void init(const Args &)
{
    drive::api_init_copy<V>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_copy_tiles<V>(0, a.dst_index, a.num_tiles);
}

#else

template <class V>
void configure(const Args &a)
{
    const drive::Tile configured = drive::Tile::flat(a.configured_face_r_dim, a.configured_num_faces);
    const drive::Tile tile = TILE_OF(a, );
    // A count of faces has no grid, so an equal count stands for the tile's own.
    const bool same_faces = configured.num_faces() == tile.num_faces();
    const drive::Tile faces = same_faces ? tile : configured;
    drive::describe(drive::CB_OUT, API_OUTPUT_OF(a, tile));
    drive::describe(
        drive::CB_CONFIGURED_OUT,
        PACK_CONFIGURED_FOR(a, (drive::Tile{configured.face_r_dim, faces.num_faces_r_dim, faces.num_faces_c_dim})));
    drive::api_configure_pack<V>(drive::CB_CONFIGURED_OUT);
}

template <class V>
void init(const Args &a)
{
    llk_pack_init<PackMode::Default, V::zero_output>(drive::CB_CONFIGURED_OUT, a.num_tiles);
    llk_pack_relu_config(ReluConfig::from_packed(a.relu_threshold << 16 | a.relu_type));
    llk_pack_reconfig_l1_acc(a.l1_acc);
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_tiles<V>(a.dst_index);
}

template <class V>
void uninit(const Args &)
{
    llk_pack_reconfig_l1_acc(0);
    llk_pack_relu_config(ReluConfig::none());
}

#endif

#include "steps.h"

/* image_cache.h: the kernels that a campaign's programs need, each built once, and loaded once for each host thread
 * that runs it. It may be shared between host threads. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_IMAGE_CACHE_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_IMAGE_CACHE_H

#include "harness/debug/coverage.h"
#include "harness/program/kernels.h"

/* Past this many different kernels a campaign is refused. Each is built with asserts and without. */
enum { IMAGE_CACHE_KERNELS_MAX = 512 };

struct noc_build {
    struct kernel_recipe recipe;
    enum assert_mode mode;
    struct arena arena;
    uint32_t number;
    bool is_planned; /* some campaign has made a task of it */
};

struct noc_image_cache;
/* One host thread's loaded images. */
struct noc_images;

struct noc_image_cache *noc_image_cache_new(void);
/* It may be NULL. */
void noc_image_cache_free(struct noc_image_cache *cache);

/* The cache's build of the same recipe and mode. Takes `wanted` over. NULL if the cache is full. */
struct noc_build *noc_image_cache_find(struct noc_image_cache *cache, struct noc_build wanted);

struct noc_images *noc_image_cache_lend(struct noc_image_cache *cache);
void noc_image_cache_take_back(struct noc_image_cache *cache, struct noc_images *images);
/* The build must have an ELF file. NULL on error. */
struct kernel_image *noc_images_open(struct noc_images *images, struct noc_build *build, const struct tree *tree,
                                     struct error *error);

/* Adds every image, with what has run of it. None may be lent out. */
void noc_image_cache_add_coverage(const struct noc_image_cache *cache, struct coverage *coverage);

#endif

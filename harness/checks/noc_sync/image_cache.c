#include "harness/checks/noc_sync/image_cache.h"

#include <pthread.h>

#include "harness/checks/noc_sync/task.h"

enum { BUILDS_MAX = 2 * IMAGE_CACHE_KERNELS_MAX };

struct noc_images {
    struct kernel_image *by_number[BUILDS_MAX]; /* NULL until needed */
};

struct noc_image_cache {
    pthread_mutex_t lock; /* guards the rest */
    struct {
        const char *key;
        struct noc_build *value;
    } * builds; /* in order of number */
    struct noc_images **idle;
};

struct noc_image_cache *noc_image_cache_new(void)
{
    struct noc_image_cache *cache = memory_new(1, sizeof *cache);
    pthread_mutex_init(&cache->lock, NULL);
    return cache;
}

void noc_image_cache_free(struct noc_image_cache *cache)
{
    if (cache == NULL) {
        return;
    }
    for (size_t i = 0; i < arrlenu(cache->idle); i++) {
        for (size_t number = 0; number < shlenu(cache->builds); number++) {
            kernel_image_free(cache->idle[i]->by_number[number]);
        }
        free(cache->idle[i]);
    }
    for (size_t i = 0; i < shlenu(cache->builds); i++) {
        compile_job_free(&cache->builds[i].value->recipe.job);
        arena_free(&cache->builds[i].value->arena);
        free(cache->builds[i].value);
    }
    arrfree(cache->idle);
    shfree(cache->builds);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

struct noc_build *noc_image_cache_find(struct noc_image_cache *cache, struct noc_build wanted)
{
    const char *key = arena_format(&wanted.arena, "%d%s", wanted.mode, wanted.recipe.key);
    pthread_mutex_lock(&cache->lock);
    struct noc_build *build = shget(cache->builds, key);
    if (build == NULL && shlenu(cache->builds) < BUILDS_MAX) {
        build = memory_new(1, sizeof *build);
        *build = wanted;
        build->number = (uint32_t)shlenu(cache->builds);
        shput(cache->builds, key, build);
    } else {
        arena_free(&wanted.arena);
    }
    pthread_mutex_unlock(&cache->lock);
    return build;
}

struct noc_images *noc_image_cache_lend(struct noc_image_cache *cache)
{
    pthread_mutex_lock(&cache->lock);
    struct noc_images *images = arrlenu(cache->idle) > 0 ? arrpop(cache->idle) : memory_new(1, sizeof *images);
    pthread_mutex_unlock(&cache->lock);
    return images;
}

void noc_image_cache_take_back(struct noc_image_cache *cache, struct noc_images *images)
{
    pthread_mutex_lock(&cache->lock);
    arrput(cache->idle, images);
    pthread_mutex_unlock(&cache->lock);
}

struct kernel_image *noc_images_open(struct noc_images *images, struct noc_build *build, const struct tree *tree,
                                     struct error *error)
{
    struct kernel_image **image = &images->by_number[build->number];
    return *image = *image != NULL ? *image : kernel_image_open(&build->recipe, tree, error);
}

void noc_image_cache_add_coverage(const struct noc_image_cache *cache, struct coverage *coverage)
{
    for (size_t i = 0; i < arrlenu(cache->idle); i++) {
        for (size_t number = 0; number < shlenu(cache->builds); number++) {
            const struct kernel_image *image = cache->idle[i]->by_number[number];
            if (image != NULL) {
                noc_add_coverage(coverage, image, cache->builds[number].value->mode != ASSERTS_OFF);
            }
        }
    }
}

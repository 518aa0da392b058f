/* A journal's ends, a tensor's padding, and who wrote a byte. */
#include <string.h>

#include "base/files.h"
#include "base/unknown_flags.h"
#include "harness/capture/contents.h"
#include "harness/capture/survey.h"
#include "tests/support/suite.h"

enum { ADDRESS = 0x100000 };

static struct arena arena;

static struct text write_journal(void)
{
    const struct journal_core core = {0};
    struct journal journal;
    struct text bytes = {0};
    struct error error;
    ck_assert(journal_create(&journal, scratch_file("capture/journal", ""), &error));
    journal_add(&journal, (struct journal_record){JOURNAL_WRITE, {0, ADDRESS, 4}}, "abcd");
    journal_add(&journal, (struct journal_record){JOURNAL_LAUNCH, {.size = sizeof core}}, &core);
    journal_add(&journal, (struct journal_record){JOURNAL_READ, {0, ADDRESS, 4}}, "\1\0\0\0abcd");
    ck_assert(journal_finish(&journal, NULL, &error));
    journal_close(&journal);
    ck_assert(file_read(scratch_path("capture/journal"), SIZE_MAX, &bytes, &error));
    return bytes;
}

static bool survey_of(const struct text *bytes, size_t size, struct survey *survey)
{
    struct error error;
    ck_assert(file_write(scratch_path("capture/journal"), bytes->bytes, size, &error));
    return survey_take(survey, scratch_path("capture"), CHIP_WORMHOLE, UINT32_MAX, &arena, &error);
}

START_TEST(a_journal_is_cut_at_every_byte_but_its_last)
{
    struct text bytes = write_journal();
    struct survey survey;
    for (size_t size = 0; size <= bytes.size; size++) {
        ck_assert(survey_of(&bytes, size, &survey));
        ck_assert_int_eq(survey.is_cut, size < bytes.size);
    }
    ck_assert_uint_eq(survey.launches, 1);
    text_free(&bytes);
}
END_TEST

START_TEST(no_changed_byte_leaves_a_journal_whole)
{
    struct text bytes = write_journal();
    struct survey survey;
    for (size_t at = 0; at < bytes.size; at++) {
        bytes.bytes[at] ^= 1;
        ck_assert_msg(!survey_of(&bytes, bytes.size, &survey) || survey.is_cut, "byte %zu", at);
        bytes.bytes[at] ^= 1;
    }
    text_free(&bytes);
}
END_TEST

/* The bytes that are elements, by hand. A block format has 64 exponents in a tile, each for a row of a face. */
static const struct {
    const char *tensor;
    uint32_t page_bytes, page_stride, pages, element_bytes;
} tensors[] = {
    {"'dtype':'bfloat16','tiled':true,'shape':[2,33,40]", 2048, 2048, 8, 2 * 33 * 40 * 2},
    {"'dtype':'float32','tiled':true,'shape':[5]", 4096, 4096, 1, 5 * 4},
    {"'dtype':'bfloat8_b','tiled':true,'shape':[3,17]", 1088, 1088, 1, 3 * 17 + 3 * 2},
    {"'dtype':'bfloat16','shape':[3,50]", 100, 128, 3, 3 * 100},
    {"'dtype':'uint32','shape':[3,10]", 32, 32, 6, 3 * 40},
    /* More pages than the shape needs: which are padding is not known. */
    {"'dtype':'bfloat16','tiled':true,'shape':[1,1]", 2048, 2048, 2, 2 * 2048},
};

START_TEST(padding_is_what_lies_between_pages_and_outside_the_shape)
{
    const uint32_t size = tensors[_i].pages * tensors[_i].page_stride;
    struct contents contents = {{noc_grid(CHIP_WORMHOLE), .is_current = true}};
    char *note = arena_format(
        &arena, "{'buffer':{'address':%d,'bank_bytes':%u,'page_bytes':%u,'page_stride':%u,'runs':[[0,0,0,0,%u,1]],%s}}",
        ADDRESS, size, tensors[_i].page_bytes, tensors[_i].page_stride, tensors[_i].pages, tensors[_i].tensor);
    for (char *quote = note; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    ck_assert(host_take_note(&contents.host, note, strlen(note)));
    const struct contents_read *read = contents_read(&contents, (struct noc_span){0, ADDRESS, size});
    uint32_t count = 0;
    for (uint32_t i = 0; i < size; i++) {
        count += !read->padding[i];
    }
    ck_assert_uint_eq(count, tensors[_i].element_bytes);
    if (_i == 0) {
        const struct host_buffer *buffer = host_buffer_at(&contents.host, 0, ADDRESS);
        ck_assert_str_eq(buffer_name_element(buffer, (struct buffer_place){5, 2 * (512 + 16 + 3), true}, &arena),
                         "[1, 17, 35]");
        ck_assert_ptr_null(buffer_name_element(buffer, (struct buffer_place){5, 2 * 8, true}, &arena));
    }
    contents_free(&contents);
}
END_TEST

START_TEST(each_byte_has_its_last_writer)
{
    struct contents contents = {{noc_grid(CHIP_WORMHOLE)}};
    const uint8_t zeros[600] = {0};
    contents_write(&contents, (struct noc_span){0, ADDRESS + 1, sizeof zeros}, zeros);
    writers_note(&contents.writers, (struct noc_span){0, ADDRESS + 300, 2},
                 writers_add(&contents.writers, (struct writer){7}));
    const struct contents_read *read = contents_read(&contents, (struct noc_span){0, ADDRESS, 700});
    for (uint32_t i = 0; i < 700; i++) {
        const bool is_written = i >= 1 && i <= sizeof zeros;
        ck_assert_uint_eq(read->writers[i], i / 2 == 150 ? WRITER_FIRST_KERNEL
                                            : is_written ? WRITER_HOST
                                                         : WRITER_NOBODY);
        ck_assert_uint_eq(read->unknown_flags[i], is_written ? 0 : UNKNOWN_UNWRITTEN);
    }
    ck_assert_uint_eq(read->launch, 7);
    contents_free(&contents);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_journal_is_cut_at_every_byte_but_its_last);
    tcase_add_test(tests, no_changed_byte_leaves_a_journal_whole);
    tcase_add_loop_test(tests, padding_is_what_lies_between_pages_and_outside_the_shape, 0, COUNT_OF(tensors));
    tcase_add_test(tests, each_byte_has_its_last_writer);
}

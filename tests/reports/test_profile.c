/* Reading the profiler's files, and what is made of them. */
#include "base/files.h"
#include "reports/profile/cells.h"
#include "reports/profile/forms.h"
#include "reports/profile/read.h"
#include "tests/support/command.h"
#include "tests/support/sample_report.h"

#define CHIP "ARCH: wormhole_b0, CHIP_FREQ[MHz]: 1000, Max Compute Cores: 64\n"
#define FIRST "PCIe slot, core_x, core_y, RISC processor type, timer_id, time[cycles since reset], "
#define TODAY "data, run host ID, trace id, trace id counter, zone name, type, source line, source file, meta data"
#define HEAD CHIP FIRST TODAY "\n"
#define ROW(time, name, kind) "0,1,2,BRISC,9," #time ",0,1,,," name ",ZONE_" #kind ",10,k.cpp,\n"

/* Three zones, of 311, 277 and 293 cycles. */
static const unsigned long times[] = {70000000001500, 70000000001811, 70000000001900,
                                      70000000002177, 70000000002300, 70000000002593};
#define STATISTICS "Z,k.cpp,10,0,1,2,BRISC,3,881,277,293,311\n"

/* Lives until the test ends. NULL, with `error`, if the file is refused. */
static struct profile *read_bytes(const char *bytes, size_t size, struct error *error)
{
    static struct profile profile;
    profile_free(&profile);
    profile = (struct profile){0};
    ck_assert(file_write(scratch_path("log.csv"), bytes, size, error));
    if (!profile_read(scratch_path("log.csv"), &profile, error)) {
        return NULL;
    }
    profile_analyse(&profile);
    return &profile;
}

static struct profile *read_log(const char *log)
{
    struct error error = {0};
    struct profile *profile = read_bytes(log, strlen(log), &error);
    ck_assert_msg(profile, "%s: %s", error.place, error.cause);
    return profile;
}

/* Valid until the next call. */
static const char *form_of(const struct profile *profile, void (*format)(const struct profile *, struct text *))
{
    static struct text text;
    text_clear(&text);
    format(profile, &text);
    return text_string(&text);
}

static const char *statistics_of(const struct profile *profile)
{
    return strchr(form_of(profile, profile_format_statistics), '\n') + 1;
}

static const struct layout {
    const char *head, *before_time, *before_kind, *kinds[2], *after_kind;
} layouts[] = {
    {"ARCH: grayskull, CHIP_FREQ[MHz]: 1000\n" FIRST
     "stat value, Run ID, zone name, zone phase, source line, source file\n",
     "0,1,2,BRISC ,9  ,",
     ",0,0,Z    ,",
     {"begin", "end  "},
     ",10 ,k.cpp\n"},
    {CHIP FIRST "stat value, run ID, run host ID,  zone name, zone phase, source line, source file\n",
     "0,1,2,BRISC,9,",
     ",0,0,4,Z,",
     {"begin", "end"},
     ",10,k.cpp\n"},
    {CHIP FIRST "data, run ID, run host ID,  zone name, type, source line, source file\n",
     "0,1,2,BRISC,9,",
     ",0,0,4,Z,",
     {"ZONE_START", "ZONE_END"},
     ",10,k.cpp\n"},
    {CHIP FIRST "data, run ID, run host ID,  zone name, type, source line, source file, meta data\n",
     "0,1,2,BRISC,9,",
     ",0,0,4,Z,",
     {"ZONE_START", "ZONE_END"},
     ",10,k.cpp,\n"},
    {CHIP FIRST "data, run host ID,  zone name, type, source line, source file, meta data\n",
     "0,1,2,BRISC,9,",
     ",0,4,Z,",
     {"ZONE_START", "ZONE_END"},
     ",10,k.cpp,{\"a\":1;\"b\":2}\n"},
    {HEAD, "0,1,2,BRISC,9,", ",0,4,,,Z,", {"ZONE_START", "ZONE_END"}, ",10,k.cpp,\n"},
    {CHIP FIRST TODAY ", logical_x, logical_y\n",
     "0,1,2,BRISC,9,",
     ",0,4,-1,-1,Z,",
     {"ZONE_START", "ZONE_END"},
     ",10,k.cpp,,0,1\n"},
    /* As spreadsheets save them. */
    {"\xEF\xBB\xBF\"ARCH: wormhole_b0\";\" CHIP_FREQ[MHz]: 1000\";;;\r\n;;;;\r\n\"PCIe slot\";\" core_x\";\" core_y\";"
     "\" RISC processor type\";\" time[cycles since reset]\";\" zone name\";\" type\";\" source line\";\" source "
     "file\"\r\n",
     "0;1;2;\"BRISC\"; \"",
     "\" ;\" Z \";",
     {"\"ZONE_START\"", "\"ZONE_END\""},
     ";10;\"k.cpp\"\r\n;;;;\r\n\r\n"},
    {"sep=\t\rARCH: wormhole_b0\tCHIP_FREQ[MHz]: 1000\rcore_y\tcore_x\tPCIe slot\ttime[cycles since reset]\t"
     "RISC processor type\tzone name\ttype\tsource file\tsource line\r",
     "2\t1\t0\t",
     ".00\tBRISC\tZ\t",
     {"ZONE_START", "ZONE_END"},
     "\tk.cpp\t10\r"},
};

static void write_layout(const struct layout *layout, bool backwards, struct text *log)
{
    text_add(log, "%s", layout->head);
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        size_t at = backwards ? COUNT_OF(times) - 1 - i : i;
        text_add(log, "%s%lu%s%s%s", layout->before_time, times[at], layout->before_kind, layout->kinds[at % 2],
                 layout->after_kind);
    }
}

START_TEST(every_layout_gives_the_same_result_in_any_order_of_rows)
{
    struct text log = {0};
    write_layout(&layouts[_i / 2], _i % 2, &log);
    const struct profile *profile = read_log(log.bytes);
    ck_assert_str_eq(statistics_of(profile), STATISTICS);
    ck_assert(profile->megahertz == 1000 && !profile->warnings && !profile->modelled);
    text_free(&log);
}
END_TEST

START_TEST(utf16_and_joined_files_are_read)
{
    struct text log = {0}, wide = {0};
    struct error error = {0};
    write_layout(&layouts[0], false, &log);
    write_layout(&layouts[5], false, &log);
    text_add_bytes(&wide, "\xFF\xFE", 2);
    for (size_t i = 0; i < log.size; i++) {
        text_add_bytes(&wide, (const char[]){log.bytes[i], 0}, 2);
    }
    const struct profile *profile = read_bytes(wide.bytes, wide.size, &error);
    ck_assert_msg(profile, "%s", error.cause);
    ck_assert_str_eq(statistics_of(profile), "Z,k.cpp,10,0,1,2,BRISC,6,1762,277,293,311\n");
    text_free(&log);
    text_free(&wide);
}
END_TEST

static const struct {
    const char *cell;
    char separator;
    enum cell_number kind;
    uint64_t value;
} numbers[] = {
    {"70,000,000,001,500", ',', CELL_WHOLE, 70000000001500},
    {"70.000.000.001.500", ';', CELL_WHOLE, 70000000001500},
    {"70.000.000.001.500", ',', CELL_WHOLE, 70000000001500},
    {"1\xC2\xA0"
     "500,00",
     ';', CELL_WHOLE, 1500},
    {"1500.000", ',', CELL_WHOLE, 1500},
    {"7.0000000001511E+13", ',', CELL_WHOLE, 70000000001511},
    {"1.501E+03", ';', CELL_WHOLE, 1501},
    {"7E+13", ',', CELL_ROUNDED},
    {"1,12337E+13", ';', CELL_ROUNDED},
    {"1.5", ',', CELL_NOT_A_NUMBER},
    {"-1", ',', CELL_NOT_A_NUMBER},
    {"", ',', CELL_NOT_A_NUMBER},
    {"18446744073709551616", ',', CELL_NOT_A_NUMBER},
};

START_TEST(a_number_is_whole_only_if_every_digit_is_there)
{
    uint64_t value = 0;
    ck_assert_int_eq(cell_number(numbers[_i].cell, numbers[_i].separator, &value), numbers[_i].kind);
    ck_assert(numbers[_i].kind != CELL_WHOLE || value == numbers[_i].value);
}
END_TEST

static const char *const refusals[][3] = {
    {HEAD ROW(1.12337E+13, "Z", START), "log.csv:3", "was rounded"},
    {HEAD ROW(11233700000000, "Z", START) ROW(11233700000000, "Z", END), "log.csv", "were rounded"},
    {HEAD ROW(5, "Z", START) "0,1,2,BRISC,9,7", "log.csv:4", "not a kind of marker"},
    {HEAD ROW(soon, "Z", START), "log.csv:3", "'soon' in column 'time"},
    {CHIP FIRST "zone name\n", "log.csv:2", "no column 'type'"},
    {"a,b\n1,2\n", "log.csv", "names the profiler's columns"},
    {"", "log.csv", "names the profiler's columns"},
};

START_TEST(a_bad_file_is_refused_with_its_place_and_cause)
{
    struct error error = {0};
    ck_assert_ptr_null(read_bytes(refusals[_i][0], strlen(refusals[_i][0]), &error));
    ck_assert(text_ends_with(error.place, refusals[_i][1]));
    ck_assert_holds(error.cause, refusals[_i][2]);
}
END_TEST

START_TEST(small_round_times_are_not_taken_for_rounded_ones)
{
    ck_assert_holds(statistics_of(read_log(HEAD ROW(1000, "Z", START) ROW(2000, "Z", END))), ",1,1000,1000,1000,1000");
}
END_TEST

START_TEST(zones_nest_and_recur_and_an_unpaired_one_is_flagged)
{
    const struct profile *profile =
        read_log(HEAD ROW(1, "lost", END) ROW(10, "Z", START) ROW(20, "Z", START) ROW(23, "Z", END)
                     ROW(30, "open", START) ROW(50, "Z", END) "0,1,2,BRISC,9,60,0,2,,,open,ZONE_END,10,k.cpp,\n"
                                                              "0,1,2,BRISC,9,60,77,2,,,sum,ZONE_TOTAL,10,k.cpp,\n");
    ck_assert_str_eq(statistics_of(profile),
                     "Z,k.cpp,10,0,1,2,BRISC,2,43,3,21.5,40\nsum,k.cpp,10,0,1,2,BRISC,1,77,77,77,77\n");
    ck_assert_uint_eq(arrlenu(profile->warnings), 1);
    ck_assert_holds(profile->warnings[0], "3 unpaired markers");
    ck_assert_uint_eq(profile->lanes[0].rows, 2);
}
END_TEST

/* Two launches that share a run's number, with 124 or 125 zones each. */
START_TEST(a_buffer_is_full_at_125_zones_in_one_launch)
{
    struct text log = {0};
    text_add(&log, HEAD);
    for (int launch = 0, time = 0; launch < 2; launch++) {
        for (int marker = -1; marker <= 2 * _i; marker++) {
            text_add(&log, "0,1,2,BRISC,9,%d,0,0,,,%s,ZONE_%s,10,k.cpp,\n", ++time,
                     marker < 0 || marker == 2 * _i ? "BRISC-FW" : "MY-KERNEL",
                     marker < 0 || (marker % 2 == 0 && marker < 2 * _i) ? "START" : "END");
        }
    }
    const struct profile *profile = read_log(log.bytes);
    ck_assert_uint_eq(arrlenu(profile->warnings), _i == 125);
    ck_assert(_i < 125 || strstr(profile->warnings[0], "full in 2 launches"));
    text_free(&log);
}
END_TEST

START_TEST(a_cards_unquoted_names_are_read_whole)
{
    const struct profile *profile = read_log(HEAD ROW(1, "\"a\" b,c", START) ROW(4, "\"a\" b,c", END));
    ck_assert_str_eq(statistics_of(profile), "\"\"\"a\"\" b,c\",k.cpp,10,0,1,2,BRISC,1,3,3,3,3\n");
}
END_TEST

START_TEST(a_zones_name_and_file_stay_text_in_every_form)
{
    struct profile made = {.arch = "wormhole_b0", .megahertz = 1000, .modelled = true};
    struct profile_marker marker = {.lane = profile_lane(&made, (struct profile_lane){0, 1, 1, "BRISC"}),
                                    .zone =
                                        profile_zone(&made, (struct profile_zone){HOSTILE_TEXT, "@a,\"b\".cpp", 3})};
    profile_add_marker(&made, marker);
    marker.kind = MARKER_END;
    marker.time = 1500;
    profile_add_marker(&made, marker);
    profile_analyse(&made);
    ck_assert_holds(statistics_of(&made), "\"'=1+1, \"\"a\"\" 'b' </script>");
    ck_assert_holds(statistics_of(&made), ",\"'@a,\"\"b\"\".cpp\",3,");
    ck_assert_ptr_null(strstr(form_of(&made, profile_format_page), "<script>alert"));
    json_t *trace = json_loads(form_of(&made, profile_format_trace), 0, NULL);
    json_t *events = json_object_get(trace, "traceEvents"), *last = json_array_get(events, json_array_size(events) - 1);
    ck_assert_str_eq(json_field(last, "name"), HOSTILE_TEXT);
    ck_assert(json_real_value(json_object_get(last, "dur")) == 1.5);
    json_decref(trace);

    const struct profile *read = read_log(form_of(&made, profile_format_log));
    ck_assert_mem_eq(read->zones[0].name, HOSTILE_TEXT, strlen(HOSTILE_TEXT) - 1);
    ck_assert_str_eq(read->zones[0].file, "@a,\"b\".cpp");
    ck_assert(read->modelled);
    profile_free(&made);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, every_layout_gives_the_same_result_in_any_order_of_rows, 0, 2 * COUNT_OF(layouts));
    tcase_add_test(tests, utf16_and_joined_files_are_read);
    tcase_add_loop_test(tests, a_number_is_whole_only_if_every_digit_is_there, 0, COUNT_OF(numbers));
    tcase_add_loop_test(tests, a_bad_file_is_refused_with_its_place_and_cause, 0, COUNT_OF(refusals));
    tcase_add_test(tests, small_round_times_are_not_taken_for_rounded_ones);
    tcase_add_test(tests, zones_nest_and_recur_and_an_unpaired_one_is_flagged);
    tcase_add_loop_test(tests, a_buffer_is_full_at_125_zones_in_one_launch, 124, 126);
    tcase_add_test(tests, a_cards_unquoted_names_are_read_whole);
    tcase_add_test(tests, a_zones_name_and_file_stay_text_in_every_form);
}

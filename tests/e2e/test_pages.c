/* report.html and the timeline, in headless Chromium with no network. A probe is a script that is added to a copy of
 * the page, acts as a user would, and says what is then shown. */
#include "base/files.h"
#include "base/memory.h"
#include "reports/folder.h"
#include "tests/support/command.h"
#include "tests/support/sample_report.h"

static struct arena arena;

static const char watch[] = "<script>const said = [], say = (...words) => said.push(words.join(' '));"
                            "const all = (selector) => [...document.querySelectorAll(selector)];"
                            "const shown = (selector) => all(selector).filter((each) => each.checkVisibility());"
                            "const enter = (box, value) => {"
                            "    box.value = value; box.dispatchEvent(new Event('input', {bubbles: true})); };"
                            "alert = () => say('injected');"
                            "addEventListener('error', (event) => say('error', event.message));"
                            "addEventListener('securitypolicyviolation', () => say('loads something'));</script>";

static const char *browser_program;

/* What the probe said, joined by semicolons. */
static const char *probe(const char *folder, const char *name, const char *script)
{
    struct text page = {0};
    struct error error;
    ck_assert(file_read(arena_format(&arena, "%s/%s", folder, name), SIZE_MAX, &page, &error));
    const char *body = strstr(page.bytes, "<body>") + strlen("<body>");
    const char *copy = scratch_file(
        "probed.html", arena_format(&arena,
                                    "%.*s%s%s<script>%s</script>"
                                    "<script>document.documentElement.textContent = `[[${said.join('; ')}]]`</script>",
                                    (int)(body - page.bytes), page.bytes, watch, body, script));
    text_free(&page);
    setenv("HOME", scratch_path("browser"), 1);
    /* The sandbox does not start for root or in a container, and the page is our own. */
    const struct command browser =
        PROGRAM(NULL, browser_program, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=1280,900",
                arena_format(&arena, "--user-data-dir=%s", scratch_path("browser")), "--dump-dom", copy);
    ck_assert_status(browser, 0);
    ck_assert_holds(browser.output, ">[[");
    const char *said = strstr(browser.output, ">[[") + 3;
    return arena_format(&arena, "%.*s", (int)(strstr(said, "]]<") - said), said);
}

START_TEST(the_report_filters_its_findings_and_keeps_users_text)
{
    struct report report = sample_report(HOSTILE_TEXT);
    struct error error = {0};
    ck_assert(report_write_folder(&report, scratch_path("sample"), NULL, 0, &error));
    const char *said =
        probe(scratch_path("sample"), "report.html",
              "const list = () => say(...shown('.finding').map((each) => each.id), all('output')[0].value);"
              "list();"
              "enter(all('[name=state]')[0], 'waived'); list();"
              "enter(all('[name=state]')[0], ''); enter(all('#filters input')[0], 'LaTeNt wormhole'); list();"
              "location.hash = '#race'; dispatchEvent(new Event('hashchange'));"
              "say(shown('#race svg').length, 'diagram');"
              "say(all('#race summary')[0].textContent.includes(`\"a\" 'b' <\\/script><script>alert(1)`));"
              "say(all('script').length, 'scripts');");
    ck_assert_str_eq(said, "race latent known 3 of 3 shown; known 1 of 3 shown; latent 1 of 3 shown; 1 diagram; true; "
                           "3 scripts");
    report_free(&report);
}
END_TEST

static const char racy_kernel[] = "#include \"api/dataflow/dataflow_api.h\"\n"
                                  "void kernel_main() {\n"
                                  "    DeviceZoneScopedN(\"=1, \\\"a\\\" </script><script>alert(1)</script>\");\n"
                                  "    uint32_t box = get_arg_val<uint32_t>(1), ready = get_semaphore(0);\n"
                                  "    uint32_t x = get_arg_val<uint32_t>(2), y = get_arg_val<uint32_t>(3);\n"
                                  "    if (get_arg_val<uint32_t>(0) == 0) {\n"
                                  "        noc_async_write(box, get_noc_addr(x, y, box), 512);\n"
                                  "        noc_semaphore_inc(get_noc_addr(x, y, ready), 1, 1);\n"
                                  "        noc_async_full_barrier(0);\n"
                                  "        noc_async_full_barrier(1);\n"
                                  "    } else {\n"
                                  "        noc_semaphore_wait((volatile uint32_t *)ready, 1);\n"
                                  "        (void)*(volatile uint32_t *)box;\n"
                                  "    }\n"
                                  "}\n";

START_TEST(a_real_race_shows_as_a_diagram_an_audit_row_and_on_the_timeline)
{
    scratch_file("=<b>racy,.cpp", racy_kernel);
    const char *path = scratch_file("<script>alert(2).yaml",
                                    "llkfuzz: 1\narch: wormhole\n"
                                    "buffers: [{name: box, memory: l1, cores: {x: 0..1, y: 0}, size: 512}]\n"
                                    "semaphores: [{name: ready, cores: {x: 0..1, y: 0}}]\n"
                                    "kernels:\n"
                                    "  - source: '=<b>racy,.cpp'\n    processor: brisc\n    cores: {x: 0..1, y: 0}\n"
                                    "    args: [x, addr(box), noc_x(1), noc_y(0)]\n");
    const struct command audit = LLKFUZZ("audit", "noc-sync", path), run = LLKFUZZ("run", "--profile", path);
    ck_assert_status(audit, 1);
    ck_assert_status(run, 1);
    ck_assert_str_eq(
        probe(audit.folder, "report.html",
              "const svg = shown('.finding svg')[0], edge = svg.getBoundingClientRect().right;"
              "say(svg.querySelectorAll('.party').length > 1, svg.querySelectorAll('.fault').length > 0,"
              "    [...svg.querySelectorAll('text')].every((t) => t.getBoundingClientRect().right <= edge));"
              "all('details').forEach((each) => (each.open = true));"
              "say(...shown('.searchable .verdict').map((each) => each.textContent));"
              "enter(all('.searchable')[0].previousSibling, 'no such row');"
              "say(shown('.searchable .verdict').length, 'rows');"
              "say(document.documentElement.scrollWidth <= innerWidth);"),
        "true true true; DATA-RACE; 0 rows; true");
    ck_assert_str_eq(probe(run.folder, "timeline.html",
                           "const box = canvas.getBoundingClientRect(), seen = new Set();"
                           "for (let y = 0; y < box.height; y += 9) for (let x = 0; x < box.width; x += 3) {"
                           "    const place = {clientX: box.left + x, clientY: box.top + y};"
                           "    canvas.dispatchEvent(new MouseEvent('mousemove', place));"
                           "    seen.add(all('#pointed')[0].textContent); }"
                           "say(...['wait:', 'transfer:', 'fault:', 'zone: =1, \"a\" <\\/script><script>'].map("
                           "    (start) => [...seen].some((text) => text.startsWith(start))));"
                           "const before = canvas.toDataURL();"
                           "all('#in')[0].click(); say(canvas.toDataURL() === before);"
                           "all('#all')[0].click(); say(canvas.toDataURL() === before);"),
                     "true true true true; false; true");
}
END_TEST

/* Ubuntu has Chromium only as a snap, which cannot read the scratch folder. */
void tests_add(TCase *tests)
{
    browser_program = file_exists("/usr/bin/chromium") ? "/usr/bin/chromium" : "/usr/bin/google-chrome";
    if (!file_exists(browser_program)) {
        suite_skip("there is neither chromium nor google-chrome in /usr/bin");
    }
    tcase_add_test(tests, the_report_filters_its_findings_and_keeps_users_text);
    tcase_add_test(tests, a_real_race_shows_as_a_diagram_an_audit_row_and_on_the_timeline);
}

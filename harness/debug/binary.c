#include "harness/debug/binary.h"

#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "harness/debug/debug_index.h"

#define ROM_BYTES_MAX (64U << 20)
#define REMEDY "If the file is in llkfuzz's cache, delete it and it will be built again."

struct binary {
    Elf *elf;
    struct image image;
    uint32_t code_base, code_bytes;
    const char *tree_root;
    const char *kernel_folder;                                         /* NULL unless set */
    const char *(*find_source)(const void *context, const char *file); /* likewise */
    const void *source_context;
    bool indexed;
    struct debug_index index;
    struct arena arena;
};

/* What the segments that lie in one of the guest's memories add up to. */
struct region {
    uint32_t base, limit_bytes;
    uint32_t filled_bytes, size_bytes;
    uint8_t *bytes;
};

static bool region_holds(const struct region *region, const GElf_Phdr *segment)
{
    return segment->p_memsz <= region->limit_bytes &&
           segment->p_vaddr - region->base <= region->limit_bytes - segment->p_memsz;
}

static void raise_to(uint32_t *value, uint64_t least)
{
    *value = *value > least ? *value : (uint32_t)least;
}

static bool is_loaded(const GElf_Phdr *segment)
{
    return segment->p_type == PT_LOAD && segment->p_memsz > 0;
}

/* NULL unless this is a linked RISC-V program, of 32 or 64 bits. */
static const GElf_Phdr *read_segments(struct binary *binary, GElf_Ehdr *header, size_t *count)
{
    if (!gelf_getehdr(binary->elf, header) || header->e_machine != EM_RISCV || header->e_type != ET_EXEC ||
        elf_getphdrnum(binary->elf, count) != 0 || *count == 0) {
        return NULL;
    }
    GElf_Phdr *segments = arena_new(&binary->arena, *count, sizeof *segments);
    for (size_t i = 0; i < *count; i++) {
        if (!gelf_getphdr(binary->elf, (int)i, &segments[i])) {
            return NULL;
        }
        if (segments[i].p_vaddr == (uint64_t)(int32_t)segments[i].p_vaddr) {
            segments[i].p_vaddr = (uint32_t)segments[i].p_vaddr; /* RV64's RAM is sign-extended */
        }
    }
    return segments;
}

static bool load_image(struct binary *binary, const char *path, struct error *error)
{
    GElf_Ehdr header;
    size_t count, file_bytes;
    const GElf_Phdr *segments = read_segments(binary, &header, &count);
    const char *file = elf_rawfile(binary->elf, &file_bytes);
    if (!segments || !file) {
        return error_fail(error, path, REMEDY, "this is not a linked RISC-V program");
    }
    struct region rom = {GUEST_CODE_BASE, ROM_BYTES_MAX}, ram = {GUEST_RAM_BASE, GUEST_ARGS_BASE - GUEST_RAM_BASE};
    for (const GElf_Phdr *segment = segments; segment < segments + count; segment++) {
        struct region *region = region_holds(&rom, segment) ? &rom : &ram;
        if (!is_loaded(segment)) {
            continue;
        }
        if (segment->p_filesz > segment->p_memsz ||
            (segment->p_filesz > 0 &&
             (segment->p_offset > file_bytes || segment->p_filesz > file_bytes - segment->p_offset))) {
            return error_fail(error, path, REMEDY, "the file is cut short");
        }
        if (!region_holds(region, segment)) {
            return error_fail(error, path, "Link it with llkfuzz's guest linker script.",
                              "its %" PRIu64 " bytes at 0x%08" PRIX64 " lie outside the guest's ROM and RAM",
                              segment->p_memsz, segment->p_vaddr);
        }
        const uint64_t offset = segment->p_vaddr - region->base;
        raise_to(&region->filled_bytes, offset + segment->p_filesz);
        raise_to(&region->size_bytes, offset + segment->p_memsz);
        if (region == &rom && (segment->p_flags & PF_X)) {
            raise_to(&binary->image.code_bytes, offset + segment->p_filesz);
        }
    }
    rom.bytes = arena_new(&binary->arena, rom.size_bytes, 1);
    ram.bytes = arena_new(&binary->arena, ram.filled_bytes, 1);
    for (const GElf_Phdr *segment = segments; segment < segments + count; segment++) {
        const struct region *region = region_holds(&rom, segment) ? &rom : &ram;
        if (is_loaded(segment) && segment->p_filesz > 0) {
            memcpy(region->bytes + (segment->p_vaddr - region->base), file + segment->p_offset, segment->p_filesz);
        }
    }
    binary->code_base = GUEST_CODE_BASE;
    binary->code_bytes = binary->image.code_bytes;
    binary->image.entry = (uint32_t)header.e_entry;
    binary->image.wide = header.e_ident[EI_CLASS] == ELFCLASS64;
    binary->image.rom = rom.bytes;
    binary->image.rom_bytes = rom.size_bytes;
    binary->image.data = ram.bytes;
    binary->image.data_bytes = ram.filled_bytes;
    binary->image.zeroed_bytes = ram.size_bytes - ram.filled_bytes;
    return true;
}

static bool find_code(struct binary *binary, const char *path, struct error *error)
{
    uint32_t end = 0;
    binary->code_base = UINT32_MAX;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section)) != NULL;) {
        GElf_Shdr header;
        if (gelf_getshdr(section, &header) && (header.sh_flags & SHF_EXECINSTR) && header.sh_size > 0) {
            binary->code_base = header.sh_addr < binary->code_base ? (uint32_t)header.sh_addr : binary->code_base;
            raise_to(&end, header.sh_addr + header.sh_size);
        }
    }
    binary->code_bytes = end - binary->code_base;
    return (end > 0 && end < ROM_BYTES_MAX) || error_fail(error, path, REMEDY, "this has no code that lies in L1");
}

static void start_libelf(void)
{
    elf_version(EV_CURRENT);
}

static struct binary *open_with(const char *elf_path, const char *tree_root,
                                bool (*load)(struct binary *, const char *, struct error *), struct error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_libelf);
    const int descriptor = open(elf_path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        error_set(error, elf_path, NULL, "cannot be read: %s", strerror(errno));
        return NULL;
    }
    struct binary *binary = memory_new(1, sizeof *binary);
    binary->tree_root = arena_string(&binary->arena, tree_root);
    /* Mapped, so that debug information costs nothing until it is read, and no descriptor stays open. */
    binary->elf = elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
    elf_cntl(binary->elf, ELF_C_FDREAD);
    close(descriptor);
    if (!load(binary, elf_path, error)) {
        binary_free(binary);
        return NULL;
    }
    return binary;
}

struct binary *binary_open(const char *elf_path, const char *tree_root, struct error *error)
{
    return open_with(elf_path, tree_root, load_image, error);
}

struct binary *binary_open_loaded(const char *elf_path, const char *tree_root, struct error *error)
{
    return open_with(elf_path, tree_root, find_code, error);
}

bool binary_section(struct binary *binary, const char *name, const void **bytes, size_t *size_bytes)
{
    size_t names = 0;
    elf_getshdrstrndx(binary->elf, &names);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section)) != NULL;) {
        GElf_Shdr header;
        const char *its = gelf_getshdr(section, &header) ? elf_strptr(binary->elf, names, header.sh_name) : NULL;
        const Elf_Data *data = its && strcmp(its, name) == 0 ? elf_rawdata(section, NULL) : NULL;
        if (data && data->d_buf) {
            *bytes = data->d_buf;
            *size_bytes = data->d_size;
            return true;
        }
    }
    return false;
}

void binary_free(struct binary *binary)
{
    if (binary == NULL) {
        return;
    }
    dwarf_end(binary->index.dwarf);
    debug_index_free(&binary->index);
    elf_end(binary->elf);
    arena_free(&binary->arena);
    free(binary);
}

const struct image *binary_image(const struct binary *binary)
{
    return &binary->image;
}

bool binary_symbol(struct binary *binary, const char *name, uint32_t *address, uint32_t *size_bytes)
{
    for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section)) != NULL;) {
        GElf_Shdr header;
        Elf_Data *symbols =
            gelf_getshdr(section, &header) && header.sh_type == SHT_SYMTAB ? elf_getdata(section, NULL) : NULL;
        GElf_Sym symbol;
        for (int i = 0; symbols && gelf_getsym(symbols, i, &symbol); i++) {
            const char *symbol_name = elf_strptr(binary->elf, header.sh_link, symbol.st_name);
            if (symbol.st_shndx != SHN_UNDEF && symbol_name && strcmp(symbol_name, name) == 0) {
                *address = (uint32_t)symbol.st_value;
                *size_bytes = (uint32_t)symbol.st_size;
                return true;
            }
        }
    }
    return false;
}

struct debug_index *binary_index(struct binary *binary)
{
    if (!binary->indexed) {
        Dwarf *dwarf = dwarf_begin_elf(binary->elf, DWARF_C_READ, NULL);
        debug_index_init(&binary->index, dwarf, binary->code_base, binary->code_bytes, binary->tree_root);
        binary->indexed = true;
    }
    return &binary->index;
}

size_t binary_frames(struct binary *binary, uint32_t pc, struct place *frames, size_t frames_max)
{
    struct frame found[FRAMES_MAX];
    const size_t count =
        debug_index_frames(binary_index(binary), pc, found, frames_max < FRAMES_MAX ? frames_max : FRAMES_MAX);
    for (size_t i = 0; i < count; i++) {
        frames[i] = found[i].place;
    }
    return count;
}

size_t binary_instances(struct binary *binary, uint32_t pc, const char **names, size_t names_max)
{
    struct debug_index *index = binary_index(binary);
    struct frame found[FRAMES_MAX];
    const size_t count = debug_index_frames(index, pc, found, names_max < FRAMES_MAX ? names_max : FRAMES_MAX);
    for (size_t i = 0; i < count; i++) {
        const char *name = found[i].scope != 0 ? dwarf_diename(&index->scopes[found[i].scope].die) : NULL;
        names[i] = name ? name : "";
    }
    return count;
}

/* The one `jal` to `function`, or 0 if there are none or several. */
static uint32_t only_call(const struct image *image, Dwarf_Die *function)
{
    enum { OPCODE_MASK = 0x7F, JAL = 0x6F, SIGN = 1 << 20 };
    Dwarf_Addr entry;
    uint32_t call = 0, count = 0;
    /* The linker makes every call a `jal` unless the code is larger than that can reach. */
    if (dwarf_entrypc(function, &entry) != 0 || image->code_bytes >= SIGN) {
        return 0;
    }
    for (uint32_t at = 0, word; at + sizeof word <= image->code_bytes; at += sizeof word) {
        memcpy(&word, image->rom + at, sizeof word);
        const uint32_t offset = (word & 0xFF000) | (word >> 9 & 0x800) | (word >> 20 & 0x7FE);
        if ((word & OPCODE_MASK) == JAL && GUEST_CODE_BASE + at + offset - (word >> 11 & SIGN) == entry) {
            call = GUEST_CODE_BASE + at;
            count++;
        }
    }
    return count == 1 ? call : 0;
}

size_t binary_past_frames(struct binary *binary, uint32_t pc, struct frame frames[FRAMES_MAX])
{
    struct debug_index *index = binary_index(binary);
    size_t depth = 0;
    for (size_t added; (added = debug_index_frames(index, pc, frames + depth, FRAMES_MAX - depth)) > 0;) {
        depth += added;
        const uint32_t holder = frames[depth - 1].scope;
        pc = holder != 0 ? only_call(&binary->image, &index->scopes[holder].die) : 0;
    }
    return depth;
}

void binary_set_kernel_folder(struct binary *binary, const char *folder)
{
    binary->kernel_folder = arena_string(&binary->arena, folder);
}

void binary_limit_sources(struct binary *binary, const char *(*find)(const void *context, const char *file),
                          const void *context)
{
    binary->find_source = find;
    binary->source_context = context;
}

bool binary_read_source(struct binary *binary, const char *file, struct source *source)
{
    const char *const folders[] = {binary->tree_root, data_folder(), binary->kernel_folder};
    struct error ignored;
    if (binary->find_source) {
        const char *path = binary->find_source(binary->source_context, file);
        return path && source_read(path, source, &ignored);
    }
    for (size_t i = 0; i < COUNT_OF(folders) && folders[i]; i++) {
        if (source_read(*file == '/' ? file : arena_format(&binary->arena, "%s/%s", folders[i], file), source,
                        &ignored)) {
            return true;
        }
    }
    return false;
}

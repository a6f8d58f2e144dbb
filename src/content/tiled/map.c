// Writes a .tmx file.
#include "base/file.h"
#include "content/tiled.h"
#include "content/tiled/flips.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define DECIMAL 10U
#define BASE64_BITS 6U
#define BASE64_MASK 0x3FU
#define FIRST_NONCHARACTER 0xFFFEU

typedef struct path_text {
    char text[PATH_MAX];
} path_text;

static const char* file_name_of(const char* path)
{
    const char* slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

// The real path of the folder that holds a file, ending in a slash.
static bool find_folder(const char* path, path_text* folder)
{
    path_text given = {"."};
    const size_t length = (size_t)(file_name_of(path) - path);
    if (length >= sizeof given.text) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(given.text, path, length);
    if (realpath(given.text, folder->text) == NULL) {
        return false;
    }
    const size_t end = strlen(folder->text);
    if (end > 1 && end + 1 < sizeof folder->text) {
        memcpy(folder->text + end, "/", 2);
    }
    return true;
}

static bool passes_through_link(const char* path)
{
    path_text part = {""};
    for (size_t i = 0; path[i] != '\0' && i + 1 < sizeof part.text; i++) {
        struct stat facts;
        if (path[i] == '/' && lstat(part.text, &facts) == 0 && S_ISLNK(facts.st_mode)) {
            return true;
        }
        part.text[i] = path[i];
    }
    return false;
}

// Tiled resolves ".." by spelling, so from a folder that is reached through a link only a full path is safe.
static void add_path_between(cairn_text* text, const char* from, const char* to, bool may_climb)
{
    size_t shared = 0;
    for (size_t i = 0; from[i] != '\0' && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    if (from[shared] != '\0' && !may_climb) {
        cairn_text_add(text, to);
        return;
    }
    for (size_t i = shared; from[i] != '\0'; i++) {
        cairn_text_add(text, from[i] == '/' ? "../" : "");
    }
    cairn_text_add(text, to + shared);
}

// False if the text has something that XML cannot hold.
static bool add_escaped(cairn_text* xml, const char* text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        const size_t size = cairn_utf8_decode(text, left, &character);
        const bool is_special = size == 1 && strchr("<>&\"\t\n\r", *text) != NULL;
        if (size == 0 || (character < ' ' && !is_special) || (character | 1U) == (FIRST_NONCHARACTER | 1U)) {
            return false;
        }
        if (is_special) {
            cairn_text_format(xml, "&#%u;", character);
        } else {
            cairn_text_add_bytes(xml, text, size);
        }
        text += size;
        left -= size;
    }
    return true;
}

static cairn_status add_tileset_reference(cairn_text* xml, const char* tileset_path, const char* map_path,
                                          cairn_report* report)
{
    path_text from;
    path_text to;
    const bool found_map = find_folder(map_path, &from);
    if (!found_map || !find_folder(tileset_path, &to)) {
        cairn_report_error(report, (cairn_place){.file = found_map ? tileset_path : map_path},
                           "cannot find its folder: %s", strerror(errno));
        return CAIRN_FILE_ERROR;
    }
    cairn_text source = {.allocator = xml->allocator};
    add_path_between(&source, from.text, to.text, !passes_through_link(map_path));
    cairn_text_add(&source, file_name_of(tileset_path));
    cairn_text_add(xml, " <tileset firstgid=\"1\" source=\"");
    const bool is_text = add_escaped(xml, cairn_text_string(&source));
    cairn_text_add(xml, "\"/>\n");
    xml->failed = xml->failed || source.failed;
    cairn_text_free(&source);
    return is_text ? CAIRN_OK
                   : cairn_report_error(report, (cairn_place){.file = tileset_path},
                                        "a map cannot name this file: its path is not printable UTF-8");
}

static void add_base64(cairn_text* xml, const uint8_t* bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << (uint32_t)CHAR_BIT | (at + i < size ? bytes[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            const char* digit = &digits[(group >> ((3 - i) * BASE64_BITS)) & BASE64_MASK];
            cairn_text_add_bytes(xml, at + i <= size ? digit : "=", 1);
        }
    }
}

// It is a collection of images, because Tiled does not draw an embedded sheet.
static void add_embedded_tileset(cairn_text* xml, const cairn_tiled_map* map)
{
    cairn_text_format(xml, " <tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"%d\" tileheight=\"%d\">\n",
                      map->tile_width, map->tile_height);
    for (uint32_t id = 0; id < map->picture_count; id++) {
        cairn_text_format(xml, "  <tile id=\"%u\"><image format=\"png\"><data encoding=\"base64\">", id);
        add_base64(xml, map->pictures[id].bytes, map->pictures[id].size);
        cairn_text_add(xml, "</data></image></tile>\n");
    }
    cairn_text_add(xml, " </tileset>\n");
}

// There are millions of cells, and printf would take most of the time.
static void add_cell(cairn_text* xml, uint32_t number)
{
    char digits[sizeof "4294967295,"];
    size_t start = sizeof digits;
    digits[--start] = ',';
    do {
        digits[--start] = (char)('0' + number % DECIMAL);
        number /= DECIMAL;
    } while (number > 0);
    cairn_text_add_bytes(xml, digits + start, sizeof digits - start);
}

static void add_layer(cairn_text* xml, const cairn_tiled_map* map)
{
    cairn_text_format(xml, " <layer id=\"1\" name=\"Generated\" width=\"%u\" height=\"%u\">\n", map->width,
                      map->height);
    cairn_text_add(xml, "  <data encoding=\"csv\">");
    for (int32_t y = 0; y < (int32_t)map->height; y++) {
        cairn_text_add(xml, "\n");
        for (int32_t x = 0; x < (int32_t)map->width; x++) {
            const cairn_tiled_cell cell = map->cell_at(map->context, x, y);
            add_cell(xml, (cell.id + 1) | flips_of(cell.orientation));
        }
    }
    if (!xml->failed) {
        cairn_text_truncate(xml, xml->length - 1); // The last cell has no comma.
    }
    cairn_text_add(xml, "\n</data>\n </layer>\n");
}

cairn_status cairn_tiled_map_write(cairn_allocator allocator, const cairn_tiled_map* map, const char* path,
                                   cairn_report* report)
{
    cairn_text xml = {.allocator = allocator};
    cairn_text_format(
        &xml,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%u\" "
        "height=\"%u\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"2\" "
        "nextobjectid=\"1\">\n",
        map->width, map->height, map->tile_width, map->tile_height);
    cairn_status status = CAIRN_OK;
    if (map->tileset_path != NULL) {
        status = add_tileset_reference(&xml, map->tileset_path, path, report);
    } else {
        add_embedded_tileset(&xml, map);
    }
    if (status == CAIRN_OK) {
        add_layer(&xml, map);
        cairn_text_add(&xml, "</map>\n");
        status = xml.failed ? CAIRN_OUT_OF_MEMORY : cairn_file_write(path, xml.bytes, xml.length, report);
    }
    cairn_text_free(&xml);
    return status;
}

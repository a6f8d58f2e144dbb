// Each letter is a few strokes of a pen, with spaces between them. A stroke is a row of points, each two
// digits: across, and down. Capitals reach from 1 down to 7, small letters from 3, and tails to 9.
#include "font/built_in.h"

enum {
    DEGREE_SIGN = 0xB0,
    FIRST_ACCENTED = 0xC0,
    LINE_STEPS = 11, // The height of a line.
    GAP_STEPS = 2,   // Between letters.
};

// clang-format off
static const char* const strokes[] = {
    [' '] = "", ['!'] = "0105 0707", ['"'] = "0102 2122", ['#'] = "1117 3137 0343 0545",
    ['$'] = "4212031434453606 2027", ['%'] = "0741 0111120201 3646473736", ['&'] = "4713122132330506172745",
    ['\''] = "0102", ['('] = "11030618", [')'] = "01131608", ['*'] = "2125 0244 0442", ['+'] = "2226 0444",
    [','] = "171809", ['-'] = "0535", ['.'] = "0707", ['/'] = "0831", ['0'] = "113142463717060211",
    ['1'] = "122127 1737", ['2'] = "02113142430747", ['3'] = "02113142433424 344546371706",
    ['4'] = "37310545", ['5'] = "4101043445463707", ['6'] = "31110206173746453404", ['7'] = "014117",
    ['8'] = "14030211314243341405061737464534", ['9'] = "17374642311102031444", [':'] = "0303 0707",
    [';'] = "1313 171809", ['<'] = "420446", ['='] = "0343 0545", ['>'] = "024406",
    ['?'] = "02113142432425 2727", ['@'] = "3818070211314246262444", ['A'] = "072147 1535",
    ['B'] = "0434454637070131424334", ['C'] = "4231110206173746", ['D'] = "01314246370701",
    ['E'] = "41010747 0434", ['F'] = "410107 0434", ['G'] = "42311102061737464424", ['H'] = "0107 4147 0444",
    ['I'] = "0121 1117 0727", ['J'] = "3136271706", ['K'] = "0107 410447", ['L'] = "010747",
    ['M'] = "0701356167", ['N'] = "07014741", ['O'] = "113142463717060211", ['P'] = "07013142433404",
    ['Q'] = "113142463717060211 2548", ['R'] = "07013142433404 2447", ['S'] = "423111020314344546371706",
    ['T'] = "0141 2127", ['U'] = "010617374641", ['V'] = "012741", ['W'] = "0117335761", ['X'] = "0147 0741",
    ['Y'] = "012441 2427", ['Z'] = "01410747", ['['] = "21010828", ['\\'] = "0138", [']'] = "01212808",
    ['^'] = "032143", ['_'] = "0848", ['`'] = "0112", ['a'] = "1323343717061535", ['b'] = "01072736342303",
    ['c'] = "331304061737", ['d'] = "31371706041333", ['e'] = "053534231304061737", ['f'] = "31211217 0333",
    ['g'] = "371706041333382919", ['h'] = "0107 03233437", ['i'] = "0101 0307", ['j'] = "1111 131809",
    ['k'] = "0107 330537", ['l'] = "0107", ['m'] = "0703536467 3337", ['n'] = "0703233437",
    ['o'] = "132334362717060413", ['p'] = "09032334362707", ['q'] = "39331304061737", ['r'] = "0307 041323",
    ['s'] = "3313041525362707", ['t'] = "11162737 0333", ['u'] = "0306173733", ['v'] = "032743",
    ['w'] = "0317345763", ['x'] = "0337 0733", ['y'] = "0327 43271909", ['z'] = "03330737",
    ['{'] = "21121304151728", ['|'] = "0108", ['}'] = "01121324151708", ['~'] = "05143544",
};
// clang-format on

static const char* strokes_of(uint32_t letter)
{
    static const char unaccented[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    if (letter == DEGREE_SIGN) {
        return "1122130211";
    }
    if (letter >= FIRST_ACCENTED && letter - FIRST_ACCENTED < sizeof unaccented - 1) {
        return strokes[(uint8_t)unaccented[letter - FIRST_ACCENTED]];
    }
    return strokes[letter >= ' ' && letter <= '~' ? letter : '?'];
}

// In the middle of a pixel, which keeps upright and level strokes sharp.
static cairn_vec2 point_at(const char* digits, int32_t size)
{
    const float step = (float)size / LINE_STEPS;
    return cairn_vec2_make(roundf((float)(digits[0] - '0') * step) + 0.5F,
                           roundf((float)(digits[1] - '0' + 1) * step) + 0.5F);
}

float cairn_built_in_advance(int32_t size, uint32_t letter)
{
    int32_t widest = letter == ' ' ? 1 : 0;
    for (const char* at = strokes_of(letter); *at != '\0'; at += at[2] == ' ' ? 3 : 2) {
        widest = at[0] - '0' > widest ? at[0] - '0' : widest;
    }
    return roundf((float)((widest + GAP_STEPS) * size) / LINE_STEPS);
}

static void draw_line(cairn_glyph* glyph, cairn_vec2 from, cairn_vec2 to, float half_width)
{
    const cairn_vec2 along = cairn_vec2_subtract(to, from);
    const float squared_length = cairn_max(cairn_vec2_dot(along, along), 1);
    for (int32_t y = 0; y < glyph->height; y++) {
        for (int32_t x = 0; x < glyph->width; x++) {
            const cairn_vec2 offset = {(float)(x + glyph->left) + 0.5F - from.x, (float)y + 0.5F - from.y};
            const float share = cairn_clamp(cairn_vec2_dot(offset, along) / squared_length, 0, 1);
            const float away = cairn_vec2_distance(offset, cairn_vec2_scale(along, share));
            const float coverage = cairn_clamp(half_width + 0.5F - away, 0, 1) * UINT8_MAX;
            glyph->coverage[y][x] = (uint8_t)cairn_max(glyph->coverage[y][x], coverage);
        }
    }
}

void cairn_built_in_glyph(int32_t size, uint32_t letter, cairn_glyph* glyph)
{
    if (size > CAIRN_LARGEST_GLYPH) {
        return;
    }
    const float half_width = cairn_max((float)size / LINE_STEPS * 0.4F, 0.5F);
    glyph->left = -(int32_t)half_width;
    glyph->width = (int32_t)cairn_built_in_advance(size, letter);
    glyph->height = size;
    for (const char* at = strokes_of(letter); *at != '\0'; at += at[2] == ' ' ? 3 : 2) {
        if (at[2] != ' ' && at[2] != '\0') {
            draw_line(glyph, point_at(at, size), point_at(at + 2, size), half_width);
        }
    }
}

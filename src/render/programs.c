// A program may ask for a variant of a shader by defining a word. One that calls find_placement() is given
// placement.glsl, one that calls lit_color() is given lighting.glsl, and either that or one that calls
// shroud_at() is given shroud.glsl.
#include "render/programs.h"

#include <string.h>

// From embed_shaders.cmake.
extern const char cairn_paint_vert_glsl[];
extern const char cairn_paint_frag_glsl[];
extern const char cairn_placement_glsl[];
extern const char cairn_shroud_glsl[];
extern const char cairn_lighting_glsl[];
extern const char cairn_sprite_vert_glsl[];
extern const char cairn_sprite_frag_glsl[];
extern const char cairn_outline_frag_glsl[];
extern const char cairn_shadow_vert_glsl[];
extern const char cairn_shadow_frag_glsl[];
extern const char cairn_surface_vert_glsl[];
extern const char cairn_surface_frag_glsl[];
extern const char cairn_glow_vert_glsl[];
extern const char cairn_glow_frag_glsl[];
extern const char cairn_grade_vert_glsl[];
extern const char cairn_grade_frag_glsl[];
extern const char cairn_finish_frag_glsl[];
extern const char cairn_ink_vert_glsl[];
extern const char cairn_ink_frag_glsl[];

enum {
    LOG_SIZE = 1024
};

static const struct {
    const char* name;
    const char* vertex;
    const char* fragment;
    const char* variant;
} recipes[CAIRN_PROGRAM_COUNT] = {
    [CAIRN_PROGRAM_FLOOR] = {"floor", cairn_paint_vert_glsl, cairn_paint_frag_glsl, ""},
    [CAIRN_PROGRAM_PATCH] = {"patch", cairn_paint_vert_glsl, cairn_paint_frag_glsl, "#define PATCH\n"},
    [CAIRN_PROGRAM_SHADE] = {"shade", cairn_paint_vert_glsl, cairn_paint_frag_glsl, "#define SHADE\n"},
    [CAIRN_PROGRAM_MOON_SHADOW] = {"moon shadow", cairn_shadow_vert_glsl, cairn_shadow_frag_glsl, ""},
    [CAIRN_PROGRAM_LAMP_SHADOW] = {"lamp shadow", cairn_shadow_vert_glsl, cairn_shadow_frag_glsl,
                                   "#define LAMP\n"},
    [CAIRN_PROGRAM_FIGURE] = {"figure", cairn_surface_vert_glsl, cairn_surface_frag_glsl, ""},
    [CAIRN_PROGRAM_SCREEN] = {"screen", cairn_surface_vert_glsl, cairn_surface_frag_glsl, "#define SCREEN\n"},
    [CAIRN_PROGRAM_GROUND] = {"ground", cairn_surface_vert_glsl, cairn_surface_frag_glsl, "#define GROUND\n"},
    [CAIRN_PROGRAM_PAVING] = {"paving", cairn_paint_vert_glsl, cairn_paint_frag_glsl, "#define PAVING\n"},
    [CAIRN_PROGRAM_PATTERNED_FIGURE] = {"patterned figure", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                        "#define PATTERNED\n"},
    [CAIRN_PROGRAM_PATTERNED_SCREEN] = {"patterned screen", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                        "#define PATTERNED\n#define SCREEN\n"},
    [CAIRN_PROGRAM_PATTERNED_GROUND] = {"patterned ground", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                        "#define PATTERNED\n#define GROUND\n"},
    [CAIRN_PROGRAM_TEXTURED_FIGURE] = {"textured figure", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                       "#define TEXTURED\n"},
    [CAIRN_PROGRAM_TEXTURED_SCREEN] = {"textured screen", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                       "#define TEXTURED\n#define SCREEN\n"},
    [CAIRN_PROGRAM_SKINNED_FIGURE] = {"skinned figure", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                      "#define TEXTURED\n#define SKINNED\n"},
    [CAIRN_PROGRAM_SKINNED_SCREEN] = {"skinned screen", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                      "#define TEXTURED\n#define SKINNED\n#define SCREEN\n"},
    [CAIRN_PROGRAM_SKINNED_MOON_SHADOW] = {"skinned moon shadow", cairn_shadow_vert_glsl,
                                           cairn_shadow_frag_glsl, "#define SKINNED\n"},
    [CAIRN_PROGRAM_SKINNED_LAMP_SHADOW] = {"skinned lamp shadow", cairn_shadow_vert_glsl,
                                           cairn_shadow_frag_glsl, "#define SKINNED\n#define LAMP\n"},
    [CAIRN_PROGRAM_GROUND_MAP] = {"ground map", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                  "#define GROUND\n#define MAP\n"},
    [CAIRN_PROGRAM_BROAD_FIGURE] = {"broad figure", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                    "#define PATTERNED\n#define BROAD\n"},
    [CAIRN_PROGRAM_BROAD_SCREEN] = {"broad screen", cairn_surface_vert_glsl, cairn_surface_frag_glsl,
                                    "#define PATTERNED\n#define BROAD\n#define SCREEN\n"},
    [CAIRN_PROGRAM_SPRITE] = {"sprite", cairn_sprite_vert_glsl, cairn_sprite_frag_glsl, ""},
    [CAIRN_PROGRAM_OUTLINE] = {"outline", cairn_sprite_vert_glsl, cairn_outline_frag_glsl,
                               "#define OUTLINE\n"},
    [CAIRN_PROGRAM_GLOW] = {"glow", cairn_glow_vert_glsl, cairn_glow_frag_glsl, ""},
    [CAIRN_PROGRAM_GRADE] = {"grade", cairn_grade_vert_glsl, cairn_grade_frag_glsl, ""},
    [CAIRN_PROGRAM_FINISH] = {"finish", cairn_grade_vert_glsl, cairn_finish_frag_glsl, ""},
    [CAIRN_PROGRAM_INK] = {"ink", cairn_ink_vert_glsl, cairn_ink_frag_glsl, ""},
    [CAIRN_PROGRAM_INK_BOX] = {"box", cairn_ink_vert_glsl, cairn_ink_frag_glsl, "#define BOXES\n"},
    [CAIRN_PROGRAM_INK_PICTURE] = {"picture", cairn_ink_vert_glsl, cairn_ink_frag_glsl, "#define PICTURES\n"},
};

static const char* const tier_words[] = {
    [CAIRN_TIER_FAST] = "", [CAIRN_TIER_FINE] = "#define FINE\n", [CAIRN_TIER_STUDIO] = "#define STUDIO\n"};

// Writes the driver's complaint to `log` if there is one.
static void attach_shader(GLuint program, GLenum stage, const char* source, const char* variant,
                          cairn_tier tier, char* log)
{
    const char* body = strchr(source, '\n') + 1; // #version has to come first.
    const bool is_lit = strstr(body, "lit_color(") != NULL;
    const char* const texts[] = {source,
                                 variant,
                                 tier_words[tier],
                                 strstr(body, "find_placement()") != NULL ? cairn_placement_glsl : "",
                                 is_lit || strstr(body, "shroud_at(") != NULL ? cairn_shroud_glsl : "",
                                 stage == GL_VERTEX_SHADER ? "#define PASSED out\n" : "#define PASSED in\n",
                                 is_lit ? cairn_lighting_glsl : "",
                                 "#line 2\n",
                                 body};
    const GLint lengths[] = {(GLint)(body - source), -1, -1, -1, -1, -1, -1, -1, -1};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, CAIRN_COUNT_OF(texts), texts, lengths);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

cairn_status cairn_program_build(cairn_program program, cairn_tier tier, GLuint* built, cairn_report* report)
{
    char log[LOG_SIZE] = "";
    *built = glCreateProgram();
    attach_shader(*built, GL_VERTEX_SHADER, recipes[program].vertex, recipes[program].variant, tier, log);
    attach_shader(*built, GL_FRAGMENT_SHADER, recipes[program].fragment, recipes[program].variant, tier, log);
    glLinkProgram(*built);
    GLint linked = GL_FALSE;
    glGetProgramiv(*built, GL_LINK_STATUS, &linked);
    if (linked != GL_FALSE) {
        return CAIRN_OK;
    }
    if (log[0] == '\0') {
        glGetProgramInfoLog(*built, LOG_SIZE, NULL, log);
    }
    cairn_report_add(report, CAIRN_ERROR, (cairn_place){0}, "the graphics driver refused the %s shader: %s",
                     recipes[program].name, log);
    glDeleteProgram(*built);
    *built = 0;
    return CAIRN_UNAVAILABLE;
}

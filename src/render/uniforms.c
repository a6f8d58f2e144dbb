// OpenGL ignores a value for a name that a program lacks, so one list serves every program.
#include "render/uniforms.h"

#include "render/mesh.h"
#include "render/occlusion.h"

// Seconds. The shaders' clock wraps, to stay exact as a float; each of their waves fits this a whole number
// of times, since its rate is a multiple of 0.01 radians a second.
static const double clock_period = 200.0 * 3.14159265358979323846;

// Metres. The focus reaches the shaders wrapped in the same way, so that a picture is as exact far from the
// world's origin as near it. Their waves in space fit `clock_period` too, and all else that repeats fits
// this.
static const double tiling_period = 2200.0;

static void set_float(GLuint program, const char* name, float value)
{
    glUniform1f(glGetUniformLocation(program, name), value);
}

static void set_vec2(GLuint program, const char* name, float x, float y)
{
    glUniform2f(glGetUniformLocation(program, name), x, y);
}

static void set_vec3(GLuint program, const char* name, vec3s value)
{
    glUniform3fv(glGetUniformLocation(program, name), 1, value.raw);
}

static void set_int(GLuint program, const char* name, GLint value)
{
    glUniform1i(glGetUniformLocation(program, name), value);
}

static void set_light(GLuint program, const char* name, cairn_color color, float intensity)
{
    set_vec3(program, name, glms_vec3_scale(cairn_linear_color(color), intensity));
}

static void set_wrapped(GLuint program, const char* name, cairn_vec2 point, double period)
{
    set_vec2(program, name, (float)remainder((double)point.x, period),
             (float)remainder((double)point.y, period));
}

static void set_ambience(GLuint program, const cairn_ambience* ambience)
{
    set_light(program, "moon_color", ambience->moon_color, ambience->moon_intensity);
    set_light(program, "sky_color", ambience->sky_color, ambience->sky_intensity);
    set_light(program, "fog_color", ambience->fog_color, 1);
    set_light(program, "mote_color", ambience->mote_color, 1);
    set_light(program, "memory_color", ambience->memory_color, 1);
    set_light(program, "unseen_color", ambience->unseen_color, 1);
    set_vec2(program, "fog_range", ambience->fog_start, ambience->fog_end);
    set_float(program, "mist", ambience->mist);
    set_float(program, "wind", ambience->wind);
    set_float(program, "exposure", ambience->exposure);
    set_float(program, "vignette", ambience->vignette);
    set_float(program, "cutaway", ambience->cutaway);
    set_float(program, "see_through", ambience->see_through);
    set_float(program, "unseen_depth", ambience->unseen_depth);
    set_float(program, "ground_roughness", ambience->ground_roughness);
    set_float(program, "mote_size", ambience->mote_size);
    set_float(program, "mote_glow", ambience->mote_glow);
}

static void set_mood(GLuint program, const cairn_mood* mood)
{
    const vec4s flash = cairn_display_color(mood->flash);
    glUniform4fv(glGetUniformLocation(program, "flash"), 1, flash.raw);
    set_float(program, "hurt", mood->hurt);
    set_float(program, "dread", mood->dread);
}

void cairn_uniforms_apply(const cairn_uniforms* uniforms, GLuint program)
{
    const cairn_view* view = &uniforms->view;
    glUseProgram(program);
    set_ambience(program, &view->ambience);
    set_mood(program, &uniforms->scene->mood);
    glUniformMatrix4fv(glGetUniformLocation(program, "view_transform"), 1, GL_FALSE, view->transform.raw[0]);
    glUniformMatrix4fv(glGetUniformLocation(program, "moon_transform"), 1, GL_FALSE,
                       uniforms->moon_transform.raw[0]);
    glUniform4fv(glGetUniformLocation(program, "paint_transform"), 1, uniforms->paint_transform.raw);
    glUniform4fv(glGetUniformLocation(program, "shroud_transform"), 1, uniforms->shroud_transform.raw);
    glUniform4iv(glGetUniformLocation(program, "ground_cells"), 1, uniforms->ground_cells);
    glUniform4fv(glGetUniformLocation(program, "lamp_places"), CAIRN_MAX_LAMPS, view->lamp_places[0].raw);
    glUniform4fv(glGetUniformLocation(program, "lamp_colors"), CAIRN_MAX_LAMPS, view->lamp_colors[0].raw);
    glUniform4fv(glGetUniformLocation(program, "key_lamp"), 1, view->lamp_places[0].raw);
    glUniform3fv(glGetUniformLocation(program, "key_lamp_color"), 1, view->lamp_colors[0].raw);
    set_int(program, "lamp_count", (GLint)view->lamp_count);
    set_vec3(program, "eye", view->eye);
    set_vec3(program, "moon", view->moon);
    set_wrapped(program, "wave_focus", view->focus, clock_period);
    set_wrapped(program, "tiling_focus", view->focus, tiling_period);
    set_vec2(program, "ground_corner", uniforms->ground_corner.x, uniforms->ground_corner.y);
    set_vec2(program, "lens", view->projection.m00, view->projection.m11);
    set_float(program, "focus_height", CAIRN_FOCUS_HEIGHT);
    set_float(program, "stump_height", CAIRN_STUMP_HEIGHT);
    set_float(program, "key_lamp_apart", view->key_lamp_apart);
    set_float(program, "cell_size", uniforms->cell_size);
    set_float(program, "time", (float)fmod(uniforms->scene->time, clock_period));
    set_int(program, "paint", CAIRN_UNIT_PAINT);
    set_int(program, "moon_shadows", CAIRN_UNIT_MOON_SHADOWS);
    set_int(program, "lamp_shadows", CAIRN_UNIT_LAMP_SHADOWS);
    set_int(program, "picture", CAIRN_UNIT_PICTURE);
    set_int(program, "bind_rows", CAIRN_UNIT_BINDS);
    set_int(program, "shroud", CAIRN_UNIT_SHROUD);
    set_int(program, "behind", CAIRN_UNIT_BEHIND);
    set_int(program, "scene", CAIRN_UNIT_SCENE);
}

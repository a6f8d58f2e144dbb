#include "render/target.h"

enum {
    SAMPLES = 4
}; // The most that OpenGL 3.3 promises.

static void attach_texture(cairn_target* target, cairn_target_kind kind)
{
    const bool is_shadow = kind == CAIRN_TARGET_SHADOW;
    glBindTexture(GL_TEXTURE_2D, target->texture);
    // Left to choose, Mesa keeps blue first, as a window does; and only then has it a quick way to scale.
    const GLenum order = kind == CAIRN_TARGET_SCENE ? GL_BGRA : GL_RGBA;
    const GLint format = kind == CAIRN_TARGET_SCENE ? GL_RGBA : GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, 0, is_shadow ? GL_DEPTH_COMPONENT16 : format, target->width, target->height,
                 0, is_shadow ? GL_DEPTH_COMPONENT : order, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, is_shadow ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                         target->texture, 0);
    if (is_shadow) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
}

static void attach_multisampled_texture(cairn_target* target)
{
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, target->texture);
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, SAMPLES, GL_RGBA8, target->width, target->height,
                            GL_TRUE);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target->texture, 0);
}

static void attach_depth(cairn_target* target, GLsizei samples)
{
    glGenRenderbuffers(1, &target->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_DEPTH_COMPONENT24, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target->depth);
}

cairn_status cairn_target_fit(cairn_target* target, cairn_target_kind kind, uint32_t width, uint32_t height,
                              cairn_report* report)
{
    if (target->width == (GLsizei)width && target->height == (GLsizei)height) {
        return CAIRN_OK;
    }
    cairn_target_free(target);
    target->width = (GLsizei)width;
    target->height = (GLsizei)height;
    glGenFramebuffers(1, &target->framebuffer);
    glGenTextures(1, &target->texture);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (kind == CAIRN_TARGET_MULTISAMPLED) {
        attach_multisampled_texture(target);
        attach_depth(target, SAMPLES);
    } else {
        attach_texture(target, kind);
    }
    if (kind == CAIRN_TARGET_SCENE) {
        glGenFramebuffers(1, &target->flat_framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->flat_framebuffer);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target->texture, 0);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        attach_depth(target, 0);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        return CAIRN_OK;
    }
    cairn_target_free(target);
    cairn_report_add(report, CAIRN_ERROR, (cairn_place){0},
                     "the graphics driver cannot draw an image of %u x %u pixels", width, height);
    return CAIRN_UNAVAILABLE;
}

void cairn_target_use(const cairn_target* target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void cairn_target_use_colors(const cairn_target* target)
{
    cairn_target_use(target);
    if (target->flat_framebuffer != 0) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->flat_framebuffer);
    }
}

void cairn_target_free(cairn_target* target)
{
    glDeleteFramebuffers(1, &target->flat_framebuffer);
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (cairn_target){0};
}

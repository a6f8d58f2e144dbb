// Hands batches to the graphics driver. Every figure's bones lie in one buffer texture, so that skinned
// figures are drawn as instances too.
#include "render/batches.h"

// A software rasterizer shades vertices on the calling thread, and its others fill no pixels until a flush.
static const uint64_t vertices_to_a_flush = 12000;

static void upload_binds(cairn_batches* batches)
{
    const cairn_troupe* troupe = batches->troupe;
    glBindBuffer(GL_TEXTURE_BUFFER, batches->bind_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(troupe->binds.count * sizeof(cairn_rows)),
                 troupe->binds.items, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + CAIRN_UNIT_BINDS);
    glBindTexture(GL_TEXTURE_BUFFER, batches->bind_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, batches->bind_buffer);
}

cairn_status cairn_batches_upload(cairn_batches* batches, GLuint programs[CAIRN_PROGRAM_COUNT],
                                  cairn_tier tier, cairn_report* report)
{
    if (batches->instance_buffer == 0) {
        glGenBuffers(1, &batches->instance_buffer);
        glGenBuffers(1, &batches->bind_buffer);
        glGenTextures(1, &batches->bind_texture);
    }
    batches->is_fine = tier == CAIRN_TIER_FINE;
    cairn_status status = CAIRN_OK;
    uint32_t traits = 0;
    for (uint32_t i = 0; i < batches->batches.count && status == CAIRN_OK; i++) {
        const cairn_draw_call* batch = &batches->batches.items[i];
        traits |= batch->piece->traits;
        if (programs[batch->program] == 0) {
            status = cairn_program_build(batch->program, tier, &programs[batch->program], report);
        }
    }
    if ((traits & CAIRN_PIECE_SKINNED) != 0) {
        upload_binds(batches);
    }
    glBindBuffer(GL_ARRAY_BUFFER, batches->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batches->instances.count * sizeof(cairn_piece_copy)),
                 batches->instances.items, GL_STREAM_DRAW);
    return status;
}

static void draw_batch(const cairn_draw_call* batch, GLuint instance_buffer)
{
    const cairn_piece* piece = batch->piece;
    if (piece->finish == CAIRN_FINISH_SOLID) {
        glEnable(GL_CULL_FACE);
    } else {
        glDisable(GL_CULL_FACE);
    }
    const bool is_low = batch->pass == CAIRN_PASS_LAMP_SHADOWS || batch->pass == CAIRN_PASS_STUMPS;
    const uint32_t showing = piece->count - (batch->hides_undersides ? piece->under_count : 0);
    cairn_exhibit_draw(batch->exhibit, piece, is_low ? piece->low_count : showing, instance_buffer,
                       batch->first_instance, batch->instance_count);
}

void cairn_batches_draw(const cairn_batches* batches, cairn_pass pass,
                        const GLuint programs[CAIRN_PROGRAM_COUNT], const cairn_uniforms* uniforms)
{
    uint64_t waiting = 0;
    for (cairn_program program = 0; program < CAIRN_PROGRAM_COUNT; program++) {
        bool is_current = false;
        for (uint32_t i = 0; i < batches->batches.count; i++) {
            const cairn_draw_call* batch = &batches->batches.items[i];
            if (batch->pass != pass || batch->program != program) {
                continue;
            }
            if (!is_current) {
                cairn_uniforms_apply(uniforms, programs[program]);
                is_current = true;
            }
            draw_batch(batch, batches->instance_buffer);
            waiting += (uint64_t)batch->piece->count * batch->instance_count;
            if (waiting > vertices_to_a_flush && !batches->is_fine) {
                glFlush();
                waiting = 0;
            }
        }
    }
    glDisable(GL_CULL_FACE);
}

void cairn_batches_free(cairn_batches* batches)
{
    glDeleteBuffers(1, &batches->instance_buffer);
    glDeleteBuffers(1, &batches->bind_buffer);
    glDeleteTextures(1, &batches->bind_texture);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->batches);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->instances);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->billings);
    CAIRN_ARRAY_FREE(batches->allocator, &batches->casts);
    *batches = (cairn_batches){.allocator = batches->allocator};
}

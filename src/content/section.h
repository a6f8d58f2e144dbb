// Raw sections: YAML that the loader keeps but does not interpret. Use them after resolving.
//
//     const cairn_section_part* part = cairn_section_part_at(content, "scenarios", 0);
//     const uint32_t count = cairn_expect_pairs(content, part->value, "scenarios");
//     const setup* value = cairn_read_node(content, CAIRN_TYPE(setup), "setup", part->value->pairs[0].value);
//     cairn_status status = cairn_content_take_faults(content, &report);
//
// Walk the nodes with node.h, and tell what is wrong with fault.h.
#ifndef CAIRN_SRC_CONTENT_SECTION_H
#define CAIRN_SRC_CONTENT_SECTION_H

#include "content/node.h"

/// What one document has under a section's key.
typedef struct cairn_section_part {
    const cairn_node* key;
    const cairn_node* value;
    const cairn_package* package; // Null in a loose file.
    bool was_asked_for;           // Its file was given to `cairn_content_read_file`, loose or not.
} cairn_section_part;

/// The sections in the order added. Null past the end.
const cairn_section* cairn_section_at(const cairn_content* content, uint32_t index);

/// The parts of a section in the order read. Null past the end.
const cairn_section_part* cairn_section_part_at(const cairn_content* content, const char* key,
                                                uint32_t index);

/// Reads a node as a new value of a type, over its defaults. Messages call it `name`. The value belongs to
/// the content. Null after a fault.
const void* cairn_read_node(cairn_content* content, const cairn_type* type, const char* name,
                            const cairn_node* node);

/// The same for a field's value: its name, default, range and `refers_to` apply.
const void* cairn_read_node_as_field(cairn_content* content, const cairn_field* field,
                                     const cairn_node* node);

/// Reports the faults kept since resolving, or since the last call, sorted by place. Returns their status.
cairn_status cairn_content_take_faults(cairn_content* content, cairn_report* report);

#endif

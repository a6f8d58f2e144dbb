// YAML that no field's type can describe, such as the nodes of a behavior tree. It is merged as a scalar is,
// and a check or a `derive` reads it. Its value is the name of its text in one spelling, which is what gets
// hashed, compared and shown.
#ifndef CAIRN_SRC_CONTENT_VERBATIM_H
#define CAIRN_SRC_CONTENT_VERBATIM_H

#include <cairn/content.h>

typedef cairn_name cairn_verbatim;
extern const cairn_type cairn_type_of_cairn_verbatim;

/// What a verbatim field's `refers_to` may say that it holds, for the schema.
#define CAIRN_VERBATIM_NODE "node"
#define CAIRN_VERBATIM_KEY "key"

/// The YAML of a part of `check->value`, or null if none was written. Its author becomes the current one.
const struct cairn_node* cairn_check_verbatim(const cairn_check* check, const cairn_verbatim* part);

#endif

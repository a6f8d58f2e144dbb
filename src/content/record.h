// A YAML file that is not content, but the fields of one struct.
#ifndef CAIRN_SRC_CONTENT_RECORD_H
#define CAIRN_SRC_CONTENT_RECORD_H

#include <cairn/content.h>

/// Reads and resolves it, in a content that is used for nothing else. The value is given to the kind's check.
CAIRN_MUST_USE cairn_status cairn_content_load_record(cairn_content* content, const cairn_kind_def* kind,
                                                      const char* file, const char* text, size_t length,
                                                      cairn_report* report);

#endif

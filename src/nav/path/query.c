#include "nav/path/query.h"

#include "base/check.h"

const char* cairn_path_status_text(cairn_path_status status)
{
    const cairn_type* type = CAIRN_TYPE(cairn_path_status);
    CAIRN_ASSERT((uint32_t)status < type->choice_count);
    return type->choices[status];
}

cairn_nav_query* cairn_nav_query_create(const cairn_nav_query_def* def)
{
    const cairn_allocator allocator = def != NULL ? def->allocator : (cairn_allocator){0};
    cairn_nav_query* query = cairn_allocate(allocator, sizeof *query);
    if (query != NULL) {
        query->allocator = allocator;
        query->search.allocator = allocator;
        query->far_flood.allocator = allocator;
        query->near_flood.allocator = allocator;
        query->near_flood.keeps_shores = true;
    }
    return query;
}

void cairn_nav_query_destroy(cairn_nav_query* query)
{
    if (query == NULL) {
        return;
    }
    const cairn_allocator allocator = query->allocator;
    cairn_nav_search_free(&query->search);
    cairn_nav_flood_free(&query->far_flood);
    cairn_nav_flood_free(&query->near_flood);
    cairn_nav_marks_free(allocator, &query->joined_districts);
    CAIRN_ARRAY_FREE(allocator, &query->district_scratch);
    CAIRN_ARRAY_FREE(allocator, &query->chain);
    CAIRN_ARRAY_FREE(allocator, &query->points);
    CAIRN_ARRAY_FREE(allocator, &query->gates);
    CAIRN_ARRAY_FREE(allocator, &query->weights);
    cairn_free(allocator, query, sizeof *query);
}

uint64_t cairn_nav_query_work(const cairn_nav_query* query)
{
    return query->work;
}

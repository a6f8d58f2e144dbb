#include <cairn/base/version.h>

cairn_version cairn_linked_version(void)
{
    return (cairn_version){CAIRN_VERSION_MAJOR, CAIRN_VERSION_MINOR, CAIRN_VERSION_PATCH};
}

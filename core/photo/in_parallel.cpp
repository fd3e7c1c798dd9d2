#include "core/photo/in_parallel.h"

#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace parallax {

int coreCount()
{
#ifdef __linux__ // A container or a shared server may let the program use only some of the cores.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace parallax

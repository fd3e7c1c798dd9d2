#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace parallax {

/// Returns how many threads can run at once. In a web page it is 1.
int coreCount();

/// Calls `work` with each index below `count`, on all cores, and rethrows what it throws.
template <typename Work> void inParallel(int count, const Work& work)
{
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < std::min(count, coreCount()); ++thread) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace parallax

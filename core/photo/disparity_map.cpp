#include "core/photo/disparity_map.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parallax {
namespace {

void writeMedians(const float* first, const float* second, const float* third, int count,
                  float* medians)
{
    for (int index = 0; index < count; ++index) {
        const float one = first[index];
        const float other = second[index];
        const float last = third[index];
        const float low = one < other ? one : other;
        const float high = one > other ? one : other;
        const float capped = high < last ? high : last;
        medians[index] = low > capped ? low : capped;
    }
}

/// A stretch of a row in which each disparity is close to the one before it.
struct Run {
    float* start;
    int length;
    int parent; ///< Another run of the same island, or this one if it stands for the island.
    int islandSize;
};

Run& islandOf(std::vector<Run>& runs, int index)
{
    Run* all = runs.data();
    while (all[index].parent != index) {
        index = all[index].parent = all[all[index].parent].parent;
    }
    return all[index];
}

bool areClose(float one, float other)
{
    return std::abs(one - other) <= 1; // This is false if either is unknown.
}

} // namespace

void filterByMedian(DisparityMap& map)
{
    const int inner = map.size.x - 2;
    DisparityMap recent({map.size.x, 3});
    for (int y = 0; y < map.size.y; ++y) {
        const float* row = map.row(y);
        writeMedians(row, row + 1, row + 2, inner, recent.row(y % 3) + 1);
        if (y >= 2) {
            writeMedians(recent.row(0) + 1, recent.row(1) + 1, recent.row(2) + 1, inner,
                         map.row(y - 1) + 1);
        }
    }
}

void forgetFalseHoles(DisparityMap& map, const DisparityMap& coarse, double factor)
{
    constexpr int reach = 3;
    constexpr float depth = 7;
    // The farthest disparity within reach, along each row. An unknown one is never the least.
    DisparityMap along = coarse;
    for (int y = 0; y < coarse.size.y; ++y) {
        for (int x = 0; x < coarse.size.x; ++x) {
            along.at(x, y) =
                *std::min_element(coarse.row(y) + std::max(0, x - reach),
                                  coarse.row(y) + std::min(coarse.size.x, x + reach + 1));
        }
    }
    std::vector<float> limits(static_cast<std::size_t>(map.size.x));
    for (int y = 0, done = -1; y < map.size.y; ++y) {
        if (const int row = std::min(static_cast<int>(y / factor), coarse.size.y - 1);
            std::exchange(done, row) != row) {
            for (std::size_t x = 0; x < limits.size(); ++x) {
                const int column =
                    std::min(static_cast<int>(static_cast<double>(x) / factor), coarse.size.x - 1);
                float least = unknownDisparity;
                for (int other = std::max(0, row - reach);
                     other < std::min(coarse.size.y, row + reach + 1); ++other) {
                    least = std::min(least, along.at(column, other));
                }
                limits[x] = least == unknownDisparity
                                ? -least
                                : (least - depth) * static_cast<float>(factor);
            }
        }
        std::transform(limits.begin(), limits.end(), map.row(y), map.row(y),
                       [](float limit, float own) { return own < limit ? unknownDisparity : own; });
    }
}

void closeSmallGaps(DisparityMap& map, int widest)
{
    for (int y = 0; y < map.size.y; ++y) {
        float* const end = map.row(y) + map.size.x;
        for (float* after = map.row(y); after != end;) {
            float* const gap = std::find(after, end, unknownDisparity);
            after = std::find_if(gap, end, [](float each) { return each != unknownDisparity; });
            if (gap != map.row(y) && after != end && after - gap <= widest &&
                areClose(gap[-1], *after)) {
                std::fill(gap, after, (gap[-1] + *after) / 2);
            }
        }
    }
}

void forgetSpeckles(DisparityMap& map, int smallestKept)
{
    std::vector<Run> runs;
    const int width = map.size.x;
    Raster<int> runsAt({width, 2});
    for (int y = 0; y < map.size.y; ++y) {
        float* row = map.row(y);
        int* own = runsAt.row(y % 2);
        const int* above = runsAt.row(1 - (y % 2));
        for (int x = 0, end = 1; x < width; x = end++) {
            if (row[x] == unknownDisparity) {
                continue;
            }
            while (end < width && areClose(row[end], row[end - 1])) {
                ++end;
            }
            const auto index = static_cast<int>(runs.size());
            runs.push_back({row + x, end - x, index, end - x});
            std::fill(own + x, own + end, index);
            for (int joined = -1; y > 0 && x < end; ++x) {
                if (above[x] != joined && areClose(row[x], row[x - width])) {
                    joined = above[x];
                    Run& island = islandOf(runs, joined);
                    Run& mine = islandOf(runs, index);
                    island.islandSize += &island == &mine ? 0 : mine.islandSize;
                    mine.parent = island.parent;
                }
            }
        }
    }
    for (const Run& run : runs) {
        if (islandOf(runs, run.parent).islandSize < smallestKept) {
            std::fill_n(run.start, run.length, unknownDisparity);
        }
    }
}

} // namespace parallax

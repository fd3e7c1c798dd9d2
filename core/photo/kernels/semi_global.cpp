// Highway compiles this file once for each instruction set, and picks the best when it runs. The
// lanes of a vector are always neighbouring pixels, and the loops run over the disparities.
#include "core/photo/kernels/semi_global.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/photo/kernels/semi_global.cpp"
#include <hwy/foreach_target.h>
// This must follow foreach_target.h.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parallax::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Byte = std::uint8_t;
using Index = std::ptrdiff_t;
constexpr hn::CappedTag<Byte, 64> bytes;
using Lanes = hn::Vec<decltype(bytes)>;
constexpr Index laneCount = hn::MaxLanes(bytes);

// A path pays these penalties, in census units, where its disparity changes by one or by more.
constexpr Byte slopePenalty = 8;
constexpr Byte jumpPenalty = 63;
constexpr Byte unreachable = 200;
/// The cost of a match outside the right picture: worse than a good one, better than a random one.
constexpr Byte outsideCost = 11;
/// Vertical and diagonal paths start this many rows outside the strip.
constexpr int runUp = 20;
/// The sums outgrow the caches, so they are fetched this many bytes before they are needed.
constexpr Index lookAhead = 2048;

constexpr Index roundedUp(Index count)
{
    return (count + 63) / 64 * 64;
}

/// Lines of bytes with spare bytes before and after each, so that vectors may reach past the ends.
class Lines {
public:
    Lines(Index length, Index count, Index margin, Byte fill = 0)
        : m_margin(roundedUp(margin)), m_pitch(roundedUp(length) + m_margin),
          m_bytes(static_cast<std::size_t>((m_pitch * count) + m_margin + 64), fill)
    {
        m_margin +=
            (64 - static_cast<Index>(reinterpret_cast<std::uintptr_t>(m_bytes.data()) % 64)) % 64;
    }

    Byte* operator[](Index line) { return m_bytes.data() + m_margin + (line * m_pitch); }
    [[nodiscard]] Index pitch() const { return m_pitch; }

private:
    Index m_margin;
    Index m_pitch;
    std::vector<Byte> m_bytes;
};

/// Copies a block of 16×16 bytes, with its rows as columns.
HWY_INLINE void transposeBlock(const Byte* from, Index fromPitch, Byte* to, Index toPitch)
{
    constexpr hn::FixedTag<Byte, 16> row;
    using Row = hn::Vec<decltype(row)>;
    std::array<Row, 16> rows;
    for (std::size_t index = 0; index < rows.size(); ++index, from += fromPitch) {
        rows[index] = hn::LoadU(row, from);
    }
    HWY_UNROLL(4)
    for (int round = 0; round < 4; ++round) {
        const std::array<Row, 16> old = rows;
        for (std::size_t index = 0; index < 8; ++index) {
            rows[2 * index] = hn::InterleaveLower(row, old[index], old[index + 8]);
            rows[(2 * index) + 1] = hn::InterleaveUpper(row, old[index], old[index + 8]);
        }
    }
    for (std::size_t index = 0; index < rows.size(); ++index, to += toPitch) {
        hn::StoreU(rows[index], row, to);
    }
}

constexpr Index planeCount = 4; ///< A pixel's census fills four bytes.
constexpr Index censusReach = 3;

/// The brightness and the census of a run of lines. A line is a row or a column of the picture.
struct Census {
    Lines grey;
    Lines planes;

    Census(Index length, Index count, Index margin)
        : grey(length, count + (2 * censusReach) + 16, 16),
          planes(length, count * planeCount, margin)
    {
    }

    Byte* greyOf(Index line) { return grey[line + censusReach]; }

    void transform(Index length, Index count)
    {
        for (Index line = 0; line < count; ++line) {
            for (Index along = 0; along < length; along += laneCount) {
                const Byte* middle = greyOf(line) + along;
                const Lanes centre = hn::LoadU(bytes, middle);
                for (Index plane = 0; plane < planeCount; ++plane) {
                    Lanes bits = hn::Zero(bytes);
                    HWY_UNROLL(8)
                    for (Index bit = 0; bit < 8; ++bit) {
                        const int* offset = censusNeighbours[(8 * plane) + bit];
                        const Lanes other =
                            hn::LoadU(bytes, middle + offset[0] + (offset[1] * grey.pitch()));
                        bits = hn::Sub(hn::Add(bits, bits),
                                       hn::VecFromMask(bytes, hn::Lt(other, centre)));
                    }
                    hn::StoreU(bits, bytes, planes[(line * planeCount) + plane] + along);
                }
            }
        }
    }
};

/// Reads `count` rows from `top` on. Edge pixels are repeated.
Census censusOfRows(const StripJob& job, const Byte* picture, int top, int count, Index margin)
{
    Census census(job.width, count, margin);
    for (Index line = -censusReach; line < count + censusReach; ++line) {
        const Byte* row = picture + (std::clamp<Index>(top + line, 0, job.height - 1) * job.width);
        std::fill_n(census.greyOf(line) - censusReach, censusReach, row[0]);
        std::fill_n(std::copy_n(row, job.width, census.greyOf(line)), censusReach,
                    row[job.width - 1]);
    }
    census.transform(job.width, count);
    return census;
}

/// Returns the census of the columns of `count` rows, of which `first` is the first.
Census censusOfColumns(Census& rows, Index first, Index count, Index width)
{
    Census census(count + 16, width, 0);
    for (Index x = -censusReach; x < width + censusReach; x += 16) {
        for (Index y = -censusReach; y < count + censusReach; y += 16) {
            transposeBlock(rows.greyOf(first + y) + x, rows.grey.pitch(), census.greyOf(x) + y,
                           census.grey.pitch());
        }
    }
    census.transform(count, width);
    return census;
}

/// Counts the bits in which a vector of left pixels differs from right ones.
class Costs {
public:
    HWY_INLINE Costs(const Byte* own, Index ownPitch, Index theirPitch)
        : m_own{hn::LoadU(bytes, own), hn::LoadU(bytes, own + ownPitch),
                hn::LoadU(bytes, own + (2 * ownPitch)), hn::LoadU(bytes, own + (3 * ownPitch))},
          m_pitch(theirPitch)
    {
    }

    HWY_INLINE Lanes against(const Byte* theirs) const
    {
        Lanes sum = hn::PopulationCount(hn::Xor(m_own[0], hn::LoadU(bytes, theirs)));
        HWY_UNROLL(3)
        for (std::size_t plane = 1; plane < m_own.size(); ++plane) {
            theirs += m_pitch;
            sum =
                hn::Add(sum, hn::PopulationCount(hn::Xor(m_own[plane], hn::LoadU(bytes, theirs))));
        }
        return sum;
    }

private:
    std::array<Lanes, planeCount> m_own;
    Index m_pitch;
};

/// One step along a path, for a vector of pixels. A path's state is its cost at each disparity,
/// then a line of `unreachable`, and then its least cost.
class PathStep {
public:
    HWY_INLINE PathStep(Byte* state, Index pitch, Index count, const Byte* oldGrey,
                        const Byte* grey)
        : m_floor(hn::LoadU(bytes, state + ((count + 1) * pitch))),
          m_below(hn::Set(bytes, unreachable)), m_level(hn::LoadU(bytes, state)), m_least(m_below),
          m_next(state + pitch), m_state(state)
    {
        // A jump costs less at a change in brightness, since that is where depth usually jumps.
        const Lanes before = hn::LoadU(bytes, oldGrey);
        const Lanes here = hn::LoadU(bytes, grey);
        const Lanes change = hn::Sub(hn::Max(before, here), hn::Min(before, here));
        const Lanes eased =
            hn::SaturatedSub(hn::Set(bytes, jumpPenalty), hn::SaturatedAdd(change, change));
        m_jump = hn::Add(m_floor, hn::Max(eased, hn::Set(bytes, 2 * slopePenalty)));
    }

    /// Takes the next disparity's cost, and returns what the path adds to it.
    HWY_INLINE Lanes take(Lanes cost, Index offset)
    {
        const Lanes above = hn::LoadU(bytes, m_next + offset);
        const Lanes sloping = hn::Add(hn::Min(m_below, above), hn::Set(bytes, slopePenalty));
        const Lanes extra = hn::Sub(hn::Min(hn::Min(m_level, m_jump), sloping), m_floor);
        const Lanes total = hn::Add(cost, extra);
        hn::StoreU(total, bytes, m_state + offset);
        m_least = hn::Min(m_least, total);
        m_below = m_level;
        m_level = above;
        return extra;
    }

    HWY_INLINE void finish(Index offset) const { hn::StoreU(m_least, bytes, m_state + offset); }

private:
    Lanes m_floor;
    Lanes m_jump;
    Lanes m_below;
    Lanes m_level;
    Lanes m_least;
    const Byte* m_next;
    Byte* m_state;
};

/// Returns the state of a path that has not started.
Lines freshPath(Index length, Index count)
{
    Lines state(roundedUp(length) | 64, count + 2,
                0); // An odd pitch spreads the lines over the cache.
    std::fill_n(state[count], roundedUp(length), unreachable);
    return state;
}

class Strip {
public:
    Strip(const StripJob& job, StripMemory& memory)
        : m_job(job), m_count(job.range.count), m_width(roundedUp(job.width)),
          m_rows(std::min(stripHeight, job.height - job.top)), m_above(std::min(runUp, job.top)),
          m_lines(m_above + m_rows + std::min(runUp, job.height - job.top - m_rows)),
          m_reach(std::abs(job.range.lowest) + m_count + 64),
          m_left(censusOfRows(job, job.left, job.top - m_above, m_lines, 0)),
          m_right(censusOfRows(job, job.right, job.top - m_above, m_lines, m_reach)),
          m_isOutside(job.width, 1, m_reach, 255), m_totals(job.width, m_count, m_count + 64, 255),
          m_choices(job.width, 4, m_count + 64), m_sumPitch((m_count * m_width) + 64),
          m_sums(memory.atLeast(static_cast<std::size_t>(
              (stripHeight * m_sumPitch) + (m_width * (m_count + 1) * laneCount) + lookAhead))),
          m_alongRows(m_sums + (stripHeight * m_sumPitch))
    {
        std::fill_n(m_isOutside[0], job.width, 0);
    }

    void match()
    {
        Census left = censusOfColumns(m_left, m_above, m_rows, m_job.width);
        Census right = censusOfColumns(m_right, m_above, m_rows, m_job.width);
        for (Index y = 0; y < m_rows; y += laneCount) {
            sweepRows<1>(left, right, y);
            sweepRows<-1>(left, right, y);
            keepRowSums(y);
        }
        sweepColumns<1>();
        sweepColumns<-1>();
    }

private:
    /// Follows the horizontal paths in one direction, for a vector of rows from `y` on.
    template <int Way> void sweepRows(Census& left, Census& right, Index y)
    {
        Lines state = freshPath(laneCount, m_count);
        const Index count = m_count;
        const Index width = m_job.width;
        const Index pitch = state.pitch();
        const Index theirStep = planeCount * right.planes.pitch();
        const Byte* theirs = right.planes[0] + y;
        for (Index step = 0; step < width; ++step) {
            const Index x = Way > 0 ? step : width - 1 - step;
            const Costs costs(left.planes[x * planeCount] + y, left.planes.pitch(),
                              right.planes.pitch());
            PathStep path(state[0], pitch, count, left.greyOf(x - Way) + y, left.greyOf(x) + y);
            Byte* sums = m_alongRows + (x * (count + 1) * laneCount);
            Index match = x - m_job.range.lowest;
            for (Index index = 0; index < count; ++index, --match, sums += laneCount) {
                const Lanes cost = match >= 0 && match < width
                                       ? costs.against(theirs + (match * theirStep))
                                       : hn::Set(bytes, outsideCost);
                const Lanes extra = path.take(cost, index * pitch);
                hwy::Prefetch(sums + (Way > 0 ? lookAhead : -(count + 1) * laneCount));
                hn::Store(Way > 0 ? extra : hn::Add(extra, hn::Load(bytes, sums)), bytes, sums);
            }
            path.finish((count + 1) * pitch);
        }
    }

    /// Copies what the horizontal paths add into the layout of the other paths.
    void keepRowSums(Index y)
    {
        const Index pitch = (m_count + 1) * laneCount;
        for (Index x = 0; x < m_job.width; x += 16) {
            for (Index row = 0; row < laneCount && y + row < m_rows; row += 16) {
                for (Index index = 0; index < m_count; ++index) {
                    transposeBlock(m_alongRows + (x * pitch) + (index * laneCount) + row, pitch,
                                   sumsAt(x, y + row) + (index * laneCount), m_sumPitch);
                }
            }
        }
    }

    /// The sums of a vector of pixels lie together, one disparity after another.
    Byte* sumsAt(Index x, Index y)
    {
        return m_sums + (y * m_sumPitch) + ((x - (x % laneCount)) * m_count) + (x % laneCount);
    }

    /// Follows the vertical and the two diagonal paths, down the strip or up it.
    template <int Way> void sweepColumns()
    {

        // A diagonal path keeps its place in memory, so the picture slides along its state.
        const Index length = m_width + m_lines;
        std::array states{freshPath(length, m_count), freshPath(length, m_count),
                          freshPath(length, m_count)};
        const Index first = Way > 0 ? 0 : m_lines - 1;
        const Index end = Way > 0 ? m_above + m_rows : m_above - 1;
        for (Index line = first; line != end; line += Way) {
            const Index y = line - m_above;
            const bool isOwn = y >= 0 && y < m_rows;
            const Index taken = std::abs(line - first);
            for (Index x = 0; x < m_job.width; x += laneCount) {
                stepColumns<Way>(x, line,
                                 {states[0][0] + x + m_lines - taken, states[1][0] + x,
                                  states[2][0] + x + taken},
                                 states[0].pitch(), isOwn ? sumsAt(x, y) : m_alongRows);
            }
            if (Way < 0 && isOwn) {
                chooseRow(m_job.map + ((m_job.top + y) * m_job.width));
            }
        }
    }

    template <int Way>
    HWY_INLINE void stepColumns(Index x, Index line, const std::array<Byte*, 3>& states,
                                Index pitch, Byte* sums)
    {
        const Index count = m_count;

        const Byte* grey = m_left.greyOf(line) + x;
        const Byte* oldGrey = m_left.greyOf(line - Way) + x;
        PathStep fromLeft(states[0], pitch, count, oldGrey - 1, grey);
        PathStep straight(states[1], pitch, count, oldGrey, grey);
        PathStep fromRight(states[2], pitch, count, oldGrey + 1, grey);
        const Costs costs(m_left.planes[line * planeCount] + x, m_left.planes.pitch(),
                          m_right.planes.pitch());
        const Byte* theirs = m_right.planes[line * planeCount] + x - m_job.range.lowest;
        const Byte* isOutside = m_isOutside[0] + x - m_job.range.lowest;
        Byte* totals = m_totals[0] + x;
        const Index totalsPitch = m_totals.pitch();
        for (Index index = 0; index < count; ++index, sums += laneCount) {
            const Lanes cost =
                hn::IfVecThenElse(hn::LoadU(bytes, isOutside - index), hn::Set(bytes, outsideCost),
                                  costs.against(theirs - index));
            const Index offset = index * pitch;
            const Lanes extra =
                hn::Add(hn::Add(fromLeft.take(cost, offset), straight.take(cost, offset)),
                        fromRight.take(cost, offset));
            hwy::Prefetch(sums + lookAhead);
            const Lanes earlier = hn::Load(bytes, sums);
            if constexpr (Way > 0) {
                hn::Store(hn::SaturatedAdd(earlier, extra), bytes, sums);
            } else { // Halving the paths' share makes the total fit in a byte.
                hn::StoreU(hn::Add(hn::AverageRound(earlier, extra), cost), bytes,
                           totals + (index * totalsPitch));
            }
        }
        fromLeft.finish((count + 1) * pitch);
        straight.finish((count + 1) * pitch);
        fromRight.finish((count + 1) * pitch);
    }

    /// Finds the cheapest disparity of each pixel from `start` on, and writes its index in two
    /// bytes.
    void chooseCheapest(Index start, Index step, Byte* low, Byte* high)
    {
        const Index count = m_count;
        for (Index x = start; x < m_job.width; x += laneCount) {
            const Byte* totals = m_totals[0] + x;
            Lanes least = hn::Set(bytes, 255);
            Lanes lows = hn::Zero(bytes);
            Lanes highs = lows;
            for (Index block = 0; block < count; block += 256) {
                const Lanes before = least;
                Lanes index = hn::Zero(bytes);
                for (Index left = std::min<Index>(256, count - block); left > 0;
                     --left, totals += step) {
                    const Lanes lesser = hn::Min(least, hn::LoadU(bytes, totals));
                    lows = hn::IfThenElse(hn::Eq(lesser, least), lows, index);
                    least = lesser;
                    index = hn::Add(index, hn::Set(bytes, 1));
                }
                highs = hn::IfThenElse(hn::Eq(least, before), highs,
                                       hn::Set(bytes, static_cast<Byte>(block / 256)));
            }
            hn::StoreU(lows, bytes, low + x);
            hn::StoreU(highs, bytes, high + x);
        }
    }

    void chooseRow(float* disparities)
    {
        const Index pitch = m_totals.pitch();
        const Index width = m_job.width;
        for (Index index = 0; index < m_count; ++index) {
            std::fill(m_totals[index] + width, m_totals[index] + m_width, 255);
        }
        // The costs of a pixel of the right picture lie on a diagonal.
        const std::array chosen{m_choices[0], m_choices[1], m_choices[2], m_choices[3]};
        chooseCheapest(0, pitch, chosen[0], chosen[1]);
        chooseCheapest(1 - m_count, pitch + 1, chosen[2], chosen[3]);
        const Byte* totals = m_totals[0];
        const Index lowest = m_job.range.lowest;
        const Index last = m_count - 1;
        for (Index x = 0; x < width; ++x) {
            const Index choice = chosen[0][x] + (256 * chosen[1][x]);
            const Index back = chosen[2][x - choice] + (256 * chosen[3][x - choice]);
            const Index match = x - lowest - choice;
            // A symmetric V through three costs gives the fraction of a pixel.
            const Byte* best = totals + (choice * pitch) + x;
            const Index step = choice > 0 && choice < last ? pitch : 0;
            const int before = best[-step];
            const int after = best[step];
            const float fraction =
                static_cast<float>(before - after) /
                static_cast<float>(std::max(1, 2 * (std::max(before, after) - *best)));
            disparities[x] = match >= 0 && match < width && std::abs(back - choice) <= 2
                                 ? static_cast<float>(lowest + choice) + fraction
                                 : std::numeric_limits<float>::infinity();
        }
    }

    const StripJob& m_job;
    Index m_count;
    Index m_width; ///< The width, rounded up to whole vectors.
    int m_rows;
    int m_above; ///< How many of the lines lie above the strip.
    int m_lines;
    Index m_reach;
    Census m_left;
    Census m_right;
    Lines m_isOutside;
    Lines m_totals; ///< One row's final costs, with a line for each disparity.
    Lines m_choices;
    Index m_sumPitch;
    Byte* m_sums; ///< What the paths have added so far to each cost of the strip.
    Byte* m_alongRows;
};

void matchStripWithVectors(const StripJob& job, StripMemory& memory)
{
    Strip(job, memory).match();
}

} // namespace parallax::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parallax {

HWY_EXPORT(matchStripWithVectors);

std::uint8_t* StripMemory::atLeast(std::size_t size)
{
    if (size > m_size) {
        constexpr std::size_t largePage = std::size_t{2} << 20U;
        m_size = ((size / largePage) + 1) * largePage;
        m_bytes = std::make_unique_for_overwrite<std::uint8_t[]>(m_size + largePage);
        m_start = m_bytes.get() +
                  (largePage - (reinterpret_cast<std::uintptr_t>(m_bytes.get()) % largePage));
#ifdef __linux__ // With small pages, finding the memory takes longer than using it.
        madvise(m_start, m_size, MADV_HUGEPAGE);
#endif
    }
    return m_start;
}

void matchStrip(const StripJob& job, StripMemory& memory)
{
    HWY_DYNAMIC_DISPATCH(matchStripWithVectors)(job, memory);
}

} // namespace parallax
#endif

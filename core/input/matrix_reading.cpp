#include "core/input/matrix_reading.h"

#include "core/input/names.h"
#include "core/input/printed_numbers.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// Sixteen numbers in the order in which they were printed.
struct PrintedBlock {
    std::vector<PrintedNumber> numbers;
    Eye eye = Eye::Mono; ///< The eye that the latest label names, if any does.
    std::size_t ordinal = 0;

    [[nodiscard]] glm::dmat4 read(bool isByRows) const
    {
        glm::dmat4 matrix(1);
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            matrix[static_cast<int>(index / 4)][static_cast<int>(index % 4)] = numbers[index].value;
        }
        return isByRows ? glm::transpose(matrix) : matrix;
    }
};

Eye eyeNamedIn(const std::vector<std::string>& label, Eye otherwise)
{
    for (std::size_t index = 0; index < label.size(); ++index) {
        const std::string& word = label[index];
        if (index + 1 < label.size() && label[index + 1].starts_with("hand")) {
            continue;
        }
        if (word == "left" || word == "l" || word == "pl" || word == "vl" ||
            word.starts_with("esquerd") || word.starts_with("왼") || word.starts_with("좌")) {
            otherwise = Eye::Left;
        } else if (word == "right" || word == "r" || word == "pr" || word == "vr" ||
                   word.starts_with("direit") || word.starts_with("오른") ||
                   word.starts_with("우")) {
            otherwise = Eye::Right;
        }
    }
    return otherwise;
}

/// Takes the runs that hold whole matrices. If those are too few, it takes runs of whole rows too.
std::vector<PrintedBlock> blocksIn(const std::vector<NumberRun>& runs)
{
    std::vector<PrintedBlock> best;
    for (const std::size_t unit : {16U, 4U}) {
        std::vector<PrintedBlock> blocks;
        Eye eye = Eye::Mono;
        for (const auto& [label, numbers] : runs) {
            eye = eyeNamedIn(label, eye);
            for (std::size_t index = 0; numbers.size() % unit == 0 && index < numbers.size();
                 ++index) {
                if (blocks.empty() || blocks.back().numbers.size() == 16) {
                    blocks.push_back({{}, eye, blocks.size() + 1});
                }
                blocks.back().numbers.push_back(numbers[index]);
            }
        }
        if (best.size() < 4 && blocks.size() > best.size() && blocks.back().numbers.size() == 16) {
            best = blocks;
        }
    }
    return best;
}

BadInput wrongCountOf(const std::vector<NumberRun>& runs)
{
    std::size_t count = 0;
    for (const NumberRun& run : runs) {
        count += run.numbers.size() > 2 ? run.numbers.size() : 0;
    }
    return BadInput((count < 64
                         ? phrase("There are too few numbers: %1. A projection and a view matrix "
                                  "for each eye have 64, in four sets of 16.")
                         : phrase("The %1 numbers are not four sets of 16. Print one projection "
                                  "and one view matrix for each eye, and each of them once."))
                        .with(std::to_string(count)));
}

bool isViewMatrix(const glm::dmat4& matrix)
{
    return glm::length(glm::row(matrix, 3) - glm::dvec4(0, 0, 0, 1)) < 1e-4;
}

/// A perspective projection divides by a depth, and stores a function of that depth alone.
bool isProjectionMatrix(const glm::dmat4& matrix)
{
    const glm::dvec3 divisor(glm::row(matrix, 3));
    const glm::dvec3 stored(glm::row(matrix, 2));
    return std::abs(glm::length(divisor) - 1) < 0.01 &&
           glm::length(glm::cross(divisor, stored)) < 0.001;
}

void checkEntries(const PrintedBlock& block)
{
    for (const PrintedNumber& number : block.numbers) {
        if (!(std::abs(number.value) < 1e15)) {
            throw BadInput(phrase("Matrix %1 holds %2, which is NaN or infinite. That comes from a "
                                  "division by zero, as when the near clip plane is at 0, or the "
                                  "camera looks along its up direction.")
                               .with(std::to_string(block.ordinal))
                               .with(number.text));
        }
    }
}

BadInput singularity(const PrintedBlock& block)
{
    return BadInput(
        phrase("Matrix %1 is singular: it flattens the scene, so no camera has it. Check that it "
               "was filled in before it was printed, and printed with four decimals or more.")
            .with(std::to_string(block.ordinal)));
}

/// Returns whether the blocks are by rows, and whether the other order would give another rig.
std::pair<bool, bool> orderOf(const std::vector<PrintedBlock>& blocks, std::optional<bool> stated)
{
    const auto suits = [&](const PrintedBlock& block, bool isByRows) {
        return stated.value_or(isByRows) == isByRows &&
               (isViewMatrix(block.read(isByRows)) || isProjectionMatrix(block.read(isByRows)));
    };
    std::array<bool, 2> isPossible{true, true};
    for (const PrintedBlock& block : blocks) {
        if (!suits(block, false) && !suits(block, true)) {
            throw glm::determinant(block.read(false)) == 0 && !stated
                ? singularity(block)
                : BadInput((stated ? phrase("In the order that you stated, matrix %1 is neither a "
                                            "perspective projection nor a view matrix.")
                                   : phrase("Matrix %1 is neither a perspective projection nor a "
                                            "view matrix, by rows or by columns."))
                               .with(std::to_string(block.ordinal)));
        }
        isPossible = {isPossible[0] && suits(block, false), isPossible[1] && suits(block, true)};
    }
    if (!isPossible[0] && !isPossible[1]) {
        throw BadInput(
            phrase("Some matrices are printed by rows and others by columns. Print all in one "
                   "order. If you did, one of them is transposed in your program."));
    }
    return {!isPossible[0], isPossible[0] && isPossible[1]};
}

/// Returns the left projection and view, and then the right ones. A missing view has no numbers.
std::array<PrintedBlock, 4> sortedBlocks(const std::vector<PrintedBlock>& blocks, bool isByRows)
{
    std::array<std::vector<PrintedBlock>, 2> kinds;
    for (const PrintedBlock& block : blocks) {
        kinds.at(isViewMatrix(block.read(isByRows)) ? 1 : 0).push_back(block);
    }
    auto& [projections, views] = kinds;
    if (projections.size() != 2) {
        throw BadInput(phrase("Two of the matrices must be perspective projections, one for each "
                              "eye, but %1 are.")
                           .with(std::to_string(projections.size())));
    }
    views.resize(2, views.empty() ? PrintedBlock() : views.front());
    bool isRightFirst = false;
    for (std::vector<PrintedBlock>& kind :
         kinds) { // Unlabelled views are in the projections' order.
        isRightFirst = kind[0].eye == kind[1].eye ? isRightFirst : kind[0].eye > kind[1].eye;
        if (isRightFirst) {
            std::swap(kind[0], kind[1]);
        }
    }
    return {projections[0], views[0], projections[1], views[1]};
}

/// Programs print a fixed number of decimals or of significant digits, and may drop final zeros.
glm::dmat4 roundingOf(const glm::dmat4& matrix, int decimals, int digits)
{
    constexpr double floatError = 5e-7; // A few steps of single precision.
    const bool isView = isViewMatrix(matrix);
    const bool isPlain = std::abs(matrix[2][3]) == 1;
    glm::dmat4 rounding(0);
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 4; ++row) {
            const double size = std::abs(matrix[column][row]);
            const bool isFixed =
                isView ? row == 3
                       : isPlain &&
                             (row == 3 || (size == 0 && (column < 2 || (column == 3 && row < 2))));
            const double lastPlace = std::max<double>(
                -decimals, size > 0 ? std::floor(std::log10(size)) + 1 - digits : -99);
            rounding[column][row] =
                isFixed ? 0
                        : (std::pow(10, lastPlace) / 2) +
                              (floatError * glm::length(glm::dvec3(matrix[column])));
        }
    }
    return rounding;
}

PrintedMatrices matricesOf(const std::array<PrintedBlock, 4>& blocks, PrintedMatrices read)
{
    // Round values such as 1 and 0.05 say nothing of the precision, so two decimals are assumed.
    int decimals = 2;
    int digits = 3;
    for (std::size_t index = 0; index < 4; ++index) {
        constexpr std::array labels{"left projection", "left view", "right projection",
                                    "right view"};
        read.text += labels.at(index);
        for (const PrintedNumber& number : blocks.at(index).numbers) {
            decimals = std::max(decimals, number.decimals);
            digits = std::max(digits, number.digits);
            read.text += ' ' + number.text;
        }
        read.text += blocks.at(index).numbers.empty() ? " 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1\n" : "\n";
        read.matrices.at(index) = blocks.at(index).read(read.isByRows);
    }
    for (std::size_t index = 0; index < 4; ++index) {
        const glm::dmat4& matrix = read.matrices.at(index);
        const glm::dmat3 rows(glm::row(matrix, 0), glm::row(matrix, 1),
                              glm::row(matrix, index % 2 == 0 ? 3 : 2));
        if (std::abs(glm::determinant(rows)) <=
            1e-6 * glm::length(rows[0]) * glm::length(rows[1]) * glm::length(rows[2])) {
            throw singularity(blocks.at(index));
        }
        read.roundings.at(index) = roundingOf(matrix, decimals, digits);
    }
    if (decimals == 2 && std::ranges::any_of(blocks[0].numbers, [](const PrintedNumber& each) {
            return each.decimals > 0 && each.text.ends_with('0');
        })) {
        throw BadInput(
            phrase("The numbers have too few decimals to show the shift. Print four or more."));
    }
    return read;
}

} // namespace

PrintedMatrices readMatrices(std::string_view printed, const StatedConventions& stated)
{
    if (printed.size() > std::size_t{printedLimitMiB} << 20U) {
        throw BadInput(
            phrase("It is larger than the limit of %1 MiB.").with(std::to_string(printedLimitMiB)));
    }
    const std::vector<NumberRun> runs = numberRunsIn(printed);
    std::vector<PrintedBlock> blocks = blocksIn(runs);
    // A program that prints in its drawing loop repeats itself.
    const auto repeats = [&](const PrintedBlock& block) {
        return block.ordinal <= 4 ||
               block.read(false) == blocks[(block.ordinal - 1) % 4].read(false);
    };
    if (blocks.size() > 4 && std::ranges::all_of(blocks, repeats)) {
        blocks.resize(4);
    }
    std::ranges::for_each(blocks, checkEntries);
    const bool isCutShort =
        blocks.size() < 4 && std::ranges::any_of(
                                 runs,
                                 [](const NumberRun& run) {
                                     return run.numbers.size() > 6 && run.numbers.size() % 16 != 0;
                                 });
    if (blocks.size() < 2 || blocks.size() > 4 || isCutShort) {
        throw wrongCountOf(runs);
    }
    const auto [isByRows, isAmbiguous] = orderOf(blocks, stated.isByRows);
    // The eyes may share a view matrix, or need none, if their offsets are in the projections.
    const auto hasOffset = [order = isByRows](const PrintedBlock& block) {
        return !isViewMatrix(block.read(order)) && block.read(order)[3][0] != 0;
    };
    if (blocks.size() < 4 && std::ranges::none_of(blocks, hasOffset)) {
        throw wrongCountOf(runs);
    }
    return matricesOf(sortedBlocks(blocks, isByRows), {{}, stated, isByRows, isAmbiguous});
}

std::string_view idOfOrder(bool isByRows)
{
    return isByRows ? "rows" : "columns";
}

std::string_view idOfDepthRange(bool isFromZero)
{
    return isFromZero ? "zero-to-one" : "minus-one-to-one";
}

void stateConvention(StatedConventions& stated, std::string_view id)
{
    const std::size_t index = indexOfName(
        phrase("convention"), id,
        {idOfOrder(false), idOfOrder(true), idOfDepthRange(false), idOfDepthRange(true)});
    (index < 2 ? stated.isByRows : stated.isDepthFromZero) = index % 2 == 1;
}

} // namespace parallax

#include "core/exercise/worksheet.h"

#include "core/figure/composing.h"
#include "core/figure/step_text.h"
#include "core/formula/formula_box.h"
#include "core/lecture/beats.h"
#include "core/model/mistakes.h"

#include <parallax/solve.h>

#include <algorithm>

namespace parallax {

namespace {

constexpr double sheetTextSize = 13;
constexpr double sheetMargin = 50;
constexpr double sheetWidth = worksheetPage.x - (2 * sheetMargin);
constexpr glm::dvec2 exerciseFigureSize{360, 226};

void addParts(TextColumn& column, const Exercise& exercise, bool isKey, const Typesetter& type,
              double width)
{
    for (const Part& part : exercise.parts) {
        std::vector<TextBox> lines{
            type.paragraph(isKey ? part.prompt : part.instruction(), sheetTextSize, width)};
        if (isKey) {
            lines.push_back(type.paragraph(part.answer(), sheetTextSize, width, 0, Font::Bold));
        } else if (part.isChoice()) {
            for (const Message& option : part.options) {
                lines.push_back(type.paragraph(
                    pattern("    %1) %2").with(optionLetter(lines.size() - 1)).with(option),
                    sheetTextSize, width));
            }
        } else {
            lines.push_back(type.line(pattern("%1%1 %2")
                                          .with(std::string(blankToFillIn))
                                          .with(std::string(part.right.unit.symbol)),
                                      sheetTextSize));
            lines.back().ascent += 0.6 * sheetTextSize;
        }
        column.add({stacked(lines, 0, 2)});
    }
}

Figure exerciseBlock(const Exercise& exercise, const Message& title, bool isKey,
                     const Typesetter& type, const Ticker& ticker)
{
    constexpr double gap = 0.55 * sheetTextSize;
    constexpr double wordsWidth = sheetWidth - exerciseFigureSize.x - (2 * gap);
    TextColumn words(gap);
    words.add({type.paragraph(title, 1.1 * sheetTextSize, wordsWidth, 0, Font::Bold)});
    words.add({type.paragraph(exercise.statement(), sheetTextSize, wordsWidth)});
    addParts(words, exercise, isKey, type, wordsWidth);
    TextColumn working(gap);
    for (const Step& step : isKey ? exercise.working : std::vector<Step>()) {
        working.add({type.paragraph(step.reason, 0.92 * sheetTextSize, sheetWidth), Ink::Muted});
        for (const Equation& equation : step.equations) {
            working.add({typeset(equation, type, 1.14 * sheetTextSize, sheetWidth)});
        }
    }
    const double upper = gap + std::max(words.size().y, exerciseFigureSize.y);
    Sketch sketch({sheetWidth, upper + working.size().y + ((isKey ? 2 : 1) * gap)}, type,
                  sheetTextSize);
    sketch.line({{0, 0.5}, {sheetWidth, 0.5}}, {Ink::Faint, 1});
    words.draw(sketch, {0, gap});
    working.draw(sketch, {0, upper + gap});
    Figure block = std::move(sketch).finish();
    inlay(block, buildExerciseFigure(exercise, isKey, type, ticker),
          {sheetWidth - exerciseFigureSize.x, gap});
    return block;
}

} // namespace

Message Worksheet::headingOf(std::uint32_t variant) const
{
    return (isKey ? phrase("Answer key: worksheet %1, variant %2")
                  : phrase("Stereoscopy worksheet %1, variant %2"))
        .with(std::to_string(seed))
        .with(std::to_string(variant));
}

Figure buildExerciseFigure(const Exercise& exercise, bool isSolved, const Typesetter& type,
                           const Ticker& ticker)
{
    Illustration shown = isSolved ? exercise.solved : exercise.asked;
    Typesetter worded = type;
    if (!isSolved) {
        shown.setup.parameters = corrected(shown.setup.parameters);
        worded.wording.numbers = Numbers::SymbolsOnly;
    }
    const Solution solution = solve(shown.setup.parameters);
    SlideStyle style;
    if (shown.place == Place{}) {
        style.hidden = {Layer::Probe};
    }
    return buildFigure(*shown.place.figure,
                       {.setup = shown.setup,
                        .solution = solution,
                        .framing = solution,
                        .staging = Staging::Inset,
                        .size = exerciseFigureSize,
                        .textSize = 10,
                        .step = shown.place.step,
                        .ticker = ticker,
                        .style = style},
                       worded);
}

std::vector<Figure> buildWorksheetPages(const Worksheet& sheet, std::uint32_t variant,
                                        const Typesetter& type, const Ticker& ticker)
{
    std::vector<Figure> blocks;
    for (const ExerciseKind* kind : sheet.kinds) {
        const Message title =
            pattern("%1. %2").with(std::to_string(blocks.size() + 1)).with(kind->title);
        blocks.push_back(exerciseBlock(exerciseOf(*kind, sheet.seed, variant), title, sheet.isKey,
                                       type, ticker));
    }
    std::vector<Figure> pages =
        paginated(blocks, worksheetPage,
                  {sheetMargin, sheetMargin + 22, worksheetPage.x - sheetMargin,
                   worksheetPage.y - (0.8 * sheetMargin)});
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const Message corner = index == 0 && !sheet.isKey
                                   ? phrase("Name: %1").with(std::string(22, '_'))
                                   : pattern("%1/%2")
                                         .with(std::to_string(index + 1))
                                         .with(std::to_string(pages.size()));
        const TextBox right = type.line(corner, sheetTextSize);
        inlay(pages[index],
              figureOf(type.line(sheet.headingOf(variant), 1.25 * sheetTextSize, Font::Bold)),
              {sheetMargin, sheetMargin - 8});
        inlay(pages[index], figureOf(right),
              {worksheetPage.x - sheetMargin - right.width, sheetMargin - 5});
    }
    return pages;
}

} // namespace parallax

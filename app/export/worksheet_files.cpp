#include "app/export/worksheet_files.h"

#include "app/document/names.h"
#include "app/document/typed_number.h"
#include "app/export/moodle_file.h"
#include "app/export/painted_files.h"
#include "app/export/tikz_file.h"
#include "app/paint/fonts.h"
#include "app/paint/plot_ticks.h"
#include "core/figure/descriptions.h"
#include "core/formula/latex.h"
#include "core/text/latex_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace parallax::app {

namespace {

std::uint32_t wholeNumberFrom(const ExportFlags& flags, const QString& flag, std::uint32_t low,
                              std::uint32_t high)
{
    bool isWhole = false;
    const std::uint32_t value = normalisedInput(flags.value(flag, "1")).toUInt(&isWhole);
    if (!isWhole || value < low || value > high) {
        throw BadInput(
            QObject::tr("%1 must be a whole number from %2 to %3, not %4.")
                .arg(flag, QString::number(low), QString::number(high), quoted(flags[flag])));
    }
    return value;
}

constexpr auto frameOfWorksheet = R"(\documentclass[a4paper]{article}
\usepackage[margin=16mm]{geometry}
\usepackage{%1}
\setlength{\parindent}{0pt}
\renewcommand{\labelenumi}{\Alph{enumi})}
\begin{document}
%2\end{document}
)";

constexpr auto frameOfExercise = R"(\begin{minipage}{\linewidth}
\subsection*{%1}
\begin{minipage}[t]{0.49\linewidth}\raggedright\setlength{\parskip}{1ex}\vspace{0pt}
%2\end{minipage}\hfill
\begin{minipage}[t]{0.48\linewidth}\vspace{0pt}
%3\end{minipage}\par\medskip
%4\end{minipage}\par\bigskip

)";

QString latexWords(const Exercise& exercise, bool isKey, const Wording& wording)
{
    const auto prose = [&](const Message& message) { return toQString(latexOf(message, wording)); };
    QString words = prose(exercise.statement()) + "\n\n";
    for (const Part& part : exercise.parts) {
        words += prose(isKey ? part.prompt : part.instruction()) + "\n\n";
        if (isKey) {
            words += "\\fbox{" + prose(part.answer()) + "}\n\n";
        } else if (part.isChoice()) {
            words += "\\begin{enumerate}\\setlength{\\itemsep}{0pt}\n";
            for (const Message& option : part.options) {
                words += "\\item " + prose(option) + "\n";
            }
            words += "\\end{enumerate}\n";
        } else {
            words +=
                "\\bigskip\\rule{3cm}{0.4pt} " + prose(verbatim(part.right.unit.symbol)) + "\n\n";
        }
    }
    return words;
}

QString latexWorking(const Exercise& exercise, const Wording& wording)
{
    QString working;
    for (const Step& step : exercise.working) {
        working += toQString(latexOf(step.reason, wording)) + "\n";
        for (const Equation& equation : step.equations) {
            working += "\\[ " + toQString(latexOf(equation, wording)) + " \\]\n";
        }
    }
    return working;
}

QString latexVariant(const Worksheet& sheet, std::uint32_t variant, const Typesetter& type)
{
    const auto prose = [&](const Message& message) {
        return toQString(latexOf(message, type.wording));
    };
    QString text = "\\section*{" + prose(sheet.headingOf(variant)) + "}\n\n";
    int ordinal = 0;
    for (const ExerciseKind* kind : sheet.kinds) {
        const Exercise exercise = exerciseOf(*kind, sheet.seed, variant);
        const Page figure{buildExerciseFigure(exercise, sheet.isKey, type, plotTicks),
                          {},
                          {},
                          plainText(descriptionOf(
                              *(sheet.isKey ? exercise.solved : exercise.asked).place.figure))};
        text += QString(frameOfExercise)
                    .arg(QString::number(++ordinal) + ". " + prose(kind->title),
                         latexWords(exercise, sheet.isKey, type.wording), tikzPictureOf(figure, {}),
                         sheet.isKey ? latexWorking(exercise, type.wording) : QString());
    }
    return text + "\\clearpage\n";
}

} // namespace

QStringList worksheetSuffixes()
{
    return {"pdf", "tex", "xml"};
}

WorksheetFormat worksheetFormatFor(const QString& path)
{
    const qsizetype index = worksheetSuffixes().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw BadInput(QObject::tr("Cannot tell a format from the name %1. End it in one of: %2.")
                           .arg(path, "." + worksheetSuffixes().join(", .")));
    }
    return static_cast<WorksheetFormat>(index);
}

Worksheet worksheetFrom(const ExportFlags& flags)
{
    Worksheet sheet{wholeNumberFrom(flags, "seed", 0, std::numeric_limits<std::uint32_t>::max()),
                    wholeNumberFrom(flags, "count", 1, mostVariants),
                    {},
                    flags.contains("answers")};
    for (const QString& name :
         flags.value("kinds").split(QRegularExpression("[,; ]"), Qt::SkipEmptyParts)) {
        const ExerciseKind* kind =
            &entryNamed(QObject::tr("exercise"), name, exerciseTable(), &ExerciseKind::id);
        if (std::ranges::count(sheet.kinds, kind) == 0) {
            sheet.kinds.push_back(kind);
        }
    }
    if (!flags.contains("kinds")) {
        for (const ExerciseKind& kind : exerciseTable()) {
            sheet.kinds.push_back(&kind);
        }
    } else if (sheet.kinds.empty()) {
        throw BadInput(QObject::tr("Choose at least one kind of exercise."));
    }
    return sheet;
}

QByteArray worksheetFile(const Worksheet& sheet, WorksheetFormat format, Notation notation,
                         const ExportProgress& progress)
{
    notation.isPerEye = false;
    const Typesetter type = typesetterFor(wordingOf(notation));
    auto total = static_cast<int>(sheet.variantCount *
                                  (format == WorksheetFormat::Latex ? 1 : sheet.kinds.size()));
    int done = 0;
    const auto advance = [&] {
        if (progress && !progress(std::min(done++, total), total)) {
            throw ExportCancelled();
        }
    };
    if (format == WorksheetFormat::Moodle) {
        return asMoodleXml(sheet, type, advance);
    }
    QString latex;
    std::vector<Page> pages;
    for (std::uint32_t variant = 1; variant <= sheet.variantCount; ++variant) {
        advance();
        if (format == WorksheetFormat::Latex) {
            latex += latexVariant(sheet, variant, type);
            continue;
        }
        for (Figure& figure : buildWorksheetPages(sheet, variant, type, plotTicks)) {
            // A page has 96 units, and 144 pixels, to the inch.
            pages.push_back({std::move(figure), plainText(sheet.headingOf(variant)),
                             1.5 * QSizeF(worksheetPage.x, worksheetPage.y)});
        }
    }
    if (format == WorksheetFormat::Latex) {
        return QString(frameOfWorksheet).arg(latexPackagesFor(latex), latex).toUtf8();
    }
    total = done + static_cast<int>(pages.size());
    return asPdf(pages, {}, advance);
}

} // namespace parallax::app

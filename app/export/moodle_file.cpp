#include "app/export/moodle_file.h"

#include "app/document/language.h"
#include "app/export/painted_files.h"
#include "app/paint/plot_ticks.h"
#include "app/paint/rich_text.h"
#include "core/figure/descriptions.h"
#include "core/formula/latex.h"
#include "core/lecture/beats.h"

#include <QXmlStreamWriter>

namespace parallax::app {

namespace {

class QuizWriter {
public:
    QuizWriter(QByteArray& bytes, const Wording& wording) : m_xml(&bytes), m_wording(wording)
    {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("quiz");
    }

    void finish() { m_xml.writeEndDocument(); }

    /// Moodle files the questions that follow under it.
    void category(const QString& name)
    {
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", "category");
        textIn("category", "$course$/Parallax Lab/" + name, false);
        m_xml.writeEndElement();
    }

    void question(const QString& name, const Exercise& exercise, const Part& part,
                  const QByteArray& png)
    {
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", part.isChoice() ? "multichoice" : "numerical");
        textIn("name", name, false);
        m_xml.writeStartElement("questiontext");
        m_xml.writeAttribute("format", "html");
        m_xml.writeTextElement(
            "text",
            paragraph(exercise.statement()) +
                QString(R"(<p><img src="@@PLUGINFILE@@/figure.png" width="540" alt="%1"></p>)")
                    .arg(plainText(descriptionOf(*exercise.asked.place.figure)).toHtmlEscaped()) +
                paragraph(part.instruction()));
        m_xml.writeStartElement("file");
        m_xml.writeAttribute("name", "figure.png");
        m_xml.writeAttribute("path", "/");
        m_xml.writeAttribute("encoding", "base64");
        m_xml.writeCharacters(png.toBase64());
        m_xml.writeEndElement();
        m_xml.writeEndElement();
        textIn("generalfeedback", working(exercise));
        part.isChoice() ? options(part) : numbers(part);
        textIn("hint", paragraph(exercise.hint));
        m_xml.writeEndElement();
    }

private:
    [[nodiscard]] QString paragraph(const Message& message) const
    {
        return "<p>" + richText(message, m_wording) + "</p>";
    }

    [[nodiscard]] QString working(const Exercise& exercise) const
    {
        QString html;
        for (const Step& step : exercise.working) {
            html += paragraph(step.reason);
            for (const Equation& equation : step.equations) {
                html +=
                    "<p>\\(" + toQString(latexOf(equation, m_wording)).toHtmlEscaped() + "\\)</p>";
            }
        }
        return html;
    }

    void textIn(const char* element, const QString& text, bool isHtml = true)
    {
        m_xml.writeStartElement(element);
        if (isHtml) {
            m_xml.writeAttribute("format", "html");
        }
        m_xml.writeTextElement("text", text);
        m_xml.writeEndElement();
    }

    /// `slip` is null for the right answer. Only a number has a tolerance.
    void answer(const QString& text, const Slip* slip, const QString& tolerance = {})
    {
        m_xml.writeStartElement("answer");
        m_xml.writeAttribute("fraction", slip == nullptr ? "100" : "0");
        m_xml.writeTextElement("text", text);
        textIn("feedback", slip == nullptr ? QString() : paragraph(slip->diagnosis));
        if (!tolerance.isEmpty()) {
            m_xml.writeTextElement("tolerance", tolerance);
        }
        m_xml.writeEndElement();
    }

    void options(const Part& part)
    {
        m_xml.writeTextElement("single", "true");
        m_xml.writeTextElement("shuffleanswers", "0");
        double index = 0;
        for (const Message& option : part.options) {
            answer(richText(option, m_wording), part.slipIn(index++));
        }
    }

    void numbers(const Part& part)
    {
        const auto inUnit = [&](double metres) {
            return toQString(formatLiteral(metres / std::pow(10.0, part.right.unit.exponent), 6));
        };
        answer(inUnit(part.right.value), nullptr, inUnit(part.marginAt(part.right.value)));
        for (const Slip& slip : part.slips) {
            answer(inUnit(slip.value), &slip, inUnit(part.marginAt(slip.value)));
        }
    }

    QXmlStreamWriter m_xml;
    const Wording& m_wording;
};

} // namespace

QByteArray asMoodleXml(const Worksheet& sheet, const Typesetter& type,
                       const std::function<void()>& progress)
{
    QByteArray bytes;
    QuizWriter quiz(bytes, type.wording);
    for (const ExerciseKind* kind : sheet.kinds) {
        for (std::uint32_t variant = 1; variant <= sheet.variantCount; ++variant) {
            progress();
            const Exercise exercise = exerciseOf(*kind, sheet.seed, variant);
            const Figure figure = buildExerciseFigure(exercise, false, type, plotTicks);
            const QByteArray png =
                encodedPng(asImage({figure, {}, 2 * QSizeF(figure.size.x, figure.size.y)}, {}));
            for (std::size_t index = 0; index < exercise.parts.size(); ++index) {
                const QString title =
                    plainText(kind->title) +
                    (exercise.parts.size() > 1 ? " (" + toQString(optionLetter(index)) + ")" : "");
                quiz.category(title);
                quiz.question(QString("%1 %2.%3").arg(title).arg(sheet.seed).arg(variant), exercise,
                              exercise.parts[index], png);
            }
        }
    }
    quiz.finish();
    return bytes;
}

} // namespace parallax::app

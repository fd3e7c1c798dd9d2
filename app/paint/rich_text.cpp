#include "app/paint/rich_text.h"

namespace parallax::app {

QString richText(const Message& message, const Wording& wording)
{
    const auto escaped = [](const std::string& text) {
        return QString::fromStdString(text).toHtmlEscaped();
    };
    QString html;
    for (const Span& span : wording.spans(message)) {
        if (span.symbol) {
            html +=
                QString("<span style='font-family:STIXGeneral; font-size:large'>"
                        "<span style='font-style:%1'>%2</span><sub>%3</sub></span>")
                    .arg(span.isItalic() ? "italic" : "normal",
                         escaped(span.text + (span.isPrimed ? "′" : "")), escaped(span.subscript));
        } else {
            html += escaped(span.text);
        }
    }
    // The tag makes a tool tip read this as HTML even where it has no symbol.
    return "<span>" + html + "</span>";
}

} // namespace parallax::app

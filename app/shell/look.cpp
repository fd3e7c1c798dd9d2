#include "app/shell/look.h"

#include "app/document/files.h"
#include "app/paint/fonts.h"
#include "app/paint/theme.h"
#include "app/views/widgets.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>

namespace parallax::app {
namespace {

/// Fusion, with sliders that go straight to where they are clicked.
class DirectStyle : public QProxyStyle {
public:
    DirectStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons
                   ? int{Qt::LeftButton}
                   : QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

QPalette lightPalette()
{
    QPalette palette(colourOf(Ink::Paper), QColor(0xf2f4f8));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colourOf(Ink::Text));
        palette.setColor(QPalette::Disabled, role, QColor(0x9aa2b3));
    }
    palette.setColor(QPalette::Base, colourOf(Ink::Paper));
    palette.setColor(QPalette::Mid, colourOf(Ink::Faint));
    palette.setColor(QPalette::Highlight, colourOf(Ink::Right));
    palette.setColor(QPalette::HighlightedText, colourOf(Ink::Paper));
    palette.setColor(QPalette::Link, colourOf(Ink::Right));
    palette.setColor(QPalette::PlaceholderText, colourOf(Ink::Muted));
    return palette;
}

} // namespace

void prepareGuiApplication()
{
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QCoreApplication::setOrganizationName("parallax-lab");
    QCoreApplication::setApplicationName("parallax-lab");
    QCoreApplication::setApplicationVersion(PARALLAX_VERSION);
    QGuiApplication::setApplicationDisplayName("Parallax Lab");
}

void applyLook(QApplication& application)
{
    QApplication::setStyle(new DirectStyle);
    QApplication::setPalette(lightPalette());
    QFont font;
    font.setFamilies(referenceFont(Font::Text).families());
    font.setPixelSize(windowTextSize);
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icon.svg"));
    application.setStyleSheet(readTextFile(":/style.qss", 1));
}

} // namespace parallax::app

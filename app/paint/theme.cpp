#include "app/paint/theme.h"

#include <array>

namespace parallax::app {
namespace {

/// Light, dark and print. Left and right are dark enough in every channel that matters to stay
/// visible through either filter of red/cyan glasses.
std::array<QRgb, 3> shadesOf(Ink ink)
{
    switch (ink) {
    case Ink::Paper:
        return {0xffffff, 0x161b24, 0xffffff};
    case Ink::Muted:
        return {0x5d677e, 0xa5aec2, 0x444444};
    case Ink::Idle:
        return {0x858ea1, 0x7a849a, 0x808080};
    case Ink::Front:
        return {0x8a3596, 0xe2a0ec, 0x000000};
    case Ink::Behind:
        return {0x7d6000, 0xe0c35a, 0x5a5a5a};
    case Ink::Faint:
        return {0xd3d8e2, 0x39414f, 0xbbbbbb};
    case Ink::Left:
        return {0xc05000, 0xffa35c, 0x000000};
    case Ink::Right:
        return {0x0b62a8, 0x8cc4ff, 0x333333};
    case Ink::Screen:
        return {0x007a5a, 0x6fdcb4, 0x000000};
    case Ink::Object:
        return {0xb9bfcc, 0x5b6478, 0xb4b4b4};
    case Ink::Alert:
        return {0xb3261e, 0xff8a80, 0x000000};
    case Ink::Highlight:
        return {0xffc933, 0xb98d14, 0x9a9a9a};
    case Ink::Text:
        break;
    }
    return {0x1a2130, 0xeef1f7, 0x000000};
}

} // namespace

QColor colourOf(Ink ink, Theme theme)
{
    return QColor::fromRgb(shadesOf(ink).at(static_cast<std::size_t>(theme)));
}

QString nameOf(Ink ink)
{
    constexpr std::array names{"Paper",  "Text",  "Muted",  "Idle",   "Faint", "Left",     "Right",
                               "Screen", "Front", "Behind", "Object", "Alert", "Highlight"};
    static_assert(names.size() == static_cast<std::size_t>(Ink::Highlight) + 1);
    return names.at(static_cast<std::size_t>(ink));
}

QList<double> dashesOf(Dash dash)
{
    return dash == Dash::Solid ? QList<double>()
                               : QList<double>{dash == Dash::Dashed ? 4.5 : 1.2, 2.2};
}

} // namespace parallax::app

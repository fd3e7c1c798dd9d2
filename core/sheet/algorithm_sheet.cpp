#include "core/sheet/algorithm_sheet.h"

#include "core/derivation/algorithm.h"

#include <algorithm>

namespace parallax {
namespace {

/// In ems.
constexpr double linePitch = 1.42;

class Listing {
public:
    Listing(const Solution& solution, const Typesetter& type)
        : m_lines(algorithmFor(solution, type.wording.notation.isPerEye)),
          m_footnote(wholeOrPerEye(type.wording.notation.isPerEye))
    {
        m_ems = {type.line(m_footnote, 1).width,
                 (static_cast<double>(m_lines.size()) + 1.2) * linePitch};
        for (const AlgorithmLine& line : m_lines) {
            m_ems.x = std::max(m_ems.x, indentOf(line) + type.line(line.text, 1).width);
        }
        m_ems.x += 0.8;
    }

    [[nodiscard]] glm::dvec2 ems() const { return m_ems; }

    void draw(Sketch& sketch, Point corner, double size, std::optional<CodeLine> current) const
    {
        for (const AlgorithmLine& line : m_lines) {
            const Rect row = Rect::at(corner, glm::dvec2(m_ems.x, linePitch) * size);
            if (line.line == current) {
                sketch.area(row.corners(), {Ink::Highlight, 0.25});
                sketch.row(row);
            }
            // A bar as well as the ink, so that the branch shows in black and white.
            if (line.isTaken) {
                sketch.area(Rect::at(corner, {0.2 * size, row.height()}).corners(), {Ink::Screen});
            }
            sketch.fixedLabel(sketch.type().line(line.text, size),
                              line.isTaken ? Ink::Text : Ink::Idle,
                              {{corner.x + (indentOf(line) * size), row.centre().y}, {0, 0.5}});
            corner.y = row.bottom;
        }
        sketch.fixedLabel(sketch.type().line(m_footnote, size), Ink::Muted,
                          {corner + (Point(0.7, 0.3) * size), {0, 0}});
    }

private:
    static double indentOf(const AlgorithmLine& line) { return 0.7 + (1.2 * line.indent); }

    std::vector<AlgorithmLine> m_lines;
    Message m_footnote;
    glm::dvec2 m_ems{0};
};

} // namespace

Figure buildAlgorithmSheet(const Solution& solution, std::optional<CodeLine> current,
                           const Typesetter& type, double textSize)
{
    const Listing listing(solution, type);
    Sketch sketch(listing.ems() * textSize, type, textSize);
    listing.draw(sketch, {0, 0}, textSize, current);
    return std::move(sketch).finish();
}

void drawAlgorithm(Sketch& sketch, const FigureRequest& request)
{
    const Listing listing(request.solution, sketch.type());
    const Rect frame = sketch.frame();
    const double size = std::min(frame.width() / listing.ems().x, frame.height() / listing.ems().y);
    listing.draw(sketch, frame.centre() - (listing.ems() * size / 2.0), size, std::nullopt);
}

} // namespace parallax

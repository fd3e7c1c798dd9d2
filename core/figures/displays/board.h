#pragma once

#include "core/figures/parts/construction.h"

namespace parallax {

/// A drawing that is not to scale. Places are shares of its frame, across and down.
class Board {
public:
    /// It fills what is left of the sketch's frame, and says under it what `note` says.
    Board(Sketch& sketch, const FigureRequest& request, const Message& note);

    [[nodiscard]] Point at(glm::dvec2 place) const;
    void line(glm::dvec2 from, glm::dvec2 to, Stroke stroke,
              ShownQuantity quantity = std::nullopt) const;
    void box(glm::dvec2 from, glm::dvec2 to, Fill fill) const;
    /// `alignment` is the point of the text that touches the place, as in `LabelPosition`.
    void name(const Message& text, Ink ink, glm::dvec2 place,
              glm::dvec2 alignment = {0.5, 0.5}) const;
    /// A level or upright line with ticks, and its value beside it.
    void dimension(glm::dvec2 from, glm::dvec2 to, Quantity quantity, glm::dvec2 alignment) const;
    void eye(Eye which, glm::dvec2 place) const;

private:
    Sketch& m_sketch;
    const Solution& m_solution;
    Rect m_frame;
};

/// A view from above that fits the plan's rectangle from `low` to `high` into the sketch's frame.
Construction planOf(Sketch& sketch, const FigureRequest& request, glm::dvec2 low, glm::dvec2 high,
                    bool isTrueScale = true);

/// Calls `draw` for each of two captioned panels, side by side.
void drawTwoPanels(Sketch& sketch, const std::array<Message, 2>& captions,
                   const std::function<void(bool isFirst)>& draw);
/// Leaves the sketch's frame on what is under it.
void drawCaption(Sketch& sketch, const Message& caption);

/// Gives up the rest of a taller frame, so that a caption stays by a drawing that its width limits.
void limitFrameHeight(Sketch& sketch, double height);

} // namespace parallax

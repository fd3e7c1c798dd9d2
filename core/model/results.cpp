#include "core/model/results.h"

#include "core/model/editing.h"

namespace parallax {
namespace {

Message shown(const Amount& amount)
{
    return pattern("%1").with(amount);
}

template <typename Format>
Message shownOr(std::optional<double> value, Format format, const Message& otherwise)
{
    return value ? shown(format(*value)) : otherwise;
}

} // namespace

std::vector<ResultGroup> resultsOf(const Solution& solution)
{
    using enum Quantity;

    const auto asLength = [](double metres) { return length(metres); };
    const auto asNumber = [](double value) { return number(value, 3); };
    const Message unseen = phrase("not in view");
    return {
        {phrase("Cameras"),
         {{phrase("Separation"), Tc, shown(amountOf(Tc, length(solution.tc)))},
          {phrase("Zero parallax"), ZZps,
           shown(depth(solution.zZps, depthDigits(solution.parameters)))},
          {phrase("Roundness"), Roundness, shownOr(solution.roundness, asNumber, phrase("none"))},
          {phrase("Depth bits lost"), BitsLost, shown(asNumber(solution.depthBitsLost))}}},
        {phrase("On the screen"),
         {{phrase("Budget in front"), BudgetMin, shown(screenParallax(solution.budgetMin))},
          {phrase("Budget behind"), BudgetMax, shown(screenParallax(solution.budgetMax))},
          {phrase("Nearest point"), ParallaxNear, shown(screenParallax(solution.parallaxNear))},
          {phrase("Farthest point"), ParallaxFar, shown(screenParallax(solution.parallaxFar))}}},
        {phrase("On the {z_near} plane"),
         {{phrase("Allowed in front"), PMin, shown(amountOf(PMin, length(solution.pMin)))},
          {phrase("Allowed behind"), PMax, shown(amountOf(PMax, length(solution.pMax)))},
          {phrase("Image shift"), Hit, shown(amountOf(Hit, length(solution.hit)))}}},
        {phrase("The probe"),
         {{phrase("Screen parallax"), ProbeParallax,
           shownOr(solution.probeParallax, screenParallax, unseen)},
          {phrase("Vertical parallax"), VerticalParallax,
           shownOr(solution.probeVerticalParallax, screenParallax, unseen)},
          {phrase("Seen at"), PerceivedDistance,
           shownOr(solution.probePerceivedDistance, asLength,
                   solution.probeParallax ? phrase("no distance") : unseen)},
          {phrase("Depth step"), DepthStep,
           shownOr(solution.probeDepthStep, asLength, phrase("clipped"))}}},
    };
}

} // namespace parallax

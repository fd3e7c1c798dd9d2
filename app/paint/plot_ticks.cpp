#include "app/paint/plot_ticks.h"

#include <qcustomplot.h>

namespace parallax::app {

std::vector<double> plotTicks(double low, double high, int count, bool isLog)
{
    // A logarithmic ticker walks decade by decade, and a linear one step by step.
    if (!QCPRange::validRange(low, high) || high - low < 1e-12 * std::abs(high)) {
        return {};
    }
    QCPAxisTicker linear;
    QCPAxisTickerLog logarithmic;
    QCPAxisTicker& ticker = isLog ? logarithmic : linear;
    ticker.setTickCount(count);
    QVector<double> ticks;
    ticker.generate({low, high}, QLocale::c(), 'g', 6, ticks, nullptr, nullptr);
    return {ticks.begin(), ticks.end()};
}

} // namespace parallax::app

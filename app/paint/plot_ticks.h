#pragma once

#include <vector>

namespace parallax::app {

/// A `Ticker` on QCustomPlot's tickers, for plots in the window and in exports alike.
std::vector<double> plotTicks(double low, double high, int count, bool isLog);

} // namespace parallax::app

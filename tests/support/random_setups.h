#pragma once

#include <parallax/parameters.h>

#include <QList>
#include <QString>

#include <random>

namespace parallax::test {

/// The same sequence of valid parameters on every run.
class RandomSetups {
public:
    explicit RandomSetups(unsigned seed) : m_engine(seed) {}

    double between(double low, double high);
    double logBetween(double low, double high);
    /// Plausible values, with the off-axis rig.
    Parameters everyday(Mode mode);
    /// Anything that validation lets through, with the limits themselves over-represented.
    Parameters extreme();

private:
    std::mt19937 m_engine;
};

struct NamedSetup {
    QString name;
    Parameters parameters;
};

/// Every preset, and the edge cases that every figure has to survive.
QList<NamedSetup> hardSetups();

/// The defaults after `--set`-style assignments, separated by spaces.
Parameters parametersFrom(const QString& assignments, Parameters parameters = {});

} // namespace parallax::test

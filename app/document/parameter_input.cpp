#include "app/document/parameter_input.h"

#include "app/document/names.h"
#include "core/model/validation.h"

#include <QObject>

namespace parallax::app {
namespace {

std::size_t parseChoice(const ChoiceSpec& spec, const QString& typed)
{
    if (spec.isSwitch) {
        const QStringList words{"0", "1", "off", "on", "no", "yes"};
        if (const qsizetype index = words.indexOf(normalisedInput(typed)); index >= 0) {
            return static_cast<std::size_t>(index % 2);
        }
    }
    const Choice& chosen = entryNamed(QObject::tr("value"), typed, spec.choices, &Choice::id);
    return static_cast<std::size_t>(&chosen - spec.choices.data());
}

} // namespace

std::optional<double> parseValue(const ParameterSpec& spec, const QString& typed,
                                 const NumberContext& context)
{
    if (spec.number()->allowsAuto() && normalisedInput(typed) == "auto") {
        return std::nullopt;
    }
    const double value = parseNumber(typed, spec.number()->measure, context);
    if (const auto refusal = checkNumber(spec, value)) {
        throw BadInput(plainText(refusal->reason), refusal->figure);
    }
    return value;
}

void assign(Parameters& parameters, const ParameterSpec& spec, const QString& typed)
{
    try {
        if (const NumberSpec* numeric = spec.number()) {
            numeric->set(parameters, parseValue(spec, typed));
        } else {
            spec.choice()->set(parameters, parseChoice(*spec.choice(), typed));
        }
    } catch (const BadInput& error) {
        const QString pointer =
            error.figure.empty()
                ? QString()
                : " " + QObject::tr("The figure %1 shows why.").arg(toQString(error.figure));
        throw BadInput(toQString(spec.key) + ": " + error.message() + pointer);
    }
}

void checkMerged(const Parameters& parameters)
{
    if (const auto refusal = validate(parameters)) {
        throw BadInput(toQString(refusal->key) + ": " + plainText(refusal->reason));
    }
}

} // namespace parallax::app

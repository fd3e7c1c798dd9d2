#include "app/document/notation_json.h"

#include "app/document/json_reading.h"
#include "app/document/names.h"

#include <QRegularExpression>

namespace parallax::app {

QJsonObject notationToJson(const Notation& notation)
{
    QJsonObject symbols;
    for (const auto& [quantity, name] : notation.renamed) {
        symbols[toQString(specOf(quantity).key)] = toQString(name);
    }
    return {{"symbols", symbols}, {"per_eye", notation.isPerEye}};
}

Notation notationFromJson(const QJsonObject& json)
{
    checkKeys(json, {"symbols", "per_eye"});
    Notation notation;
    notation.isPerEye = json.contains("per_eye") && asBool(json["per_eye"], "per_eye");
    const QJsonObject symbols =
        json.contains("symbols") ? asObject(json["symbols"], "symbols") : QJsonObject();
    for (auto entry = symbols.begin(); entry != symbols.end(); ++entry) {
        notation.rename(
            entryNamed(QObject::tr("symbol"), entry.key(), quantityTable(), &QuantitySpec::key)
                .quantity,
            cleanSymbol(asString(entry.value(), entry.key())));
    }
    return notation;
}

std::string cleanSymbol(const QString& typed)
{
    static const QRegularExpression invisible("\\p{Cf}");
    // LaTeX's habit, Z_{near}, means the same as Z_near.
    static const QRegularExpression braced(R"(^([^_]+)_\{([^{}]+)\}$)");
    return typed.normalized(QString::NormalizationForm_C)
        .remove(invisible)
        .simplified()
        .replace(braced, "\\1_\\2")
        .toStdString();
}

} // namespace parallax::app

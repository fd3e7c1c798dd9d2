#include "app/document/json_reading.h"

#include "app/document/names.h"

#include <QJsonDocument>

namespace parallax::app {

QJsonObject parseJsonObject(const QString& text)
{
    if (text.trimmed().isEmpty()) {
        throw BadInput(QObject::tr("It is empty."));
    }
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw BadInput(QObject::tr("It is not valid JSON: %1, at line %2.")
                           .arg(error.errorString())
                           .arg(bytes.left(error.offset).trimmed().count('\n') + 1));
    }
    if (!document.isObject()) {
        throw BadInput(QObject::tr("It holds a JSON list, where an object in braces belongs."));
    }
    return document.object();
}

void checkKeys(const QJsonObject& object, const QStringList& known)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (!known.contains(entry.key())) {
            throw unknownName(QObject::tr("key"), entry.key(), known);
        }
    }
}

QJsonObject asObject(const QJsonValue& value, const QString& key)
{
    if (!value.isObject()) {
        throw BadInput(QObject::tr("%1 must be an object in braces.").arg(key));
    }
    return value.toObject();
}

QString asString(const QJsonValue& value, const QString& key)
{
    if (!value.isString()) {
        throw BadInput(QObject::tr("%1 must be text in quotation marks.").arg(key));
    }
    return value.toString();
}

bool asBool(const QJsonValue& value, const QString& key)
{
    if (!value.isBool()) {
        throw BadInput(QObject::tr("%1 must be true or false.").arg(key));
    }
    return value.toBool();
}

} // namespace parallax::app

#pragma once

#include <QJsonObject>
#include <QStringList>

namespace parallax::app {

// All of these throw `BadInput`. `key` names the value in the message.

/// Parses a whole document, which must be an object. A syntax error gives its line.
QJsonObject parseJsonObject(const QString& text);

/// Refuses a key outside `known`, naming the nearest.
void checkKeys(const QJsonObject& object, const QStringList& known);

QJsonObject asObject(const QJsonValue& value, const QString& key);
QString asString(const QJsonValue& value, const QString& key);
bool asBool(const QJsonValue& value, const QString& key);

} // namespace parallax::app

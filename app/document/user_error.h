#pragma once

#include <QString>

#include <stdexcept>

namespace parallax::app {

/// A failure whose message, already translated, names the cause for the user.
class UserError : public std::runtime_error {
public:
    explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// The user's input is at fault, not the machine.
class BadInput : public UserError {
public:
    explicit BadInput(const QString& message, std::string_view figureId = {})
        : UserError(message), figure(figureId)
    {
    }

    std::string_view figure; ///< The id of one that explains the refusal; it outlives the error.
};

} // namespace parallax::app

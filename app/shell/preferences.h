#pragma once

#include <functional>

class QMenu;

namespace parallax::app {

/// Applies the remembered theme, text size and, unless it `keepsLanguage`, language.
void applyPreferences(bool keepsLanguage);

/// A submenu for each. A choice is remembered, a language is installed, and `changed` is called.
void addPreferenceMenus(QMenu* menu, const std::function<void()>& changed);

} // namespace parallax::app

#include "app/system/folders.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>

namespace parallax::app {

QString installedPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/" PARALLAX_DATA_FROM_PROGRAM "/" + name;
}

void usePortableSettings()
{
    const QFileInfo folder(QCoreApplication::applicationDirPath() + "/settings");
    if (folder.isDir()) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.filePath());
    }
}

} // namespace parallax::app

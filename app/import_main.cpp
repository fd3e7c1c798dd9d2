// parallax-import MODEL LANGUAGE: reads one model for the main program; see model_wire.h.

#include "app/importer/formats.h"
#include "app/importer/mesh_preparation.h"
#include "app/language/errors.h"
#include "app/language/language.h"
#include "app/models/model_wire.h"
#include "app/system/standard_streams.h"

#include <QCoreApplication>
#include <QFile>

int main(int argc, char** argv)
{
    using namespace parallax;
    using namespace parallax::app;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto tell = [](const char* mark, const QString& text) {
        writeTo(Stream::Errors, mark + text.simplified() + '\n');
    };
    const auto progress = [&](double share) { tell(progressMark, QString::number(share)); };
    try {
        installLanguage(arguments.value(2, "en"));
        constexpr double readingShare = 0.6;
        ModelData model = importModel(arguments.value(1),
                                      {[&](double share) { progress(readingShare * share); },
                                       [&](const QString& text) { tell(warningMark, text); }});
        progress(readingShare);
        prepareMesh(model);
        progress(0.95);
        keepBytesAsWritten(Stream::Output);
        QFile output;
        if (!output.open(stdout, QIODevice::WriteOnly)) {
            return EXIT_FAILURE;
        }
        writeModel(output, model);
        return EXIT_SUCCESS;
    } catch (const UserError& error) {
        tell(refusalMark, reasonOf(error));
    } catch (const std::exception& error) {
        tell("", error.what());
    }
    return EXIT_FAILURE;
}

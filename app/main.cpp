#include "app/cli/console.h"
#include "app/cli/gui_start.h"
#include "app/cli/jobs.h"
#include "app/language/errors.h"
#include "app/language/language.h"
#include "app/system/folders.h"

#include <cstdlib>

using namespace parallax;
using namespace parallax::app;

int main(int argc, char** argv)
{
    constexpr int exitBadInput = 2;
    std::unique_ptr<QCoreApplication> application = std::make_unique<QCoreApplication>(argc, argv);
    usePortableSettings();
    try {
        const CommandLine line(QCoreApplication::arguments());
        const Job job = jobFor(line);
        if (job.needs != Needs::Console) {
            application.reset();
            application = startGui(job.needs, argv);
            installLanguage(line.language());
        }
        job.run();
        return job.exitCode;
    } catch (const BadInput& error) {
        reportFailure(reasonOf(error));
        return exitBadInput;
    } catch (const std::exception& error) {
        reportFailure(QString::fromUtf8(error.what()));
        return EXIT_FAILURE;
    }
}

#include "app/language/language.h"
#include "core/model/parameter_table.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QTest>

// Writes the manual's pictures and its table of parameters, from the product as it is built.

using namespace parallax;
using namespace parallax::test;

namespace {

QString parameterRow(const ParameterSpec& spec)
{
    QString usual;
    QStringList values;
    if (const NumberSpec* numeric = spec.number()) {
        usual = numeric->get({}) ? QString::number(*numeric->get({})) : "`auto`";
        values.append(QString("%1 to %2").arg(numeric->range.low).arg(numeric->range.high));
    } else {
        for (const Choice& choice : spec.choice()->choices) {
            values.append("`" + app::toQString(choice.id) + "`");
        }
        usual = "`" + app::toQString(spec.choice()->get({}).id) + "`";
    }
    return QString("| `%1` | %2 | %3 | %4 |\n")
        .arg(app::toQString(spec.key), usual, values.join(", "), app::plainText(spec.help));
}

void photograph(WindowDriver& user, const QString& name)
{
    user.moveTo({0, 0});
    QTest::qWait(1500);
    user.window().grab().save(SOURCE_DIR "/docs/" + name + ".png");
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    prepareApplication();
    QString page = "# Parameters\n\nThe keys of `--set` and of files. A bare number is in metres "
                   "or degrees. `./run docs` writes this\npage from the program's own table.\n\n| "
                   "Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    for (const ParameterSpec& spec : parameterTable()) {
        page += parameterRow(spec);
    }
    writeFile(SOURCE_DIR "/docs/parameters.md", page.toUtf8());

    WindowDriver user(refitted({{}, {SceneKind::Garden, {}}}));
    photograph(user, "window");
    user.window().document().study().openLesson("solving");
    user.window().document().study().goTo(10);
    photograph(user, "course");
    return EXIT_SUCCESS;
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}

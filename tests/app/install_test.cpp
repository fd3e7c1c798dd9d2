#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

using namespace parallax::test;

class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void succeed(const QString& program, const QStringList& arguments)
    {
        const Outcome outcome = run(program, arguments);
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.output + outcome.errors));
    }

    void buildOutside(const QString& name, const QStringList& options)
    {
        const QString build = m_folder.filePath(name);
        const QString source = SOURCE_DIR "/tests/data/outside";
        succeed(CMAKE_PATH, QStringList{"-G", "Ninja", "-S", source, "-B", build,
                                        "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"} +
                                options);
        succeed(CMAKE_PATH, {"--build", build, "--parallel", "2"});
        // The textbook's desktop: tc, half of it, and Zzps.
        QCOMPARE(run(build + "/outside", {}).output, "0.1412 0.0706 3.3333");
    }

private slots:
    void theInstalledProgramRunsAndTheLibraryIsFound()
    {
        const QString prefix = m_folder.filePath("a prefix");
        succeed(CMAKE_PATH, {"--install", BUILD_DIR, "--prefix", prefix});
        VERIFY_CONTAINS(run(prefix + "/bin/parallax-lab", {"list", "lessons"}).output, "two-eyes");
        for (const char* file :
             {"bin/parallax-import", "share/applications/parallax-lab.desktop",
              "share/mime/packages/parallax-lab.xml", "share/man/man1/parallax-lab.1",
              "share/icons/hicolor/scalable/apps/parallax-lab.svg"}) {
            QVERIFY2(QDir(prefix).exists(file), file);
        }
        buildOutside("found", {"-DCMAKE_PREFIX_PATH=" + prefix});
    }

    void theLibraryIsFetchedFromGitWithoutQt()
    {
        // A repository of the files as they stand, so that a source archive can be tested too.
        const QString repository = m_folder.filePath("repository");
        succeed("git", {"init", "--initial-branch=main", repository});
        const QStringList git{"--git-dir=" + repository + "/.git",
                              "-C",
                              SOURCE_DIR,
                              "--work-tree=.",
                              "-c",
                              "user.name=Test",
                              "-c",
                              "user.email=test@example.invalid",
                              "-c",
                              "commit.gpgsign=false"};
        succeed("git", git + QStringList{"add", "CMakeLists.txt", "core"});
        succeed("git", git + QStringList{"commit", "--no-verify", "--message=Library"});
        buildOutside("fetched", {"-DREPOSITORY=file://" + repository, "-DTAG=main"});
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"

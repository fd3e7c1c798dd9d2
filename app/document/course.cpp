#include "app/document/course.h"

#include "app/document/files.h"
#include "app/document/json_reading.h"
#include "app/document/lecture_json.h"
#include "app/document/names.h"
#include "app/document/typed_number.h"

#include <QCoreApplication>

namespace parallax::app {

std::vector<Lesson> loadCourse(const Notation& notation)
{
    const auto translate = [](const QString& text) {
        return QCoreApplication::translate("course", text.toUtf8().constData());
    };
    std::vector<Lesson> course;
    const QDir folder(":/course");
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        const QJsonObject json = parseJsonObject(readTextFile(folder.filePath(name), 1));
        Lesson lesson{json["id"].toString().toStdString(), translate(json["title"].toString()),
                      lectureFromJson(json["steps"], folder, translate)};
        // The lessons speak of whole lengths, so only the names carry over.
        for (LectureSlide& step : lesson.steps) {
            step.setup.notation.renamed = notation.renamed;
        }
        course.push_back(std::move(lesson));
    }
    return course;
}

Lecture lessonNamed(const QString& id, const Notation& notation)
{
    const std::vector<Lesson> course = loadCourse(notation);
    if (normalisedInput(id) != "all") {
        return entryNamed(QObject::tr("lesson"), id, course, &Lesson::id).steps;
    }
    Lecture all;
    for (const Lesson& lesson : course) {
        all.insert(all.end(), lesson.steps.begin(), lesson.steps.end());
    }
    return all;
}

} // namespace parallax::app

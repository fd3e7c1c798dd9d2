#pragma once

#include "core/lecture/lecture.h"

#include <QString>

namespace parallax::app {

struct Lesson {
    std::string id;
    QString title;
    Lecture steps;
};

/// The lessons in `resources/course`, in the installed language, with a lecturer's own symbols.
std::vector<Lesson> loadCourse(const Notation& notation = {});

/// One lesson's steps, or every lesson's for "all". Throws `BadInput`.
Lecture lessonNamed(const QString& id, const Notation& notation = {});

} // namespace parallax::app

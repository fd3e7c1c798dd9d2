#include "app/document/lecture_json.h"

#include "app/document/json_reading.h"
#include "app/document/names.h"
#include "app/document/parameter_input.h"
#include "app/document/setup_json.h"
#include "app/document/typed_number.h"
#include "core/lecture/task.h"

#include <QRegularExpression>

namespace parallax::app {

namespace {

/// In the order of `Showing`.
QStringList showingNames()
{
    return {"both", "figure", "picture"};
}

QJsonArray asList(const QJsonValue& value, const QString& key, int fewest, int most)
{
    if (!value.isArray() || value.toArray().size() < fewest || value.toArray().size() > most) {
        throw BadInput(
            QObject::tr("%1 must be a list of %2 to %3 entries.").arg(key).arg(fewest).arg(most));
    }
    return value.toArray();
}

/// From 0, for a number that counts from 1.
int asIndex(const QJsonValue& value, const QString& key, int count)
{
    if (value.toInt() < 1 || value.toInt() > count) {
        throw BadInput(QObject::tr("%1 must be a whole number from 1 to %2.").arg(key).arg(count));
    }
    return value.toInt() - 1;
}

const ParameterSpec& parameterNamed(const QString& key)
{
    return entryNamed(QObject::tr("parameter"), key, parameterTable(), &ParameterSpec::key);
}

Goal readGoal(const QString& subject, const QJsonValue& wanted)
{
    const QJsonArray bounds = wanted.toArray();
    Goal goal{subject.toStdString(), wanted.toBool()};
    if (!wanted.isBool()) {
        goal.wanted = Goal::Bounds(bounds.at(0).toDouble(), bounds.at(1).toDouble());
    }
    if (!isKnown(goal) || (!wanted.isBool() && (bounds.size() != 2 || !bounds[0].isDouble() ||
                                                !bounds[1].isDouble()))) {
        throw BadInput(QObject::tr("The goal %1 must be a symbol or an object with two bounds, or "
                                   "a warning with true or false.")
                           .arg(quoted(subject)));
    }
    return goal;
}

Move readMove(const QString& key, const QJsonValue& value)
{
    const ParameterSpec& spec = parameterNamed(key);
    Parameters scratch;
    assign(scratch, spec, value.toVariant().toString());
    if (const ChoiceSpec* choice = spec.choice()) {
        return {std::string(spec.key), std::string(choice->choices.at(choice->get(scratch)).id)};
    }
    if (!spec.number()->get(scratch)) {
        throw BadInput(QObject::tr("%1 must be a number in an answer.").arg(key));
    }
    return {std::string(spec.key), *spec.number()->get(scratch)};
}

struct SlideReader {
    const QDir& folder;
    const Translation& translate;

    [[nodiscard]] std::string words(const QJsonValue& value, const QString& key,
                                    int longest = longestText) const
    {
        const QString given = value.isUndefined() ? QString() : asString(value, key);
        return cleanText(translate && !given.isEmpty() ? translate(given) : given, key, longest);
    }

    [[nodiscard]] Prediction prediction(const QJsonObject& json) const
    {
        checkKeys(json, {"ask", "options", "right", "why"});
        Prediction question{words(json["ask"], "ask"), {}, 0, words(json["why"], "why")};
        const QJsonArray options = asList(json["options"], "options", 2, mostOptions);
        for (const auto& option : options) {
            question.options.push_back(words(option, "options", longestTitle));
        }
        question.right = static_cast<std::size_t>(
            asIndex(json["right"], "right", static_cast<int>(options.size())));
        return question;
    }

    [[nodiscard]] Task task(const QJsonObject& json) const
    {
        checkKeys(json, {"ask", "goals", "answer", "why"});
        Task read{words(json["ask"], "ask"), {}, {}, words(json["why"], "why")};
        const QJsonObject goals = asObject(json["goals"], "goals");
        for (auto entry = goals.begin(); entry != goals.end(); ++entry) {
            read.goals.push_back(readGoal(entry.key(), entry.value()));
        }
        const QJsonObject answer = asObject(json["answer"], "answer");
        for (auto entry = answer.begin(); entry != answer.end(); ++entry) {
            read.answer.push_back(readMove(entry.key(), entry.value()));
        }
        return read;
    }

    [[nodiscard]] LectureSlide slide(const QJsonObject& json) const
    {
        checkKeys(json, {"title", "text", "notes", "setup", "figure", "step", "show", "hide_values",
                         "controls", "question", "task"});
        const auto has = [&](const char* key) { return json.contains(key) && !json[key].isNull(); };
        SetupDraft draft;
        draft.merge(has("setup") ? asObject(json["setup"], "setup") : QJsonObject(), folder);
        const FigureSpec& figure =
            has("figure") ? entryNamed(QObject::tr("figure"), asString(json["figure"], "figure"),
                                       figureTable(), &FigureSpec::id)
                          : figureTable().front();
        const int count = stepCountOf(figure);
        LectureSlide read =
            slideOf(draft.finished(),
                    {&figure, has("step") ? asIndex(json["step"], "step", count) : count - 1},
                    words(json["title"], "title", longestTitle));
        read.text = words(json["text"], "text");
        read.notes = words(json["notes"], "notes", longestNotes);
        if (has("show")) {
            read.showing = static_cast<Showing>(
                indexOfName(QObject::tr("value"), asString(json["show"], "show"), showingNames()));
        }
        read.hidesValues = has("hide_values") && asBool(json["hide_values"], "hide_values");
        const QJsonArray controls =
            has("controls")
                ? asList(json["controls"], "controls", 0, static_cast<int>(parameterTable().size()))
                : QJsonArray();
        for (const auto& key : controls) {
            read.controls.emplace_back(parameterNamed(asString(key, "controls")).key);
        }
        if (has("question")) {
            read.prediction = prediction(asObject(json["question"], "question"));
        }
        if (has("task")) {
            read.task = task(asObject(json["task"], "task"));
        }
        return read;
    }
};

QJsonArray textsToJson(const std::vector<std::string>& texts)
{
    QJsonArray json;
    for (const std::string& text : texts) {
        json.append(toQString(text));
    }
    return json;
}

QJsonObject taskToJson(const Task& task)
{
    QJsonObject goals;
    for (const auto& [subject, wanted] : task.goals) {
        const auto* bounds = std::get_if<Goal::Bounds>(&wanted);
        goals[toQString(subject)] = bounds != nullptr
                                        ? QJsonValue(QJsonArray{bounds->first, bounds->second})
                                        : QJsonValue(std::get<bool>(wanted));
    }
    QJsonObject answer;
    for (const auto& [key, value] : task.answer) {
        const double* amount = std::get_if<double>(&value);
        answer[toQString(key)] = amount != nullptr
                                     ? QJsonValue(*amount)
                                     : QJsonValue(toQString(std::get<std::string>(value)));
    }
    return {{"ask", toQString(task.ask)},
            {"goals", goals},
            {"answer", answer},
            {"why", toQString(task.why)}};
}

QJsonObject predictionToJson(const Prediction& question)
{
    return {{"ask", toQString(question.ask)},
            {"options", textsToJson(question.options)},
            {"right", static_cast<int>(question.right) + 1},
            {"why", toQString(question.why)}};
}

} // namespace

std::string cleanText(QString typed, const QString& what, int longest)
{
    static const QRegularExpression lineEnds(R"(\R)");
    static const QRegularExpression unprintable(R"([^\P{Cc}\n]|[\x{FFFE}\x{FFFF}])");
    // Through UTF-8 first, which replaces half a surrogate pair.
    typed = QString::fromUtf8(typed.toUtf8())
                .replace(lineEnds, "\n")
                .replace(unprintable, " ")
                .trimmed()
                .normalized(QString::NormalizationForm_C);
    if (typed.size() > longest) {
        throw BadInput(QObject::tr("%1 is longer than the limit of %2 characters.")
                           .arg(quoted(what))
                           .arg(longest));
    }
    return (longest == longestTitle ? typed.simplified() : typed).toStdString();
}

Lecture lectureFromJson(const QJsonValue& json, const QDir& folder, const Translation& translate)
{
    Lecture lecture;
    const QJsonArray slides = asList(json, "slides", 0, mostSlides);
    for (const auto& entry : slides) {
        try {
            lecture.push_back(SlideReader{folder, translate}.slide(asObject(entry, "slides[]")));
        } catch (const BadInput& error) {
            throw BadInput(
                QObject::tr("Slide %1: %2").arg(lecture.size() + 1).arg(error.message()));
        }
    }
    return lecture;
}

QJsonArray lectureToJson(const Lecture& lecture, const std::optional<QDir>& folder)
{
    QJsonArray json;
    for (const LectureSlide& slide : lecture) {
        json.append(QJsonObject{
            {"title", toQString(slide.title)},
            {"text", toQString(slide.text)},
            {"notes", toQString(slide.notes)},
            {"setup", setupToJson(slide.setup, folder)},
            {"figure", toQString(slide.place.figure->id)},
            {"step", slide.place.step + 1},
            {"show", showingNames().at(static_cast<int>(slide.showing))},
            {"hide_values", slide.hidesValues},
            {"controls", textsToJson(slide.controls)},
            {"question", slide.prediction ? predictionToJson(*slide.prediction) : QJsonValue()},
            {"task", slide.task ? taskToJson(*slide.task) : QJsonValue()}});
    }
    return json;
}

} // namespace parallax::app

#include "app/export/slides.h"

#include "app/document/course.h"
#include "app/document/names.h"
#include "app/document/parameter_input.h"
#include "core/lecture/beats.h"
#include "core/model/camera_rig.h"
#include "core/model/editing.h"

#include <parallax/solve.h>

namespace parallax::app {
namespace {

std::vector<Slide> stepsAsSlides(const std::vector<const FigureSpec*>& figures, const Setup& setup)
{
    std::vector<Slide> slides;
    for (const FigureSpec* figure : figures) {
        const int count = stepCountOf(*figure);
        for (int step = 0; step < count; ++step) {
            const QString number = count > 1 ? QString("-%1").arg(step + 1) : QString();
            slides.push_back(
                {{figure, step}, setup, setup.parameters, "-" + toQString(figure->id) + number});
        }
    }
    return slides;
}

int frameCountFrom(const QString& typed)
{
    constexpr int most = 600;
    const int count = normalisedInput(typed).toInt();
    if (count < 2 || count > most) {
        throw BadInput(
            QObject::tr("A sweep takes from 2 to %1 frames, not %2.").arg(most).arg(quoted(typed)));
    }
    return count;
}

std::vector<Slide> sweepAsSlides(const ExportFlags& flags, const Setup& setup)
{
    const QString sweep = flags["sweep"];
    const QStringList ends = sweep.section('=', 1).split(':');
    if (ends.size() != 2) {
        throw BadInput(QObject::tr("--sweep takes KEY=FROM:TO, such as z_far=4:20, not %1.")
                           .arg(quoted(sweep)));
    }
    const ParameterSpec& spec = entryNamed(QObject::tr("parameter"), sweep.section('=', 0, 0),
                                           parameterTable(), &ParameterSpec::key);
    const auto endAt = [&](const QString& typed) {
        Parameters scratch;
        assign(scratch, spec, typed);
        const std::optional<double> value =
            spec.number() != nullptr ? spec.number()->get(scratch) : std::nullopt;
        if (!value) {
            throw BadInput(
                QObject::tr("A sweep needs a number at each end, not %1.").arg(quoted(typed)));
        }
        return *value;
    };
    const double from = endAt(ends[0]);
    const double to = endAt(ends[1]);
    const int count = frameCountFrom(flags.value("frames", "25"));
    const Place place = placeFrom(flags);
    Solution start = solve(setup.parameters);
    const auto modeAt = [&](double value) { return withValue(spec, value, start).mode; };
    if (modeAt(from) != modeAt(to)) {
        start = solve(switchedTo(Mode::Manual, start));
    }
    if (spec.onlyInMode && place.figure->mode.value_or(modeAt(from)) != modeAt(from)) {
        throw BadInput(QObject::tr("The figure %1 works %2 out itself, so the frames would all be "
                                   "alike. Choose another figure or parameter.")
                           .arg(toQString(place.figure->id), toQString(spec.key)));
    }
    std::vector<Slide> slides;
    for (int frame = 0; frame < count; ++frame) {
        const double value = std::lerp(from, to, static_cast<double>(frame) / (count - 1));
        Slide slide{place, setup, {}, QString("-%1").arg(frame + 1, 3, 10, QChar('0'))};
        slide.setup.parameters =
            withValue(spec,
                      spec.number()->measure == Measure::Pixels ? std::round(value)
                                                                : roundedToDigits(value, 12),
                      start);
        checkMerged(slide.setup.parameters);
        slides.push_back(std::move(slide));
    }
    // The frame that needs the most room frames them all.
    const Parameters framing = std::ranges::max(slides, {}, [](const Slide& slide) {
                                   const Parameters& given = slide.setup.parameters;
                                   return std::tuple(given.zFar, viewWidth(given, 1),
                                                     given.screenDistance, solve(given).tc);
                               }).setup.parameters;
    for (Slide& slide : slides) {
        slide.framing = framing;
    }
    return slides;
}

} // namespace

Place placeFrom(const ExportFlags& flags)
{
    const FigureSpec& figure = entryNamed(QObject::tr("figure"), flags.value("figure", "frustum"),
                                          figureTable(), &FigureSpec::id);
    const int count = stepCountOf(figure);
    const int step = flags.contains("step") ? normalisedInput(flags["step"]).toInt() : count;
    if (step < 1 || step > count) {
        throw BadInput(
            QObject::tr("The figure %1 has no step %2. Give a step from 1 to %3.")
                .arg(toQString(figure.id), quoted(flags["step"]), QString::number(count)));
    }
    return {&figure, step - 1};
}

Sequence sequenceOf(const Lecture& lecture)
{
    Sequence sequence{{}, true, lecture};
    std::size_t ordinal = 0;
    for (const LectureSlide& slide : lecture) {
        const auto source = std::make_shared<const LectureSlide>(slide);
        const Message counter = verbatim(std::to_string(++ordinal));
        std::size_t index = 0;
        for (const Beat& beat : beatsOf(slide)) {
            sequence.slides.push_back(
                {slide.place, beat.setup, beat.setup.parameters, {}, source, index++, counter});
        }
    }
    return sequence;
}

Sequence sequenceFrom(const ExportFlags& flags, const Work& work)
{
    const Setup& setup = work.setup;
    const bool isDeck = flags.contains("deck") || flags.contains("derivations");
    const bool namesFigures =
        std::ranges::any_of(QStringList{"figure", "step", "sweep", "frames", "derivations"},
                            [&](const QString& flag) { return flags.contains(flag); });
    if (flags.contains("lesson")) {
        if (namesFigures) {
            throw BadInput(QObject::tr("A lesson chooses its own figures. Leave out --figure, "
                                       "--step, --sweep and --derivations."));
        }
        return sequenceOf(lessonNamed(flags["lesson"], setup.notation));
    }
    if (isDeck && !namesFigures && !work.slides.empty()) {
        return sequenceOf(work.slides);
    }
    if (flags.contains("sweep")) {
        return {sweepAsSlides(flags, setup), isDeck};
    }
    if (flags.contains("frames")) {
        throw BadInput(QObject::tr("--frames goes with --sweep."));
    }
    const bool isEverything = normalisedInput(flags.value("figure")) == "all";
    if (!isDeck && !isEverything) {
        return {{{placeFrom(flags), setup, setup.parameters, {}}}};
    }
    if (flags.contains("step")) {
        throw BadInput(QObject::tr("This writes every step. Leave out --step."));
    }
    std::vector<const FigureSpec*> figures;
    for (const FigureSpec& figure : figureTable()) {
        if (isEverything || (flags.contains("figure") ? &figure == placeFrom(flags).figure
                                                      : figure.steps != nullptr)) {
            figures.push_back(&figure);
        }
    }
    return {stepsAsSlides(figures, setup), isDeck};
}

} // namespace parallax::app

#include "app/export/pages.h"

#include "app/document/language.h"
#include "app/paint/fonts.h"
#include "app/paint/plot_ticks.h"
#include "app/render/stereo_renderer.h"
#include "core/figure/composing.h"
#include "core/figure/descriptions.h"
#include "core/lecture/beats.h"
#include "core/lecture/slide_layout.h"

#include <parallax/solve.h>

namespace parallax::app {

namespace {

constexpr double usualTextSize = 22;

glm::dvec2 canvasFor(const ExportOptions& options)
{
    return slideCanvas({options.size.width(), options.size.height()});
}

Page figurePage(const Slide& slide, const ExportOptions& options)
{
    const FigureSpec& spec = *slide.place.figure;
    Wording wording = wordingOf(slide.setup.notation);
    wording.numbers = options.numbers;
    return {buildFigure(spec,
                        {.setup = slide.setup,
                         .solution = solve(slide.setup.parameters),
                         .framing = solve(slide.framing),
                         .size = canvasFor(options),
                         .textSize = usualTextSize * options.textScale,
                         .step = slide.place.step,
                         .ticker = plotTicks,
                         .style = options.style},
                        typesetterFor(wording)),
            options.style.title ? toQString(*options.style.title) : plainText(spec.title),
            options.size, plainText(descriptionOf(spec))};
}

Page lecturePage(const Slide& slide, const ExportOptions& options,
                 const std::shared_ptr<OffscreenRenderer>& renderer)
{
    const LectureSlide& source = *slide.source;
    const FigureSpec& spec = *slide.place.figure;
    Wording wording = wordingOf(slide.setup.notation);
    const QString notes = options.style.hidden.contains(Layer::Notes)
                              ? QString()
                              : plainText(speakerNotes(source), wording);
    wording.numbers =
        beatsOf(source).at(slide.beat).hidesValues ? Numbers::Blanks : options.numbers;
    const Typesetter type = typesetterFor(wording);
    const SlideLayout layout =
        layOutSlide({source, slide.beat, solve(slide.setup.parameters), canvasFor(options),
                     usualTextSize * options.textScale,
                     source.showing != Showing::Figure && !whyNoOpenGl(), slide.counter},
                    type);
    SlideStyle style = options.style;
    if (source.showing == Showing::Picture) {
        // The diagram only stands in for the picture, and its note may give an answer away.
        style.hidden.insert(Layer::Notes);
    }
    Page page{withDiagram(layout, slide.place, slide.setup, type, plotTicks, style),
              plainText(titleOf(source)), options.size,
              layout.diagram ? plainText(descriptionOf(spec)) : QString(), notes};
    if (layout.picture) {
        Setup still = slide.setup;
        // A page neither moves nor keeps to a screen's own pixels.
        if (specOf(still.view).isInterleaved() || still.view == StereoView::Wiggle) {
            still.view = StereoView::AnaglyphRedCyan;
        }
        page.picture = {*layout.picture,
                        [still, renderer](QSize size) { return renderer->render(still, size); }};
    }
    return page;
}

} // namespace

QImage Page::image() const
{
    const Rect& area = picture.value().area;
    constexpr QSize largest(4096, 4096);
    const QSize wanted =
        (QSizeF(area.width(), area.height()) * pixels.width() / figure.size.x).toSize();
    return picture->render(
        wanted.scaled(wanted.boundedTo(largest), Qt::KeepAspectRatio).expandedTo({16, 16}));
}

std::vector<Page> layOutPages(const std::vector<Slide>& slides, const ExportOptions& options,
                              const std::function<void()>& progress)
{
    const auto renderer = std::make_shared<OffscreenRenderer>();
    std::vector<Page> pages;
    for (const Slide& slide : slides) {
        if (progress) {
            progress();
        }
        pages.push_back(slide.source ? lecturePage(slide, options, renderer)
                                     : figurePage(slide, options));
    }
    if (options.isCropped && !slides.front().source) {
        std::vector<Figure> figures;
        std::ranges::transform(pages, std::back_inserter(figures), &Page::figure);
        cropTogether(figures, usualTextSize / 2);
        const glm::dvec2 share = figures.front().size / canvasFor(options);
        for (std::size_t index = 0; index < pages.size(); ++index) {
            pages[index].figure = std::move(figures[index]);
            pages[index].pixels =
                QSizeF(options.size.width() * share.x, options.size.height() * share.y)
                    .expandedTo({1, 1});
        }
    }
    return pages;
}

std::vector<Page> notesPagesOf(const Lecture& lecture, const ExportOptions& options)
{
    std::vector<Page> pages;
    if (!lecture.empty() && !options.style.hidden.contains(Layer::Notes)) {
        for (Figure& figure :
             buildNotesPages(lecture, canvasFor(options),
                             typesetterFor(wordingOf(lecture.front().setup.notation)))) {
            pages.push_back({std::move(figure), {}, options.size});
        }
    }
    return pages;
}

bool hasPictures(const Sequence& sequence)
{
    return std::ranges::any_of(sequence.lecture, [](const LectureSlide& slide) {
        return slide.showing != Showing::Figure;
    });
}

std::optional<QString> picturesLeftOut(const Sequence& sequence)
{
    if (hasPictures(sequence) && whyNoOpenGl()) {
        return QObject::tr("The stereo pictures are left out, because they need a display with "
                           "OpenGL 3.3. On a server, put “xvfb-run -a” before the command.");
    }
    return std::nullopt;
}

} // namespace parallax::app

#include "app/web/bridge/browser_photos.h"
#include "app/web/bridge/figures.h"
#include "app/web/bridge/host.h"
#include "app/web/bridge/requests.h"
#include "core/figures/subjects.h"
#include "core/format/document_file.h"
#include "core/format/solution_json.h"
#include "core/study/answer_file.h"
#include "core/study/glossary_index.h"
#include "core/workspace/shot_edits.h"

namespace parallax::web {

/// The entries of the page's drop-down lists. They change only with the language.
struct Lists {
    std::vector<std::pair<std::string, std::vector<ui::ListEntry>>> figures; ///< By subject.
    std::vector<ui::ListEntry> presets, sensors, scenes, views;
    std::vector<ui::KeyHelp> talkKeys;
    std::size_t fileLimitMiB;
    std::string_view version;
};
RECORD(Lists, figures, presets, sensors, scenes, views, talkKeys, fileLimitMiB, version);

/// Which parts of the page are out of date.
struct Changes {
    bool screen;
    bool picture;
    bool setup;
};
RECORD(Changes, screen, picture, setup);

/// The properties of the page's canvas and of WebGL. See `FrameRequest`.
struct CanvasFacts {
    glm::ivec2 size, overlaySize, placeOnScreen;
    bool isSoftware, canReverseDepth;
};
RECORD(CanvasFacts, size, overlaySize, placeOnScreen, isSoftware, canReverseDepth);

struct Term {
    ui::RichText name, meaning, otherNames;
};
RECORD(Term, name, meaning, otherNames);

/// A student's score and progress in the homework.
struct Standing {
    std::size_t points, mostPoints;
    bool isOver, isBegun;
};
RECORD(Standing, points, mostPoints, isOver, isBegun);

namespace {

void start(const std::string& page, const Translations& words, std::uint32_t variantSeed)
{
    PageContent content = parsePage(page);
    content.document = withPhotosRead(content.document);
    tabIfStarted().emplace(std::move(content), measureInPage, languageOf(words),
                           Storage{host::recall, host::remember}, variantSeed, withPicturesRead);
}

Lists lists()
{
    const Wording wording = shown().wording();
    std::vector<SceneSpec> scenes(sceneTable().begin(), sceneTable().end());
    std::erase_if(scenes, [](const SceneSpec& scene) { return scene.holdsModel; });
    decltype(Lists::figures) figures;
    for (const auto& [title, ids] : figureSubjects()) {
        figures.emplace_back(wording.plain(title), std::vector<ui::ListEntry>());
        for (const FigureId id : ids) {
            figures.back().second.push_back(
                {std::string(specOf(id).id), wording.plain(specOf(id).title)});
        }
    }
    return {figures,
            ui::entriesOf(presetTable(), &Preset::name, wording),
            ui::entriesOf(sensorTable(), &SensorFormat::name, wording),
            ui::entriesOf(scenes, &SceneSpec::name, wording),
            ui::entriesOf(stereoViewTable(), &StereoViewSpec::name, wording),
            ui::talkKeysOf(ui::FrontEnd::Browser, wording),
            fileLimitMiB,
            PARALLAX_VERSION};
}

FramePlan frameFor(const CanvasFacts& canvas)
{
    return ui::planFrame(shown(),
                         {.size = canvas.size,
                          .overlaySize = canvas.overlaySize,
                          .placeOnScreen = canvas.placeOnScreen,
                          .marksProbeAndEdges = !shown().diagram().hides(Layer::Probe),
                          .isSoftware = canvas.isSoftware,
                          .canReverseDepth = canvas.canReverseDepth},
                         tab().typesetter());
}

/// Returns each section's heading and its terms.
std::vector<std::pair<std::string, std::vector<Term>>> glossary(const std::string& wanted)
{
    const Wording wording = shown().wording();
    std::vector<std::pair<std::string, std::vector<Term>>> sections;
    for (const auto& [heading, entries] : glossaryOf(wording, wanted)) {
        sections.emplace_back(wording.plain(heading), std::vector<Term>());
        for (const auto& [name, meaning, otherNames] : entries) {
            sections.back().second.push_back(
                {wording.spans(name), wording.spans(meaning), wording.spans(otherNames)});
        }
    }
    return sections;
}

/// Returns nothing unless the record is of this page's homework.
std::optional<Standing> standingOf(const std::string& record)
{
    Quiz quiz = tab().study().homework().value();
    return quiz.restore(record) ? std::optional(Standing{quiz.points(), quiz.mostPoints(),
                                                         quiz.isOver(), quiz.isBegun()})
                                : std::nullopt;
}

/// Returns the file to embed in a saved figure, or "" if it would give hidden numbers away.
std::string figureFile()
{
    return shown().hidesNumbers()
               ? ""
               : serialised(documentInFigure(shown().setup(), shown().navigator().shown()));
}

std::optional<PhotoData> photoFileAt(const std::string& path)
{
    const PhotoFile* file = tab().photos().find(path);
    return file != nullptr ? std::optional(PhotoData{file->path, file->data ? *file->data : ""})
                           : std::nullopt;
}

std::string shelvePhotoFile(const PhotoData& file)
{
    return tab().photos().keep(
        {file.path, file.data.empty() ? nullptr : std::make_shared<const std::string>(file.data)});
}

} // namespace

std::vector<Request> queries()
{
    using std::string;
    return {
        {"start", [](const string& page, const Translations& words,
                     std::uint32_t variantSeed) { start(page, words, variantSeed); }},
        {"lists", [] { return lists(); }},
        {"takeChanges",
         [] {
             const Change change = tab().takeChanges();
             return Changes{change != Change::None || shown().isInGesture(),
                            touches(change, ui::pictureInputs),
                            touches(change, Change::Setup | Change::Figure | Change::Viewpoint)};
         }},
        {"screen",
         [](double pixelRatio, const string& whyNoReversedDepth) {
             tab().setPixelRatio(pixelRatio);
             return ui::browserScreenOf(tab(),
                                        {pixelRatio, whyNoReversedDepth, ui::FrontEnd::Browser});
         }},
        {"commandOfKey",
         [](const string& key) {
             return ui::commandOfKey(key, tab().presentation() != nullptr, ui::FrontEnd::Browser);
         }},
        {"confirmation",
         [](const ui::Command& command) { return ui::confirmationOf(command, tab().study()); }},
        {"pageInWords",
         [] {
             const std::optional<ui::StudyPage> page = ui::studyPageOf(tab().study());
             return page ? ui::paragraphsOf(*page) : std::vector<string>();
         }},
        {"welcomeBack", [] { return ui::welcomeBackOf(tab()); }},
        {"glossary", [](const string& wanted) { return glossary(wanted); }},
        {"check", [] { return ui::checkScreenOf(tab().study()); }},
        {"keepCheckDraft", [](const string& text) { ui::keepCheckDraft(tab().own(), text); }},
        {"starterFile", [](const string& id) { return ui::starterFileOf(tab().own(), id); }},
        {"standing", [](const string& record) { return standingOf(record); }},

        // Figures.
        {"diagram",
         [](const Look& look, glm::dvec2 size, double leastTextSize, bool showsGrips) {
             return diagramDrawingOf(look, size, leastTextSize, showsGrips);
         }},
        {"spokenSteps", [](ui::SheetKind kind) { return spokenStepsOf(kind); }},
        {"restBeforeTouch",
         [](Point point) {
             return shown().diagram().restBeforeTouch(point, tab().presentation() != nullptr ||
                                                                 tab().showsFigureAlone());
         }},
        {"advanceDiagram", [](double seconds) { shown().diagram().advance(seconds); }},
        {"playShotsOn", [](double seconds) { playShotsOn(shown(), seconds); }},
        {"hover", [](std::optional<Point> point, double reach) { return hoverAt(point, reach); }},
        {"sheet", [](const Look& look, ui::SheetKind kind,
                     double width) { return sheetDrawingOf(look, kind, width); }},
        {"experiment",
         [] {
             const ExperimentSession* session = tab().experiment();
             return session != nullptr ? std::optional(ui::experimentScreenOf(*session))
                                       : std::nullopt;
         }},
        {"experimentPicture",
         [](glm::ivec2 size, double seconds) {
             static ColourImage image;
             image = tab().experiment() != nullptr ? tab().experiment()->picture(size, seconds)
                                                   : ColourImage(size);
             return PhotoPixels{reinterpret_cast<std::uintptr_t>(image.values.data())};
         }},
        {"experimentPlot",
         [](const Look& look, glm::dvec2 size) { return experimentPlotOf(look, size); }},
        {"resultsFile", [] { return resultsFileOf(recalledResults(tab().own().storage())); }},
        {"slidePage", [](const Look& look, glm::dvec2 size) { return slidePageOf(look, size); }},
        {"slideThumbnail",
         [](const Look& look, std::size_t index) { return slideThumbnailOf(look, index); }},
        {"slideTitles",
         [] {
             std::vector<string> titles;
             for (const Slide& slide : tab().presentation()->slides()) {
                 titles.push_back(shown().wording().plain(titleOf(slide)));
             }
             return titles;
         }},
        {"sliderGroups", [] { return ui::sliderGroupsOf(*tab().presentation()); }},
        {"ownPicture", [](std::size_t id) { return pictureWithId(id); }},
        {"exportedFigure", [] { return exportedFigure(); }},
        {"svg",
         [](bool outlinesText, const string& setup) { return exportedSvg(outlinesText, setup); }},

        // The stereo picture.
        {"frame", [](const CanvasFacts& canvas) { return frameFor(canvas); }},
        {"mesh", [](Solid solid) { return meshOf(solid); }},
        {"isSoftwareRenderer", [](const string& name) { return isSoftwareRenderer(name); }},
        {"passTime", [](int milliseconds) { shown().passTime(milliseconds); }},
        {"reading",
         [](glm::ivec2 size, Point pixel) { return ui::readingAt(shown(), size, pixel); }},
        {"chosenReading", [] { return ui::chosenReading(shown()); }},
        {"measureOn", [](bool isWanted) { return measureOn(shown().setup(), isWanted); }},

        // Addresses and files.
        {"address", [] { return tab().address(); }},
        {"ownAddress", [] { return tab().ownAddress(); }},
        {"solve",
         [](const Address& address) {
             return solutionJson(setupAt(address, refitted({})), tab().own().language().wording);
         }},
        {"file", [] { return serialised(tab().own().document()); }},
        {"answerFile",
         [](const string& student) {
             return answerFileOf(*tab().study().quiz(), student, shown().wording());
         }},
        {"figureFile", [] { return figureFile(); }},
        {"heifFacts", [](const string& data) { return heifFactsOf(data); }},
        {"layoutsToOffer",
         [](const PhotoFiles& files) { return layoutsToOffer(files, tab().own().wording()); }},
        {"photoFile", [](const string& path) { return photoFileAt(path); }},
        {"shelvePhotoFile", [](const PhotoData& file) { return shelvePhotoFile(file); }},
    };
}

} // namespace parallax::web

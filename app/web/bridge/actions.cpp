#include "app/web/bridge/browser_photos.h"
#include "app/web/bridge/requests.h"
#include "core/format/document_file.h"
#include "core/input/parameter_input.h"
#include "core/model/mistakes.h"
#include "core/workspace/photo_edits.h"

namespace parallax::web {

namespace {

using std::string;

template <typename Table> const auto& rowNamed(const string& id, const Table& table)
{
    return entryNamed(phrase("key"), id, table, &Table::value_type::id);
}

std::optional<ui::RichText> worded(const ModeNotice& notice)
{
    return notice ? std::optional(shown().wording().spans(*notice)) : std::nullopt;
}

void flipSwitch(std::size_t index)
{
    const ui::SetupSwitch& flipped = ui::setupSwitches()[index];
    shown().change(flipped.name,
                   [&](Setup& setup) { flipped.flagIn(setup) = !flipped.flagIn(setup); });
}

void flipMistake(std::size_t index)
{
    const MistakeSpec& mistake = mistakeTable()[index];
    const Parameters& now = shown().parameters();
    shown().edit(mistake.switched(now, !mistake.isMadeIn(now)), mistake.name);
}

void openOwnPhoto(const Photo& photo)
{
    tab().stopPresenting();
    tab().study().close();
    openPhoto(tab().own(), photo);
}

} // namespace

std::vector<Request> actions()
{
    return {
        // The controls.
        {"type",
         [](const string& key, const string& text) {
             return worded(typeNumber(shown(), parameterNamed(key), text));
         }},
        {"slide",
         [](const string& key, double share) {
             return worded(moveSlider(shown(), parameterNamed(key), share));
         }},
        {"choose",
         [](const string& key, const string& id) {
             const ParameterSpec& spec = parameterNamed(key);
             choose(shown(), spec, rowNamed(id, spec.choice()->choices));
         }},
        {"preset", [](const string& id) { choosePreset(shown(), rowNamed(id, presetTable())); }},
        {"scene", [](const string& id) { chooseScene(shown(), rowNamed(id, sceneTable()).kind); }},
        {"view",
         [](const string& id) { chooseView(shown(), rowNamed(id, stereoViewTable()).view); }},
        {"sensor", [](const string& id) { chooseSensor(shown(), rowNamed(id, sensorTable())); }},
        {"wearHeadset", [](glm::ivec2 pixels) { fillHeadset(shown(), pixels); }},
        {"switch", [](std::size_t index) { flipSwitch(index); }},
        {"mistake", [](std::size_t index) { flipMistake(index); }},
        {"refit", [] { refitObjects(shown()); }},
        {"reset", [] { resetSetup(shown()); }},

        // The diagram and the picture.
        {"showFigure",
         [](const string& id, int step) {
             shown().navigator().show({&rowNamed(id, figureTable()), step});
         }},
        {"press", [](Point point, double reach) { shown().diagram().press(point, reach); }},
        {"touch", [](Point point) { shown().diagram().touch(point); }},
        {"drag", [](Point point) { return worded(shown().diagram().dragTo(point)); }},
        {"nudge",
         [](int grip, Point step) {
             shown().diagram().selectGrip(grip);
             return worded(shown().diagram().nudge(step));
         }},
        {"hold", [] { shown().beginGesture(); }},
        {"release", [] { shown().diagram().release(); }},
        {"cancel", [] { shown().diagram().cancel(); }},
        {"placeProbe", [](glm::ivec2 size, Point pixel) { pickPoint(shown(), size, pixel); }},

        {"experimentAction",
         [](ui::ExperimentAction action, double number, const string& text, double seconds) {
             if (action == ui::ExperimentAction::Close) {
                 tab().closeExperiment();
             } else if (ExperimentSession* session = tab().experiment()) {
                 ui::act(*session, action, number, text, seconds);
             }
         }},

        // A student's own renderer.
        {"checkMatrices",
         [](const ui::CheckForm& form) { ui::checkMatrices(tab().study(), form); }},
        {"checkPictures",
         [](const PhotoFiles& files) { ui::checkScreenshots(tab().study(), picturesFrom(files)); }},

        // A photograph.
        {"openPhoto",
         [](const PhotoFiles& files, std::optional<std::size_t> layout) {
             openOwnPhoto(photoFrom(files, layout));
         }},
        {"layOutPhoto",
         [](std::size_t layout) {
             openPhoto(shown(), withLayout(shown().setup().scene.photo, layout));
         }},
        {"typePointDepth", [](const string& text) { typePointDepth(shown(), text); }},
        {"forgetKnownPoints", [] { forgetKnownPoints(shown()); }},
        {"useRuler", [](bool isWanted) { useRuler(shown(), isWanted); }},
        {"takeMeasurement",
         [] {
             tab().presentation() != nullptr ? shown().announce(Change::Scene)
                                             : takeMeasurement(shown());
         }},
        {"shiftPhoto", [](int shift) { shiftPhoto(shown(), shift); }},
        {"alignPhoto", [](bool isWanted) { alignPhoto(shown(), isWanted); }},
        {"removeCalibration", [] { removeCalibration(shown()); }},
        {"exchangePhoto", [] { exchangePhotoEyes(shown()); }},
        {"calibrate", [](const std::vector<string>& texts) { calibratePhoto(shown(), texts); }},
        {"typePhotoShift", [](const string& text) { typePhotoShift(shown(), text); }},
        {"typePhotoFocalLength", [](const string& text) { typePhotoFocalLength(shown(), text); }},
        {"typePhotoCrop",
         [](std::size_t side, const string& text) { typePhotoCrop(shown(), side, text); }},
        {"typePhotoBase", [](const string& text) { typePhotoBase(shown(), text); }},

        // The course and the page.
        {"command", [](const ui::Command& command,
                       std::uint32_t freshSeed) { tab().run(command, freshSeed); }},
        {"typeAnswer",
         [](std::size_t part, const string& text) { tab().study().typeAnswer(part, text); }},
        {"keepTyping",
         [](std::size_t part, const string& text) { tab().study().keepTyping(part, text); }},
        {"catchUp", [] { tab().study().catchUp(); }},
        {"goTo", [](const Address& address) { tab().goTo(address); }},
        {"language", [](const Translations& words) { tab().setLanguage(languageOf(words)); }},
        // Null opens what the page itself holds.
        {"open",
         [](const std::optional<string>& text) {
             tab().open(text ? withPhotosRead(parseDocument(*text)) : tab().content().document);
         }},
        {"display",
         [](const ui::DisplayForm& form) {
             tab().own().setDisplay(typedDisplay(form.width, form.isSafe, tab().own().wording()));
         }},
        {"forgetHistory", [] { tab().own().forgetHistory(); }},
        {"present", [] { tab().present(); }},
        {"glide",
         [](double seconds) {
             if (Presentation* talk = tab().presentation()) {
                 talk->glide(seconds);
             }
         }},
    };
}

} // namespace parallax::web

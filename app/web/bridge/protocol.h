#pragma once

#include "app/web/bridge/drawing.h"
#include "app/web/bridge/wire.h"
#include "core/browser/browser_screen.h"
#include "core/screens/check_screen.h"
#include "core/screens/experiment_screen.h"

// The core's types that cross to the page. `./run web` writes their TypeScript from these lines.
// A type has to be declared before the types that hold it.
namespace parallax::web {

inline std::array<double, 4> boxOf(const Rect& box)
{
    return {box.left, box.top, box.width(), box.height()};
}
template <> struct Wire<Rect> : ConvertedWire<Rect, boxOf> {
    static std::string type(Declarations& /*all*/) { return "Box"; }
};

// Words.
struct TextSpan {
    std::string text;
    std::string subscript;
    std::string_view key; ///< The key of the quantity if the span is a symbol, and otherwise empty.
    bool isItalic;
};
inline TextSpan textSpanOf(const Span& span)
{
    return {span.text + (span.isPrimed ? "′" : ""), span.subscript,
            span.symbol ? specOf(*span.symbol).key : "", span.isItalic()};
}
RECORD(TextSpan, text, subscript, key, isItalic);
template <> struct Wire<Span> : ConvertedWire<Span, textSpanOf> {};

// Drawings.
ENUMERATION(Font, Text, Bold, Math, MathItalic, Italic, BoldItalic, Code);
RECORD(Pen, colour, width, dashes);
RECORD(AreaShape, points, fill);
RECORD(LineShape, points, pen);
RECORD(MarkerShape, centre, radius, isSquare, fill, pen);
RECORD(TextShape, origin, text, font, size, fill);
RECORD(PictureShape, box, id);
RECORD(Drawing, size, shapes, rows);
inline Drawing plainDrawingOf(const Figure& figure)
{
    return drawingOf(figure);
}
template <> struct Wire<Figure> : ConvertedWire<Figure, plainDrawingOf> {};

// A frame of the stereo picture.
inline std::tuple<float, float, float> channelsOf(const glm::vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}
template <> struct Wire<glm::vec3> : ConvertedWire<glm::vec3, channelsOf> {};
struct PhotoPixels {
    std::uintptr_t address; ///< The address of the RGBA bytes in the core's memory.
};
/// The pixels stay in memory until the next image of that eye is asked for.
PhotoPixels photoPixelsOf(const PhotoImage& image);
RECORD(PhotoPixels, address);
template <> struct Wire<PhotoImage> : ConvertedWire<PhotoImage, photoPixelsOf> {};
ENUMERATION(DepthFormat, Unorm16, Unorm24, Float32);
ENUMERATION(Uniform::Type, Float, Vec2, Vec3, Mat3, Mat4, Int, IVec3);
ENUMERATION(Solid::Kind, Square, Cube, PolarGrid, Cylinder, Model);
RECORD(Uniform, name, type, values);
RECORD(Solid, kind, sectors);
RECORD(Mesh, positions, indices);
RECORD(DrawCall, program, macros, solid, uniforms, blends, testsDepth, isDecal, face);
RECORD(FilledBox, box, colour);
RECORD(SceneImage, calls, boxes);
RECORD(ChartImage, drawing);
RECORD(CombiningPass, frame, call);
RECORD(OverlayPass, drawing, call);
RECORD(FramePlan, size, eyeSize, samples, depthFormat, isDepthReversed, background, eyes, passes,
       overlay);

// Screens.
LONG_ENUMERATION(
    ui::CommandId,
    CASES(Open, Save, Undo, Redo, StepBack, StepOn, OpenContents, CloseCourse, OpenLesson,
          OpenOwnSlides, OpenQuiz, Back, Next, GoToStep, GoToProblem, StartAgain, Predict,
          ShowAnswer, ChooseOption, ShowHint, ShowSolution, TryAnother, ShowFormulas, ShowGlossary,
          SaveAnswers, FixWarning, ShiftPhoto, ToggleSafePictures, TogglePlaying)
        CASES(Tilt, TurnFigure, NextViewpoint, ChooseFigureStereo, ToggleGhost, OpenShots,
              OpenExampleShots, CloseShots, PlayShots, Seek, AddShot, DeleteShot, MoveShot,
              RenameShot, TimeShot, ChooseSubject, AddKeyframe, DeleteKeyframe, SoftenCut)
            CASES(TalkOn, TalkBack, FirstSlide, LastSlide, RestoreSlide, ToggleBlank, ToggleValues,
                  ToggleHalo, TogglePen, EraseInk, ToggleFilling, ToggleWiggle, SwapDisplays,
                  ToggleNotes, FullScreen, AskAboutDisplay, ShowKeys)
                CASES(ToggleBoard, TypeDigit, ShowSlides, GoToSlide, ShowParameters, ToggleSlider,
                      EndTalk, OpenExperiment, OpenCheck, ForgetOwnRig));
ENUMERATION(ui::ExperimentAction, Close, SaveResults, ChooseView, SizeCard, GoOn, GoBack, SawRing,
            SawCross, SawBoth, SetUpAgain, Start, Answer, ChooseVariation, UseInLab, RestoreResults,
            ForgetResults);
ENUMERATION(ui::ExperimentScreen::Stage, Empty, Picture, MovingPicture, Plot);
ENUMERATION(ui::Tone, Plain, Asking, Muted, Hint, Right, Wrong);
ENUMERATION(ui::StudyPage::Kind, Contents, Step, Exercise);
ENUMERATION(ui::SheetKind, Steps, Gauge, Formulas, Slide, Script);
RECORD(ui::Command, id, subject, part, number);
RECORD(ui::Confirmation, question, action);
RECORD(ui::Button, name, label, help, command, isShown, isEnabled, isMain);
RECORD(ui::Remark, text, tone, action);
RECORD(ui::ListEntry, id, name);
RECORD(ui::Control, key, label, help, choices, text, symbol, share, isSolved);
RECORD(ui::PhotoControls, name, shift, reach, isOwn, isAligned, isExchanged, focalLength, base,
       caveat, awaitsMeasuring, crop, canAlign, rows, layouts, layout, pointDepth, hasKnownPoints,
       hasRuler, hasCalibration);
RECORD(ui::ExperimentButton, name, label, action, number, key, isMain);
RECORD(ui::ExperimentScreen, key, title, progress, closeLabel, paragraphs, remark, stage, views,
       view, cardShare, distance, fieldLabel, buttons, copies);
RECORD(ui::CheckForm, matrices, order, depthRange, hasAssignment);
RECORD(ui::ShownFinding, name, paragraphs, lesson);
RECORD(ui::CheckScreen, introduction, assignment, form, orders, depthRanges, starters, verdict,
       tone, findings, facts);
RECORD(ui::TextLine, text, lead);
RECORD(ui::Paragraph, name, tone, lines);
RECORD(ui::Option, name, command, text, badge, detail, remark, tone, isShown);
RECORD(ui::OptionList, options, heading);
RECORD(ui::AnswerField, part, label, unit, typed, check, isClosed, isShown);
RECORD(ui::ControlList, controls, isShown);
RECORD(ui::ButtonRow, buttons);
RECORD(ui::OutlineEntry, title, isDone);
RECORD(ui::StudyPage, kind, key, place, title, blocks, outline, step, lookUps, footer);
RECORD(ui::PictureScreen, view, scene, aspect, isHeadset, isInterleaved, notes, description,
       displayQuestion, playButton, millisecondsToNextFrame);
RECORD(ui::TalkScreen, title, counter, moveCount, notes, hasPrevious, hasNext, isBlank, isGliding,
       showsBoard, typedNumber);
RECORD(ui::SliderGroup, title, sliders);
RECORD(ui::KeyHelp, keys, effect);
RECORD(ui::Toggle, name, isOn);
RECORD(ui::ControlSection, group, title, isFolded, controls);
RECORD(ui::LabControls, sections, switches, mistakes, preset);
RECORD(ui::FigureHeading, id, title, description, step, stepCount, canStep, canChoose);
RECORD(ui::ResultRow, name, value);
RECORD(ui::ResultSection, heading, rows);
RECORD(ui::DisplayForm, width, isSafe);
RECORD(ui::SpaceTools, viewpoints, viewpoint, angles, stereos, stereo);
RECORD(ui::KeyframeRow, text, show, remove, isPresent);
RECORD(ui::ShotsScreen, frame, frameCount, clock, isPlaying, play, shots, shot, shotButtons, name,
       length, subjects, subject, animatable, keyframes, advice, cut);
RECORD(ui::BrowserScreen, isAlone, figure, space, shots, picture, sheet, controls, photo, study,
       talk, status, results, announcement, display, undo, redo, canPresent, hidesNumbers,
       isInGesture);

} // namespace parallax::web

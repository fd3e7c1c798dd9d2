#include "core/lecture/beats.h"

#include "core/lecture/live_text.h"
#include "core/lecture/task.h"

#include <parallax/solve.h>

namespace parallax {

std::vector<Beat> beatsOf(const LectureSlide& slide)
{
    using enum Passage::Role;
    std::vector<Beat> beats{{slide.setup, {}, slide.hidesValues}};
    if (!slide.text.empty()) {
        beats.back().passages.push_back({Telling, {slide.text}});
    }
    if (const auto& question = slide.prediction) {
        beats.back().passages.push_back({Asking, {question->ask}});
        beats.back().passages.push_back({Options, question->options});
        beats.push_back({slide.setup,
                         {{Answering, {question->options.at(question->right)}, question->right},
                          {Telling, {question->why}}}});
    } else if (slide.hidesValues) {
        beats.push_back({slide.setup, beats.back().passages});
    }
    if (const auto& task = slide.task) {
        beats.back().passages.push_back({Asking, {task->ask}});
        beats.push_back({answered(*task, slide.setup), {{Telling, {task->why}}}});
    }
    return beats;
}

std::string optionLetter(std::size_t index)
{
    return {static_cast<char>('A' + index)};
}

Message speakerNotes(const LectureSlide& slide)
{
    std::vector<Message> parts;
    if (!slide.notes.empty()) {
        parts.push_back(verbatim(slide.notes));
    }
    if (const auto& question = slide.prediction) {
        parts.push_back(phrase("The answer is %1. %2")
                            .with(optionLetter(question->right))
                            .with(liveText(question->why, solve(slide.setup.parameters))));
    }
    if (const auto& task = slide.task) {
        parts.push_back(
            phrase("With the task done: %1")
                .with(liveText(task->why, solve(answered(*task, slide.setup).parameters))));
    }
    return joined(parts, "\n");
}

} // namespace parallax

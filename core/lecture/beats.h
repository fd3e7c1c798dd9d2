#pragma once

#include "core/lecture/lecture.h"

namespace parallax {

struct Passage {
    enum class Role { Telling, Asking, Options, Answering };

    Role role = Role::Telling;
    std::vector<std::string> texts; ///< Live. There is one, except for options.
    std::size_t firstOption = 0;    ///< Options are lettered from this one on.
};

/// What a class sees of a slide between two clicks.
struct Beat {
    Setup setup;
    std::vector<Passage> passages;
    bool hidesValues = false;
};

/// The slide, then the answer to its question or its hidden values, then its task done.
std::vector<Beat> beatsOf(const LectureSlide& slide);

/// "A" for 0.
std::string optionLetter(std::size_t index);

/// The slide's notes, and then the answers to what it asks.
Message speakerNotes(const LectureSlide& slide);

} // namespace parallax

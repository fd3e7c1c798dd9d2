#include "core/scene/cues.h"

#include <vector>

namespace parallax {

std::span<const CueSpec> cueTable()
{
    static const std::vector<CueSpec> table{
        {"perspective", &Cues::perspective, phrase("Perspective cues")},
        {"shadows", &Cues::shadows, phrase("Shadows and shading")},
        {"texture", &Cues::texture, phrase("Texture")}};
    return table;
}

} // namespace parallax

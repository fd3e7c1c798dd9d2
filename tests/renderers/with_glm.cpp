// Prints a stereo rig's matrices with GLM's own functions, with the slip that is named.
#define GLM_ENABLE_EXPERIMENTAL
#define GLM_FORCE_DEPTH_ZERO_TO_ONE
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtx/string_cast.hpp>

#include <iostream>

int main(int /*count*/, char** arguments)
{
    const std::string slip = arguments[1];
    const auto times = [&](const char* name, float factor) { return slip == name ? factor : 1; };
    const glm::vec3 head(3, 1.7F, -2);
    const glm::vec3 ahead = glm::normalize(glm::vec3(1, -0.2F, 2));
    const glm::vec3 across = glm::normalize(glm::cross(ahead, {0, 1, 0}));
    const glm::vec3 up = glm::cross(across, ahead);
    const float clipNear = 0.8F * times("near-plane", 1e-4F);
    const float half = 0.06F * times("separation-doubled", 2) * times("separation-halved", 0.5F);
    const float top =
        clipNear * std::tan(glm::radians(20.0F) * times("degrees-as-radians", glm::degrees(1.0F)));
    const float right = top * (slip == "aspect" ? 1 : 16.0F / 9);
    const float shift = (slip == "hit-not-scaled" ? half : half * clipNear / 4) *
                        times("no-hit", 0) * times("toe-in", 0) * times("hit-reversed", -1) *
                        times("hit-doubled", 2) * times("hit-halved", 0.5F);
    for (const float side : {-1.0F, 1.0F}) {
        const float eye = side * times("eyes-swapped", -1);
        const glm::vec3 place =
            head + (across * eye * half) + (up * (slip == "vertical-offset" ? eye * 0.01F : 0));
        std::cout << glm::to_string(glm::frustum(-right - (eye * shift), right - (eye * shift),
                                                 -top, top, clipNear, 60.0F))
                  << '\n'
                  << glm::to_string(glm::lookAt(
                         place, slip == "toe-in" ? head + (4.0F * ahead) : place + ahead, up))
                  << '\n';
    }
}

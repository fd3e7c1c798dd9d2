#include "app/export/deck_pictures.h"

#include "app/render/offscreen_renderer.h"

#include <algorithm>
#include <future>

namespace parallax::app {
namespace {

/// Packs images in other threads while the next are drawn.
class PackingQueue {
public:
    void add(QImage upsideDown)
    {
        // A graphics card draws faster than they are packed, and they would fill the memory.
        constexpr std::size_t mostAtOnce = 4;
        if (m_packing.size() >= mostAtOnce) {
            m_packing[m_packing.size() - mostAtOnce].wait();
        }
        // A future keeps its function, which therefore lets go of the image.
        m_packing.push_back(
            std::async(std::launch::async, [image = std::move(upsideDown)]() mutable {
                return packed(std::exchange(image, {}));
            }));
    }

    std::vector<PackedPicture> finish()
    {
        std::vector<PackedPicture> pictures(m_packing.size());
        std::ranges::transform(m_packing, pictures.begin(), &std::future<PackedPicture>::get);
        return pictures;
    }

private:
    std::vector<std::future<PackedPicture>> m_packing;
};

} // namespace

DeckPictures::DeckPictures(const std::vector<Page>& pages) : m_pages(pages)
{
    // One size after another, from the largest: making buffers takes as long as drawing in them.
    std::map<std::pair<int, int>, std::vector<const PagePicture*>, std::greater<>> bySize;
    for (const Page& page : pages) {
        for (const PagePicture& picture : page.pictures) {
            const QSize size = page.pixelsOf(picture);
            bySize[{size.width(), size.height()}].push_back(&picture);
        }
    }
    double pixels = 0;
    for (const auto& [size, pictures] : bySize) {
        const auto first = std::ssize(m_wanted);
        for (const PagePicture* picture : pictures) {
            const auto same =
                std::find_if(m_wanted.begin() + first, m_wanted.end(), [&](const Wanted& wanted) {
                    return wanted.picture->setup == picture->setup;
                });
            m_numbers[picture] = static_cast<std::size_t>(same - m_wanted.begin());
            if (same == m_wanted.end()) {
                pixels += size.first * size.second;
                m_wanted.push_back({picture, {size.first, size.second}, pixels});
            }
        }
    }
}

std::size_t DeckPictures::numberOf(const PagePicture& picture) const
{
    return m_numbers.at(&picture);
}

std::vector<PackedPicture>
DeckPictures::drawWhileWriting(const std::function<void(const Page&)>& write,
                               const std::function<void()>& progress) const
{
    std::size_t announced = 0;
    std::size_t written = 0;
    const auto announce = [&] {
        if (progress) {
            progress();
        }
        ++announced;
    };
    const auto catchUp = [&] {
        for (; written < announced; ++written) {
            write(m_pages[written]);
        }
    };
    PackingQueue packing;
    for (const auto& [picture, size, pixelsSoFar] : m_wanted) {
        const double due =
            static_cast<double>(m_pages.size()) * pixelsSoFar / m_wanted.back().pixelsSoFar;
        // The rest of a long run of pages waits, so that a cancel is heard soon.
        constexpr std::size_t mostAtOnce = 8;
        while (announced < std::min(static_cast<std::size_t>(due), written + mostAtOnce)) {
            announce();
        }
        packing.add(picture->renderer->renderUpsideDown(picture->setup, size, catchUp));
        catchUp();
    }
    while (announced < m_pages.size()) {
        announce();
        catchUp();
    }
    return packing.finish();
}

} // namespace parallax::app

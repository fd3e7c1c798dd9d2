#pragma once

#include "app/export/packed_picture.h"
#include "app/export/pages.h"

#include <map>

namespace parallax::app {

/// The stereo pictures of a file's pages, each drawn once however many pages show it.
class DeckPictures {
public:
    /// The pages must outlive it.
    explicit DeckPictures(const std::vector<Page>& pages);

    [[nodiscard]] std::size_t count() const { return m_wanted.size(); }
    /// Its place in what `drawWhileWriting` returns.
    [[nodiscard]] std::size_t numberOf(const PagePicture& picture) const;
    /// Each page is passed to `write`, in order. That may be in the middle of a picture, so it must
    /// not touch OpenGL or the window. `progress` may, and is called once before each page. Throws
    /// `UserError`, and whatever they throw.
    std::vector<PackedPicture> drawWhileWriting(const std::function<void(const Page&)>& write,
                                                const std::function<void()>& progress) const;

private:
    struct Wanted {
        const PagePicture* picture;
        QSize size;
        double pixelsSoFar; ///< With those that are drawn before it.
    };

    const std::vector<Page>& m_pages;
    std::vector<Wanted> m_wanted;
    std::map<const PagePicture*, std::size_t> m_numbers;
};

} // namespace parallax::app

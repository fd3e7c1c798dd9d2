#include "core/figure/slide_style.h"

namespace parallax {

std::span<const LayerSpec> layerTable()
{
    static const std::vector<LayerSpec> table{
        {"shading", Layer::Shading, phrase("Shading")},
        {"objects", Layer::Objects, phrase("Objects")},
        {"probe", Layer::Probe, phrase("Probe")},
        {"labels", Layer::Labels, phrase("Labels")},
        {"grid", Layer::Grid, phrase("Grid")},
        {"notes", Layer::Notes, phrase("Notes")},
    };
    return table;
}

} // namespace parallax

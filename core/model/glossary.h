#pragma once

#include "core/text/message.h"

namespace parallax {

/// What a symbol stands for, in a few words that say which plane a length is on.
Message meaningOf(Quantity quantity);

} // namespace parallax

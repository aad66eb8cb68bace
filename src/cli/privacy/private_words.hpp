// Looks for private words in the view, twice over. Whole words in its cells show a fault in
// publishing itself. Parts of its raw bytes show what no query returns, such as a freed page.
#pragma once

#include <cstddef>

#include "publish/inspect.hpp"

namespace ledgerveil::cli {

// How many different ones it holds. Which they are never leaves this function.
[[nodiscard]] std::size_t count_private_words(const publish::Reference& reference,
                                              const publish::Strings& cells);

}  // namespace ledgerveil::cli

// Recognises what people download by mistake, so that the refusal can say what to fetch instead.
#pragma once

#include <optional>
#include <string_view>

#include "importers/read.hpp"

namespace ledgerveil::importers {

// An archive or an image, by its first bytes.
[[nodiscard]] std::optional<Refusal> refuse_binary_kind(std::string_view bytes);

// Decoded text that no reader claimed and that cannot be CSV either: nothing, a web page, other
// markup, JSON, or bytes that are not text.
[[nodiscard]] std::optional<Refusal> refuse_text_kind(std::string_view content);

}  // namespace ledgerveil::importers

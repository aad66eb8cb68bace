// The only entities that a statement may use. Nothing is ever declared, so nothing can expand.
#pragma once

#include <string>
#include <string_view>

#include "importers/builder.hpp"

namespace ledgerveil::importers::markup {

// Refuses a DOCTYPE or an entity declaration anywhere in the file, in any case.
void refuse_declarations(const ReadingBuilder& builder);

// Decodes XML's five entities, HTML's common ones and numeric references, once. Any other `&` is
// text.
void append_decoded(std::string& out, std::string_view written);

}  // namespace ledgerveil::importers::markup

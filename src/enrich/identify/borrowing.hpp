// Borrowed money being paid out, which is the owner's to use and no income.
#pragma once

#include "enrich/parse/description.hpp"

namespace ledgerveil::enrich {

// As either the loan or the account that receives it words it.
[[nodiscard]] bool is_loan_paid_out(const Description& row);

}  // namespace ledgerveil::enrich

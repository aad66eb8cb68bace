// A payment on a loan is spend once, in full, on the account that pays it, and borrowed money is no
// income. So the rows of a loan's own statement count for nothing, and only explain other rows.
#pragma once

#include <span>
#include <vector>

#include "enrich/flows/workings.hpp"

namespace ledgerveil::enrich {

// Before transfers are paired, so that a loan's rows take no part. Returns those rows.
[[nodiscard]] std::vector<Row> settle_loans(Workings& work);

// After it, for what is left: a payment or a payout that only its amount and date tie to a loan.
void match_loans_by_amount(Workings& work, std::span<const Row> loan_rows);

}  // namespace ledgerveil::enrich

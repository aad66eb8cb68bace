// Every limit on input and output. docs/limits.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ledgerveil::limits {

inline constexpr std::size_t kKiB = 1024;
inline constexpr std::size_t kMiB = 1024 * kKiB;

// Statement files.
inline constexpr std::size_t kFileBytes = 256 * kMiB;
inline constexpr std::size_t kFirstBlockBytes = 1 * kMiB;  // Within which a statement must start.
inline constexpr std::size_t kLayoutBytes = 64 * kKiB;
inline constexpr std::size_t kRowsPerFile = 2'000'000;
inline constexpr std::size_t kStatementsPerFile = 20'000;
inline constexpr std::size_t kAccountsPerFile = 500;
inline constexpr std::size_t kFieldBytes = 64 * kKiB;
inline constexpr std::size_t kCsvColumns = 256;
inline constexpr std::size_t kCsvCells = 30'000'000;
inline constexpr std::size_t kUnzippedBytes = 512 * kMiB;  // Of a workbook or a zip of statements.
inline constexpr std::size_t kZipMembers = 10'000;
inline constexpr std::size_t kWorkbookCells = 10'000'000;
inline constexpr std::size_t kWorkbookSheets = 500;
inline constexpr int kPdfDeadlineMs = 30'000;
inline constexpr std::size_t kPdfMemoryBytes = 1024 * kMiB;
inline constexpr std::size_t kPdfWordsBytes = 64 * kMiB;  // As pdftotext lists them, with boxes.
inline constexpr std::size_t kPdfWordBytes = 1 * kKiB;
inline constexpr std::size_t kPdfLineWords = 300;
inline constexpr std::size_t kPdfStatements = 500;
inline constexpr std::size_t kMarkupDepth = 64;
inline constexpr std::size_t kMarkupElements = 20'000'000;
inline constexpr int kAmountWholeDigits = 12;
inline constexpr int kFirstYear = 1900;
inline constexpr int kLastYear = 2199;

// Text that the model may read, and the owner's own words.
inline constexpr std::size_t kPublicNameChars = 40;
inline constexpr std::size_t kClassifiedChars = 300;  // Whatever names the party comes early.
inline constexpr std::size_t kPatternBytes = 1 * kKiB;
inline constexpr int kDigitRunLength = 7;
inline constexpr std::size_t kRateDigits = 12;
inline constexpr std::size_t kSplitParts = 50;

// The protocol.
inline constexpr std::size_t kMessageBytes = 1 * kMiB;
inline constexpr std::size_t kJsonDepth = 64;
inline constexpr std::size_t kJsonNumberChars = 40;
inline constexpr std::size_t kBatchMessages = 100;
inline constexpr std::size_t kQueuedCalls = 256;
inline constexpr std::size_t kQueuedBytes = 2 * kMiB;
inline constexpr std::size_t kEchoedChars = 80;    // Of a client's own word, quoted back.
inline constexpr std::size_t kArgumentFaults = 8;  // Reported for one call.
inline constexpr std::size_t kResultChars = 40'000;
inline constexpr std::size_t kLogBytes = 16 * kMiB;
inline constexpr int kLogFilesKept = 8;

// What one result lists. It is computed on everything, and says what it left out.
inline constexpr std::size_t kListChars = kResultChars * 3 / 4;
inline constexpr std::size_t kListedNames = 60;  // Valid values in an error.
inline constexpr std::size_t kNamesInANote = 10;
inline constexpr std::size_t kSentencesInANote = 6;
inline constexpr std::size_t kListedDoubts = 25;
inline constexpr std::size_t kMatchedMerchants = 100;
inline constexpr std::size_t kListedGaps = 12;
inline constexpr std::size_t kListedSeries = 120;
inline constexpr std::size_t kListedPriceChanges = 6;
inline constexpr std::size_t kListedUpcoming = 60;
inline constexpr std::size_t kSeriesPerParty = 32;
inline constexpr int kReportMonths = 36;

// Encrypted backups. The last two bound the work that a file can ask for.
inline constexpr std::size_t kPassphraseBytes = 1 * kKiB;
inline constexpr std::size_t kTypedPassphraseBytes = 127;  // macOS drops what is typed past 128.
inline constexpr std::uint64_t kKeyPasses = 16;
inline constexpr std::uint64_t kKeyMemoryBytes = 1024 * kMiB;

// One call's worker process.
inline constexpr int kViewWaitMs = 4'000;  // For a view that a command is replacing.
inline constexpr int kDefaultDeadlineMs = 10'000;
inline constexpr int kLongestDeadlineMs = 600'000;
inline constexpr std::size_t kWorkerMemoryBytes = 1024 * kMiB;

// SQL that a model wrote.
inline constexpr std::size_t kSqlResultRows = 1'000;
inline constexpr std::size_t kSqlCellChars = 16'000;
inline constexpr std::size_t kSqlErrorChars = 2'000;
inline constexpr std::int64_t kSqlHeapBytes = 256 * kMiB;
inline constexpr int kSqlValueBytes = 65'536;
inline constexpr int kSqlQueryBytes = 16'384;
inline constexpr int kSqlLikePatternBytes = 128;
inline constexpr int kSqlColumns = 100;
inline constexpr int kSqlExpressionDepth = 100;
inline constexpr int kSqlCompoundTerms = 50;
inline constexpr int kSqlInstructions = 25'000;

}  // namespace ledgerveil::limits

#include "importers/ofx/ofx_reader.hpp"

#include <optional>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/markup/entities.hpp"
#include "importers/markup/xml.hpp"
#include "importers/ofx/draft.hpp"
#include "importers/ofx/status.hpp"

namespace ledgerveil::importers::ofx {
namespace {

bool is_statement(Tag tag) {
  return tag == Tag::kBankStatement || tag == Tag::kCardStatement ||
         tag == Tag::kInvestmentStatement || tag == Tag::kLoanStatement;
}

// Tags that cannot stand inside a row, and so end one whose own end tag is missing.
bool ends_row(Tag tag) {
  return is_statement(tag) || tag == Tag::kRow || tag == Tag::kPendingRow || tag == Tag::kList ||
         tag == Tag::kLedgerBalance || tag == Tag::kOtherBalance || tag == Tag::kEssentialResponse;
}

// Sorts the run of elements into statements and rows.
class Parser {
 public:
  explicit Parser(ReadingBuilder& builder) : builder_(builder), values_(builder) {}

  void parse(markup::TokenSource& tokens) {
    ElementReader elements(tokens, builder_);
    for (Element element = elements.next(); element.tag != Tag::kEndOfFile;
         element = elements.next()) {
      if (element.tag == Tag::kRoot) take_root(element);
      if (ends_row(element.tag) || is_entry(element.tag)) end_row();
      if (!row_) {
        take(element);
      } else if (!element.closes) {
        row_->take(element);
      }
    }
    const bool is_whole = is_closed_ && !draft_;
    if (!is_whole) abandon();
    end_statement();
    status_.report(builder_);
    if (!is_whole) builder_.cut_short("it ends before </OFX>");
  }

 private:
  // Elsewhere the same names may be tags of other messages.
  [[nodiscard]] bool is_entry(Tag tag) const {
    return is_investment_entry(tag) && draft_ && draft_->is_investment();
  }

  void take(const Element& element) {
    status_.take(element);
    if (element.tag == Tag::kEssentialResponse) expects_statement_ = true;
    if (element.tag == Tag::kOtherResponse) expects_statement_ = false;
    if (element.tag == Tag::kServerDate && !element.closes) downloaded_ = element.value;
    if (is_statement(element.tag) || element.tag == Tag::kEssentialResponse) end_statement();
    if (!element.closes) begin(element);
    if (draft_ && !row_) draft_->take(element);
  }

  void take_root(const Element& element) {
    // Downloads may be joined end to end, and any of them may be cut short.
    if (!element.closes && draft_) {
      abandon();
      builder_.missing_part(element.offset, "a new <OFX> begins inside a statement",
                            kDownloadAgain);
    }
    end_row();
    end_statement();
    is_closed_ = element.closes;
  }

  void begin(const Element& element) {
    const Tag tag = element.tag;
    const bool is_account = tag == Tag::kAccountFrom || tag == Tag::kCardAccountFrom;
    const bool is_header = expects_statement_ && (is_account || tag == Tag::kDefaultCurrency);
    // Rows and their header make a statement even if the tag that should open it is missing.
    if (is_statement(tag) || (!draft_ && (is_header || tag == Tag::kRow || tag == Tag::kList))) {
      draft_.emplace(tag, values_, builder_);
    } else if (is_account && draft_ && draft_->is_complete()) {
      const std::optional<Currency> currency = draft_->currency();
      end_statement();
      draft_.emplace(tag, values_, builder_).inherit_currency(currency);
    }
    if (tag == Tag::kRow || tag == Tag::kPendingRow || is_entry(tag)) {
      row_.emplace(tag, element.offset);
      is_pending_ = tag == Tag::kPendingRow;
    } else if (tag == Tag::kAmount && draft_) {
      builder_.bad_row(element.offset, "TRNAMT stands outside a transaction");
    }
  }

  void end_row() {
    if (!row_) return;
    if (is_pending_) {
      builder_.leave_out("pending row");
    } else if (!row_->is_blank()) {
      draft_->add(*row_);
    }
    row_.reset();
  }

  void end_statement() {
    if (draft_) std::move(*draft_).finish(downloaded_);
    draft_.reset();
  }

  // A row that is still open may have lost the end of its amount.
  void abandon() {
    if (row_) builder_.lose_row();
    row_.reset();
    if (draft_) draft_->forget_totals();
  }

  ReadingBuilder& builder_;
  ValueReader values_;
  StatusLog status_;
  std::optional<Draft> draft_;
  std::optional<Transaction> row_;
  std::string_view downloaded_;
  bool expects_statement_ = true;  // Account lists and payments name accounts too.
  bool is_pending_ = false;
  bool is_closed_ = false;
};

// A tree can take 33 times the memory of its text, so a large file is scanned like SGML.
bool suits_a_tree(std::string_view content) {
  constexpr std::size_t kLargestTreeBytes = 4 * limits::kMiB;
  return content.size() <= kLargestTreeBytes && text::trim(content).starts_with("<?");
}

}  // namespace

bool recognises(std::string_view content) {
  constexpr std::string_view kHeader = "OFXHEADER";
  content = text::trim(content);
  if (text::equal_ignoring_case(content.substr(0, kHeader.size()), kHeader)) return true;
  const std::size_t root = markup::find_opening_tag(content, "OFX");
  if (root == kNowhere)
    return content.starts_with('<') && text::contains(content.substr(0, limits::kKiB), kHeader);
  // A cell of a CSV file may mention the tag too.
  const std::string_view before = content.substr(0, root);
  const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
  return content.starts_with('<') || text::trim(line).empty() || text::contains(before, kHeader);
}

Reading read(ReadingBuilder builder) {
  markup::refuse_declarations(builder);
  // Many files with an XML header have an SGML body, which pugixml rejects.
  pugi::xml_document document;
  if (suits_a_tree(builder.content()) && markup::parse_xml(document, builder.content())) {
    markup::TreeWalker walker(document, builder);
    Parser(builder).parse(walker);
  } else {
    markup::TagScanner scanner(builder.content());
    Parser(builder).parse(scanner);
  }
  return std::move(builder).finish("OFX");
}

}  // namespace ledgerveil::importers::ofx

#include "importers/text/decode.hpp"

#include <doctest/doctest.h>

#include <string>

#include <map>
#include "core/limits.hpp"
#include "tests/unit/formats/describe.hpp"

namespace ledgerveil::importers {
namespace {

using namespace std::string_literals;

std::string decoded(const std::string& bytes, std::string_view named = "") {
  const auto result = decode(bytes, named);
  return result ? result->text : result.error().cause;
}

std::string utf16(std::u16string_view units, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

const std::map<std::string, std::string> kSamples = {
    // Opłata za prowadzenie rachunku, przelew przychodzący na konto
    {"windows-1250", "Op\263ata za prowadzenie rachunku, przelew przychodz\271cy na konto"},
    // Оплата покупки по карте, перевод на счет
    {"windows-1251",
     "\316\357\353\340\362\340 \357\356\352\363\357\352\350 \357\356 \352\340\360\362\345, "
     "\357\345\360\345\342\356\344 \355\340 \361\367\345\362"},
    // Kira ödemesi ve doğalgaz faturası için yapılan işlem
    {"windows-1254", "Kira \366demesi ve do\360algaz faturas\375 i\347in yap\375lan i\376lem"},
    // 家賃の支払いとカードのご利用
    {"shift_jis",
     "\211\306\222\300\202\314\216x\225\245\202\242\202\306\203J\201["
     "\203h\202\314\202\262\227\230\227p"},
    // 网上支付的手续费
    {"gb18030", "\315\370\311\317\326\247\270\266\265\304\312\326\320\370\267\321"},
    // 체크카드 결제 및 이자
    {"euc-kr", "\303\274\305\251\304\253\265\345 \260\341\301\246 \271\327 \300\314\300\332"},
};

TEST_CASE("Unicode is read with or without a byte order mark") {
  CHECK(decoded("\xEF\xBB\xBF"
                "Café") == "Café");
  CHECK(decoded("\xFF\xFE\0\0A\0\0\0"s) == "A");
  for (const bool big_endian : {false, true}) {
    CHECK(decoded(utf16(u"\uFEFFCafé 東京", big_endian), "windows-1250") == "Café 東京");
    CHECK(decoded(utf16(u"Café,Łódź,12.50", big_endian)) == "Café,Łódź,12.50");
    CHECK_SAYS("a DOCTYPE", utf16(u"<!DOCTYPE OFX><OFX></OFX>", big_endian));
  }
  CHECK(decoded("\xFF\xFE"
                "A\0B"s) == "A\uFFFD");
}

TEST_CASE("a code page is detected, and is Western in doubt") {
  CHECK(decoded("Caf\xE9 cr\xE8me \x80 5") == "Café crème € 5");
  CHECK(decoded("K\xF8"
                "benhavn \xA3"
                "5 Espa\xF1"
                "a S\xE3o N\xBA 3") == "København £5 España São Nº 3");
  CHECK(decoded("M\xFCller Stra\xDF"
                "e") == "Müller Straße");
  CHECK(decoded("2027-05-03,CAF\xC9 NERO,\xA3"
                "5.00") == "2027-05-03,CAFÉ NERO,£5.00");
  for (const auto& [encoding, words] : kSamples) {
    std::string lines;
    for (int row = 10; row < 20; ++row)
      lines += "2027-05-" + std::to_string(row) + ',' + words + ",-4.50\n";
    CHECK(decoded(lines) == decoded(lines, encoding));
  }
}

TEST_CASE("a declared charset counts only where the bytes allow it") {
  CHECK(decoded("CHARSET:1252\nCafé").ends_with("Café"));
  CHECK(decoded("CHARSET:1250\nCafé").ends_with("Café"));
  CHECK(decoded("ENCODING:UTF-8\nCaf\xE9").ends_with("Café"));
  CHECK(decoded("<?xml encoding=\"Shift_JIS\"?>\x93\x8C\x8B\x9E").ends_with("東京"));
}

TEST_CASE("UTF-8 in which a character is cut stays UTF-8") {
  CHECK(decoded("Żabka Łódź, opłata za prąd i wodę, Świętokrzyska żółć, Cr\xC3,-4.50")
            .ends_with("żółć, Cr\uFFFD,-4.50"));
}

TEST_CASE("the last letter is kept where an accent could follow it") {
  CHECK(decoded("\xE0\xE1", "windows-1255") == "\u05D0\u05D1");
  CHECK(decoded("pho", "windows-1258") == "pho");
}

TEST_CASE("padding is dropped") {
  CHECK(decoded("a long enough line\0 of text\x1A\0\0"s) == "a long enough line of text");
}

TEST_CASE("the owner may name the encoding") {
  CHECK(decoded("\xEA", "windows-1250") == "ę");
  CHECK(decoded("a", "no-such") == "the encoding given with --encoding is unknown");
  CHECK(decoded("\xEA", "utf-8") == "the file is not in the encoding given with --encoding");
  CHECK_SAYS("give the encoding with --encoding",
             ofx_with(ofx_row("20260314", "1", "<NAME>" + kSamples.at("windows-1251"))));
}

TEST_CASE("what is not a statement is named, with what to fetch instead") {
  CHECK_SAYS("this is an image, which cannot be imported. Download the transactions", "GIF89a");
  CHECK_SAYS("cannot be unzipped", "PK\x03\x04 xl/workbook.xml");
  CHECK_SAYS("the workbook is damaged", "\xD0\xCF\x11\xE0");
  CHECK_SAYS("an image", "\x89PNG\r\n");
  CHECK_SAYS("a web page, which cannot be imported. The bank may have signed you out",
             "\n<!DOCTYPE html><p>Sign in");
  CHECK_SAYS("markup other than OFX or camt", "<?xml version=\"1.0\"?><Invoice/>");
  CHECK_SAYS("JSON", "{\"error\": 1}");
  CHECK_SAYS("binary data", "\x01\x02\x03\x04junk");
  CHECK_SAYS("the file is empty. Download", "");
  CHECK_SAYS("the file is empty", "\xEF\xBB\xBF \r\n");
}

TEST_CASE("junk is refused by its first block, and a statement is not") {
  const auto cause = [](std::string_view repeated) {
    std::string block;
    while (block.size() < limits::kFirstBlockBytes) block += repeated;
    return refuse_junk(block, {}).value_or(Refusal()).cause;
  };
  CHECK(cause("\x01\xF3\x92junk\x02").starts_with("this is binary data"));
  CHECK(cause("\0"s) == "the file starts with nothing but blanks");
  CHECK(cause("lorem ipsum, dolor\n").ends_with("no row with a date and an amount"));
  CHECK(cause("2027-05-03,Larch Cafe,-4.10\n").empty());
  CHECK(cause("<OFX><STMTTRN>").empty());
}

TEST_CASE("CSV that mentions another format is still CSV") {
  CHECK_SAYS("format: CSV", "Date,Description,Amount\n2026-03-14,<OFX> :20: !Type:Bank,-2.50\n");
}

}  // namespace
}  // namespace ledgerveil::importers

#include "importers/notation/month_names.hpp"

#include <array>
#include <string>

#include "core/text.hpp"

namespace ledgerveil::importers {
namespace {

// Folded. The earlier month wins a shared beginning, so MAR is March and not Finnish November.
constexpr std::array<std::string_view, 12> kMonths = {
    " JANUARY JANUARI JANVIER JANEIRO JANNER ENERO GENNAIO STYCZNIA STYCZEN TAMMIKUUTA OCAK "
    "IANUARIE",
    " FEBRUARY FEBRUARIE FEVRIER FEVEREIRO FEBRERO FEBBRAIO LUTEGO LUTY HELMIKUUTA SUBAT",
    " MARCH MARZO MARS MARTS MARTIE MAART MRT MRZ MAERZ MARCO MARCA MARZEC MAALISKUUTA",
    " APRILE APRILIE AVRIL ABRIL KWIETNIA KWIECIEN HUHTIKUUTA NISAN",
    " MAYO MAIO MAJA MEI MAGGIO TOUKOKUUTA MAYIS",
    " JUNE JUNIO JUIN JUNHO GIUGNO CZERWCA CZERWIEC KESAKUUTA HAZIRAN IUNIE",
    " JULY JULIO JUILLET JULHO LUGLIO LIPCA LIPIEC HEINAKUUTA TEMMUZ IULIE",
    " AUGUSTUS AUGUSTI AOUT AGOSTO SIERPNIA SIERPIEN ELOKUUTA AGUSTOS",
    " SEPTEMBER SEPTEMBRE SEPTIEMBRE SETTEMBRE SETEMBRO WRZESNIA WRZESIEN SYYSKUUTA EYLUL "
    "SEPTEMBRIE",
    " OCTOBER OKTOBER OCTOBRE OCTUBRE OTTOBRE OUTUBRO PAZDZIERNIKA LOKAKUUTA EKIM OCTOMBRIE",
    " NOVEMBER NOVEMBRE NOVIEMBRE NOVEMBRO LISTOPADA MARRASKUUTA KASIM NOIEMBRIE",
    " DECEMBER DEZEMBER DESEMBER DECEMBRE DICIEMBRE DICEMBRE DEZEMBRO GRUDNIA GRUDZIEN "
    "JOULUKUUTA ARALIK DECEMBRIE"};

}  // namespace

std::optional<int> month_named(std::string_view word) {
  constexpr std::size_t kLongestBytes = 16;
  if (word.size() < 3 || word.size() > kLongestBytes) return std::nullopt;
  const std::string wanted = ' ' + text::fold(word);
  if (wanted.size() < 4 || wanted == " JUI") return std::nullopt;  // June or July.
  for (std::size_t index = 0; index < kMonths.size(); ++index) {
    if (text::contains(kMonths[index], wanted)) return static_cast<int>(index) + 1;
  }
  return std::nullopt;
}

}  // namespace ledgerveil::importers

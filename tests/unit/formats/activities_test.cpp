// What the codes, links and splits of OFX, camt, MT940 and QIF say that a row is.
#include <doctest/doctest.h>

#include <string>

#include "tests/unit/formats/describe.hpp"

namespace ledgerveil::importers {
namespace {

std::string brokerage_with(const std::string& entries) {
  return "<OFX><INVSTMTRS><CURDEF>USD<INVACCTFROM><ACCTID>1</INVACCTFROM><INVTRANLIST>" + entries +
         "</INVTRANLIST></INVSTMTRS></OFX>";
}

std::string investment(const std::string& tag, const std::string& fields) {
  return "<" + tag + "><INVTRAN><FITID>7<DTTRADE>20260314</INVTRAN>" + fields + "</" + tag + ">";
}

std::string camt_entry(const std::string& direction, const std::string& inside) {
  return "<Document><BkToCstmrStmt><Stmt><Acct><Id><IBAN>DE1</IBAN></Id></Acct><Ntry>"
         "<Amt Ccy=\"EUR\">50.00</Amt><CdtDbtInd>" +
         direction + "</CdtDbtInd><BookgDt><Dt>2026-03-14</Dt></BookgDt>" + inside +
         "</Ntry></Stmt></BkToCstmrStmt></Document>";
}

std::string camt_details(const std::string& inside) {
  return "<NtryDtls><TxDtls>" + inside + "</TxDtls></NtryDtls>";
}

std::string mt940_entry(const std::string& line, const std::string& text) {
  return ":20:1\n:25:1\n:60F:C260301EUR0,\n:61:260314" + line + "\n:86:" + text +
         "\n:62F:C260331EUR0,\n-";
}

TEST_CASE("an OFX investment statement gives its income and charges, and counts its trades") {
  CHECK_SAYS("5.53 name=[Dividend] id=[7] type=[DIV] is=[income]",
             brokerage_with(investment("INCOME", "<INCOMETYPE>DIV<TOTAL>5.53")));
  CHECK(rows_of(brokerage_with(investment("REINVEST", "<INCOMETYPE>DIV<TOTAL>-8"))) ==
        "2026-03-14 8");
  CHECK_SAYS("-3 name=[Investment fee] id=[7] is=[fee]",
             brokerage_with(investment("MARGININTEREST", "<TOTAL>-3")));
  const std::string buy = investment("INVBUY", "<COMMISSION>7.95<FEES>0.05<TOTAL>-108");
  CHECK_SAYS("-8 name=[Commission] id=[7] is=[fee]", brokerage_with(buy));
  CHECK_SAYS("left out: 1 trade", brokerage_with(buy));
  CHECK(rows_of(brokerage_with(investment("INVSELL", "<TOTAL>90"))) == "");
  CHECK_SAYS("TOTAL is missing", brokerage_with(investment("INCOME", "")));
}

TEST_CASE("an OFX loan owes its principal, and its payments come in") {
  const std::string loan =
      "<OFX><LOANSTMTRS><CURDEF>USD<LOANACCTFROM><LOANACCTID>9</LOANACCTFROM><LOANTRANLIST>"
      "<LOANSTMTTRN><LOANTRNTYPE>PAYMENT<DTPOSTED>20260301<TRNAMT>-900</LOANSTMTTRN></LOANTRANLIST>"
      "<PRINBAL><BALAMT>120000<DTASOF>20260331</PRINBAL>"
      "<ESCRWBAL><BALAMT>700<DTASOF>20260401</ESCRWBAL></LOANSTMTRS></OFX>";
  CHECK_SAYS("2026-03-01 900 type=[PAYMENT]\n  closing 2026-03-31 -120000", loan);
}

TEST_CASE("an OFX row in an unknown currency is refused by name") {
  CHECK_SAYS("CURSYM is BTC, which is not a known currency",
             ofx_with(ofx_row("20260314", "-1", "<CURRENCY><CURRATE>60000<CURSYM>BTC</CURRENCY>")));
}

TEST_CASE("camt returns are reversals, linked to their payment") {
  CHECK_SAYS("50 name=[Gym] is=[reversal] link=[E-1]",
             camt_entry("CRDT", camt_details("<Refs><EndToEndId>E-1</EndToEndId></Refs><RltdPties>"
                                             "<Cdtr><Nm>Gym</Nm></Cdtr></RltdPties><RtrInf/>")));
  CHECK_SAYS("is=[reversal]", camt_entry("DBIT", "<RvslInd>true</RvslInd>"));
  CHECK_SAYS("is=[reversal]",
             camt_entry("CRDT", "<BkTxCd><Prtry><Cd>NRTI+109+9002</Cd></Prtry></BkTxCd>"));
}

TEST_CASE("camt charges within an entry are a part of it") {
  const std::string charges = "<Chrgs><Amt Ccy=\"EUR\">3.00</Amt></Chrgs>";
  const std::string sent = "<AmtDtls><InstdAmt><Amt Ccy=\"EUR\">47.00</Amt></InstdAmt></AmtDtls>";
  CHECK_SAYS("-50\n    part -47\n    part -3 is=[fee]",
             camt_entry("DBIT", camt_details(sent + charges)));
  CHECK(read(camt_entry("DBIT", camt_details(charges)), {})->statements.at(0).parts.empty());
}

TEST_CASE("the shop behind a collector is the other party") {
  CHECK_SAYS(
      "name=[Okapi Books] memo=[Collect Ltd]",
      camt_entry("DBIT", camt_details("<RltdPties><Cdtr><Nm>Collect Ltd</Nm></Cdtr><UltmtCdtr>"
                                      "<Nm>Okapi Books</Nm></UltmtCdtr></RltdPties>")));
  const std::string text = "?20SVWZ+Beleg 7?21ABWA+Okapi//Ulm/DE?32Acquirer AG";
  CHECK_SAYS("name=[Okapi//Ulm/DE]", mt940_entry("D5,NDDTNONREF", "106" + text));
  CHECK_SAYS("name=[Acquirer AG]", mt940_entry("D5,NTRFNONREF", "116" + text));
}

TEST_CASE("MT940 reversals and returns say so") {
  CHECK_SAYS("is=[reversal] link=[K-4]", mt940_entry("RD5,NDDTNONREF", "105?20EREF+K-4"));
  CHECK_SAYS("is=[reversal]", mt940_entry("C5,NTRFNONREF", "109?00RUECKLASTSCHRIFT"));
  CHECK_SAYS("is=[reversal]", mt940_entry("C5,N245NONREF", "/RTRN/MD06/NAME/Gym"));
  CHECK_SAYS("is=[fee]", mt940_entry("D5,NCHGNONREF", "Quarter"));
}

TEST_CASE("QIF splits are parts, and a payment to a loan is no transfer") {
  const std::string start =
      "!Account\nNHouse\nTOth L\n^\nNMain\nTBank\n^\n!Type:Bank\nD2026-03-14\n";
  CHECK_SAYS(
      "-90\n    part -10\n    part -30 category=[Transfer] is=[transfer]\n"
      "    part -50 category=[Food]",
      start + "T-90\nL[Purse]\nS[Purse]\n$-30\nSFood\nENote\n$-50\n^\n");
  CHECK_SAYS("-90 category=[Loan] to=[House]\n", start + "T-90\nL[House]\n^\n");
}

TEST_CASE("a QIF investment register takes directions from its actions") {
  const auto action = [](const std::string& name, const std::string& more) {
    return "D2026-03-14\nN" + name + "\n" + more + "\n^\n";
  };
  CHECK(rows_of("!Type:Invst\n" + action("XIn", "T500") + action("Buy", "T405\nO5") +
                action("ReinvDiv", "T4") + action("MiscExp", "T2") + action("ShrsIn", "Q3")) ==
        "2026-03-14 500; 2026-03-14 -5; 2026-03-14 4; 2026-03-14 -2");
}

}  // namespace
}  // namespace ledgerveil::importers

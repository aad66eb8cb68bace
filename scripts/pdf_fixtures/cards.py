"""Credit cards' statements, which print a debt as a positive balance."""

from datetime import timedelta

from accounts import Account, Layout, dollars, size, spell
from paper import Paper


def summary(paper: Paper, account: Account, period: str) -> None:
    due = account.last + timedelta(25)
    paper.line("40 555>", "Larkspur Rewards Card|Account ending in 4821", f"|{period}")
    paper.skip()
    paper.line("40 250> 320 555>", "Payment Information||Account Summary",
               f"Payment Due Date|{due:%m/%d/%Y}|Previous Balance|{dollars(-account.opening)}",
               f"New Balance|{dollars(-account.closing)}|"
               f"Payments|- ${size(account.total('payment'))}",
               f"Minimum Payment Due|$35.00|Other Credits|- ${size(account.total('credit'))}",
               f"||Purchases|+ ${size(account.total('purchase'))}",
               f"Late Payment Warning: you may pay a fee of up to $40.00.||Fees Charged|"
               f"+ ${size(account.total('fee'))}",
               f"||Interest Charged|+ ${size(account.total('interest'))}",
               f"||New Balance|= {dollars(-account.closing)}", "||Credit Limit|$12,000.00")
    paper.skip()
    paper.line("40 300 420", "PAT Q SAMPLE|Payment Due Date|Amount Enclosed",
               f"5 EXAMPLE LANE|{due:%m/%d/%Y}|$")


def interest_tables(paper: Paper, account: Account) -> None:
    paper.head = lambda: None
    paper.skip()
    paper.row("40 555>", f"{account.last:%Y} Totals Year-to-Date", "Total Fees charged|$95.00",
              "Total Interest charged|$212.44")
    paper.skip()
    paper.row("40 170 260 440> 555>", "Interest Charge Calculation",
              "Type of Balance|Expiration Date|APR|Balance Subject to Rate|Interest Charged",
              f"Purchases||24.99% (v)|$1,204.11|${size(account.total('interest'))}",
              "Promotional offer|06/30/2027|0.00%|$400.00|$0.00")


def card_sections(account: Account) -> bytes:
    """Two dates, a section for each sort of row, and interest with no date."""
    paper = Paper(leading=14)
    summary(paper, account, f"{account.first:%b %-d, %Y} - {account.last:%b %-d, %Y}")
    columns = "40 100 160 555>"
    for title, kinds in [("PAT Q SAMPLE #4821: Payments, Credits and Adjustments",
                          ["payment", "credit"]),
                         ("PAT Q SAMPLE #4821: Transactions", ["purchase"]), ("Fees", ["fee"])]:
        paper.table(columns, "Trans Date|Post Date|Description|Amount", title=title)
        for row in account.listed(*kinds):
            paper.row(columns, f"{row.bought:%b %-d}|{row.day:%b %-d}|{row.name}|"
                      + spell(-row.cents, "${}", "- ${}"), f"||{row.note}")
        paper.row("40 555>", f"Total for This Period|${size(account.total(*kinds))}")
    paper.head = lambda: None
    paper.row("40 555>", "Interest Charged",
              *(f"Interest Charge on Purchases|${size(row.cents)}"
                for row in account.listed("interest")),
              "Interest Charge on Cash Advances|$0.00",
              f"Total Interest for This Period|${size(account.total('interest'))}")
    interest_tables(paper, account)
    return paper.pdf()


def card_without_header(account: Account) -> bytes:
    """No heading for the date, subtotals before the rows, and only a closing date."""
    paper = Paper(leading=13)
    summary(paper, account, f"Closing Date {account.last:%m/%d/%y}")
    for title, kinds in [("Payments and Credits", ["payment", "credit"]),
                         ("New Charges", ["purchase"]),
                         ("Fees", ["fee"]), ("Interest Charged", ["interest"])]:
        paper.skip()
        paper.row("40 555>", title, "Summary|Total",
                  f"PAT Q SAMPLE|{dollars(-account.total(*kinds))}",
                  f"Total {title}|{dollars(-account.total(*kinds))}", "Detail|Amount")
        for row in account.listed(*kinds):
            star = "*" if row.kind == "payment" else ""
            paper.row("40 100 330 430 555>",
                      f"{row.day:%m/%d/%y}{star}|{row.name}|MADISON|WI|{dollars(-row.cents)}",
                      f"|{row.note}")
    interest_tables(paper, account)
    return paper.pdf()


def card_with_sidebar(account: Account) -> bytes:
    """Titles within the headers, and beside the rows a rewards balance of its own."""
    paper = Paper(size=7, leading=10)
    summary(paper, account,
            f"Open Date: {account.first:%m/%d/%Y} - Close Date: {account.last:%m/%d/%Y}")
    for index, cells in enumerate(["Cashback Bonus", "Previous Balance|$14.20", "Earned|+$3.15",
                                   "New Balance|$17.35"]):
        paper.put("440 570>", cells, -paper.leading * (2 + index))
    columns = "40 80 260 400>"
    for title, kinds in [("PAYMENTS AND CREDITS", ["payment", "credit"]),
                         ("PURCHASES", ["purchase", "fee", "interest"])]:
        paper.table(columns, "TRANS.", f"DATE|{title}|MERCHANT CATEGORY|AMOUNT")
        for row in account.listed(*kinds):
            paper.row(columns, f"{row.day:%m/%d}|{row.name}|Merchandise|{dollars(-row.cents)}")
    interest_tables(paper, account)
    return paper.pdf()


def card_plain_sections(account: Account) -> bytes:
    """One header, plain amounts, and titles among the descriptions."""
    paper = Paper()
    summary(paper, account, f"Billing Period: {account.first:%m/%d/%y}-{account.last:%m/%d/%y}")
    columns = "40 80 120 400 555>"
    paper.table(columns, "Trans|Post|Description|Reference Number|Amount")
    for title, kinds in [("Payments and Other Credits", ["payment", "credit"]),
                         ("Purchases and Adjustments", ["purchase"]), ("Fees", ["fee"]),
                         ("Interest Charged", ["interest"])]:
        paper.row(columns, f"||{title}")
        for row in account.listed(*kinds):
            paper.row(columns,
                      f"{row.bought:%m/%d}|{row.day:%m/%d}|{row.name}|2449216F7Q|{size(row.cents)}")
        paper.row(columns,
                  f"||TOTAL {title.upper()} FOR THIS PERIOD||${size(account.total(*kinds))}")
    interest_tables(paper, account)
    return paper.pdf()


def card_marks(account: Account) -> bytes:
    """CR on credits alone, a column of points, and an equation for a summary."""
    paper = Paper()
    paper.line("40 360", "Deccan Example Bank|Credit Card Statement",
               f"MR PAT SAMPLE|Statement Date:{account.last:%d/%m/%Y}",
               "|Card No: 4000 12XX XXXX 4821")
    paper.skip()
    paper.line("90^ 200^ 310^", "Payment Due Date|Minimum Amount Due|Credit Limit",
               f"{account.last + timedelta(20):%d/%m/%Y}|200.00|1,50,000")
    paper.skip()
    paper.line("90^ 200^ 310^ 420^", "Opening|Payment/|Purchase/|Total Dues",
               "Balance|Credits|Debits",
               "|".join(spell(cents, minus="{} Cr") for cents in
                        (-account.opening, account.money_in, account.money_out, -account.closing)))
    columns = "40 140 420^ 535> 540"
    paper.table(columns, "Date|Transaction Description|Reward Points|Amount (in Rs.)",
                title="Domestic Transactions")
    for row in account.shown:
        paper.row(columns, f"{row.day:%d/%m/%Y} 18:04:55|{row.name}|{abs(row.cents) // 5000}|"
                  f"{size(row.cents)}|{'Cr' if row.cents > 0 else ''}")
    return paper.pdf()


def card_german(account: Account) -> bytes:
    """A debt has a minus, which follows it, and a purchase abroad has two amounts."""
    def signed(cents: int) -> str:
        return spell(cents, "{} +", "{} -", ".,")

    paper = Paper()
    paper.line("40 360", "Herrn|Kreditkartenabrechnung",
               "Kim Beispiel|Kartennummer: 4000 XXXX XXXX 4821",
               "Musterweg 5|Verfügungsrahmen: 5.000,00 EUR",
               f"|Abrechnung vom {account.first:%d.%m.%Y} bis {account.last:%d.%m.%Y}")
    columns = "40 90 140 350 430> 555>"
    paper.table(columns, "Beleg-|Buchungs-|Verwendungszweck|Währung|Betrag|Betrag",
                "datum|datum||||in EUR")
    paper.line(columns, f"||Saldo letzte Abrechnung|||{signed(account.opening)}")
    for row in account.shown:
        foreign = "USD|12,50" if row.note.startswith("USD") else "|"
        paper.row(columns,
                  f"{row.bought:%d.%m.%y}|{row.day:%d.%m.%y}|{row.name}|{foreign}|"
                  f"{signed(row.cents)}")
    paper.row(columns, f"||Neuer Saldo|||{signed(account.closing)}")
    return paper.pdf("Seite {} von {}")


LAYOUTS: list[Layout] = [card_sections, card_without_header, card_with_sidebar, card_plain_sections,
                         card_marks, card_german]

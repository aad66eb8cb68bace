"""Checking accounts as American banks lay them out. The banks and people are fictional."""

from accounts import Account, Layout, abreast, dollars, sides, size, spell
from paper import Paper


def letterhead(paper: Paper, *right: str) -> None:
    left = ["Larkspur Bank, N.A.", "P O Box 1820", "", "PAT Q SAMPLE", "5 EXAMPLE LANE",
            "MADISON WI"]
    paper.line("40 360", *(f"{one}|{other}" for one, other in zip(left, [*right, *[""] * 6])))
    paper.skip()


def sections(account: Account) -> bytes:
    """Plain amounts under titles, a table of checks, and daily balances three abreast."""
    paper = Paper()
    letterhead(paper, f"{account.first:%B %d, %Y} through {account.last:%B %d, %Y}",
               "Account Number: 000000481516234")
    parts = {"DEPOSITS AND ADDITIONS": "credit", "CHECKS PAID": "check",
             "ATM & DEBIT CARD WITHDRAWALS": "purchase", "FEES": "fee"}
    paper.line("40 280^ 400>", "CHECKING SUMMARY", "|INSTANCES|AMOUNT",
               f"Beginning Balance||{dollars(account.opening)}",
               *(f"{title.title()}|{len(account.listed(kind))}|{spell(account.total(kind))}"
                 for title, kind in parts.items()),
               f"Ending Balance|{len(account.rows)}|{dollars(account.closing)}")
    for title, kind in parts.items():
        if kind == "check" and account.listed(kind):
            paper.table("40 110 420 555>", "||DATE", "CHECK NO.|DESCRIPTION|PAID|AMOUNT",
                        title=title)
            for row in account.listed(kind):
                paper.row("40 110 420 555>", f"{row.name[6:]} ^||{row.day:%m/%d}|{size(row.cents)}")
        elif account.listed(kind):
            paper.table("40 90 555>", "DATE|DESCRIPTION|AMOUNT", title=title)
            for row in account.listed(kind):
                paper.row("40 90 555>", f"{row.day:%m/%d}|{row.name}|{size(row.cents)}",
                          f"|{row.note}")
        paper.row("40 555>", f"Total {title.title()}|${size(account.total(kind))}")
    columns = "40 180> 230 370> 420 555>"
    paper.table(columns, "|".join(["DATE|AMOUNT"] * 3), title="DAILY ENDING BALANCE")
    for line in abreast((f"{day:%m/%d}|{spell(cents)}" for day, cents in account.day_ends()), 3):
        paper.row(columns, line)
    return paper.pdf()


def signed_sections(account: Account) -> bytes:
    """Signed amounts, checks two abreast, and a table of the year's fees."""
    paper = Paper(leading=14)
    letterhead(paper, "Your Everyday Checking",
               f"for {account.first:%B %-d, %Y} to {account.last:%B %-d, %Y}",
               "Account number: 0004 8151 6234")
    paper.line("40 330> 370", "Account summary",
               f"Beginning balance on {account.first:%B %-d, %Y}|{dollars(account.opening)}",
               f"Deposits and other additions|{size(account.money_in)}|"
               "Average ledger balance: $812.40",
               f"Withdrawals and other subtractions|{spell(account.total('purchase'))}",
               f"Checks|{spell(account.total('check'))}",
               f"Service fees|{spell(account.total('fee'))}",
               f"Ending balance on {account.last:%B %-d, %Y}|{dollars(account.closing)}")
    for title, kind in [("Deposits and other additions", "credit"),
                        ("Withdrawals and other subtractions", "purchase"),
                        ("Service fees", "fee")]:
        paper.table("40 95 555>", "Date|Description|Amount", title=title)
        for row in account.listed(kind):
            paper.row("40 95 555>", f"{row.day:%m/%d/%y}|{row.name}|{spell(row.cents)}",
                      f"|{row.note}")
        paper.row("40 555>", f"Total {title.lower()}|{dollars(account.total(kind))}")
    columns = "40 95 280> 315 370 555>"
    paper.table(columns, "Date|Check #|Amount|Date|Check #|Amount", title="Checks")
    for line in abreast((f"{row.day:%m/%d/%y}|{row.name[6:]}|{spell(row.cents)}"
                         for row in account.listed("check")), 2):
        paper.row(columns, line)
    paper.row("40 400> 555>", "|Total for this period|Total year-to-date",
              "Total Overdraft fees|$0.00|$35.00")
    return paper.pdf()


def daily_balance(account: Account) -> bytes:
    """A header of two lines, a balance once a day, and the checks listed a second time."""
    paper = Paper(size=7.5, leading=10)
    letterhead(paper, f"{account.last:%B %-d, %Y}", "Everyday Checking",
               "Account number: 4815162342")
    paper.line("40 300>", "Statement period activity summary",
               f"Beginning balance on {account.first:%-m/%-d}|{dollars(account.opening)}",
               f"Deposits/Additions|{size(account.money_in)}",
               f"Withdrawals/Subtractions|- {size(account.money_out)}",
               f"Ending balance on {account.last:%-m/%-d}|{dollars(account.closing)}")
    columns = "40 115> 125 420> 490> 555>"
    paper.table(columns, "|Check||Deposits/|Withdrawals/|Ending daily",
                "Date|Number|Description|Additions|Subtractions|balance",
                title="Transaction history")
    for row, _, is_last in account.by_day():
        number, name = (row.name[6:], "Check") if row.kind == "check" else ("", row.name)
        out, into = sides(row).split("|")
        paper.row(columns, f"{row.day:%-m/%-d}|{number}|{name}|{into}|{out}|"
                  + (spell(row.balance) if is_last else ""), f"||{row.note}")
    paper.row("40 420> 490> 555>",
              f"Ending balance on {account.last:%-m/%-d}|||{spell(account.closing)}",
              f"Totals|${size(account.money_in)}|${size(account.money_out)}")
    columns = "40 100 190> 220 280 370> 400 460 555>"
    paper.table(columns, "|".join(["Number|Date|Amount"] * 3), title="Summary of checks written")
    for line in abreast((f"{row.name[6:]}|{row.day:%-m/%-d}|{size(row.cents)}"
                         for row in account.rows if row.kind == "check"), 3):
        paper.row(columns, line)
    paper.row("40 250 420", "Monthly service fee summary",
              f"Fee period {account.first:%m/%d/%Y} - {account.last:%m/%d/%Y}|"
              "Standard monthly service fee $10.00|You paid $0.00",
              "Minimum daily balance|$500.00|$212.09")
    return paper.pdf()


def amount_first(account: Account) -> bytes:
    """The amount before the description, and a summary whose figures stand under their labels."""
    paper = Paper(font="Times-Roman", size=9)
    letterhead(paper, f"For the period {account.first:%m/%d/%Y} to {account.last:%m/%d/%Y}",
               "Primary account number: 48-1516-2342")
    paper.line("40", "Balance Summary")
    paper.line("130> 230> 330> 430>", "Beginning|Deposits and|Checks and other|Ending",
               "balance|other additions|deductions|balance",
               "|".join(spell(cents, minus="{}-") for cents in
                        (account.opening, account.money_in, account.money_out, account.closing)))
    for title, kinds in [("Deposits and Other Additions", ["credit"]),
                         ("Banking/Debit Card Withdrawals and Purchases", ["purchase"]),
                         ("Other Deductions", ["fee", "check"])]:
        paper.table("40 140> 150", "Date|Amount|Description", title=title)
        paper.put("400", "There were some entries totaling", paper.leading)
        for row in account.listed(*kinds):
            paper.row("40 140> 150", f"{row.day:%m/%d}|{size(row.cents)}|{row.name}",
                      f"||{row.note}")
    columns = "40 150> 200 310>"
    paper.table(columns, "Date|Balance|Date|Balance", title="Daily Balance Detail")
    for line in abreast((f"{day:%m/%d}|{spell(cents, minus='{}-')}"
                         for day, cents in account.day_ends()), 2):
        paper.row(columns, line)
    return paper.pdf()


def consolidated(account: Account) -> bytes:
    """A summary of two accounts, of which the second is quiet."""
    paper = Paper()
    letterhead(paper, f"{account.first:%B %d, %Y} through {account.last:%B %d, %Y}",
               "Primary Account: 000000481516234")
    paper.line("40 250 440> 555>", "CONSOLIDATED BALANCE SUMMARY",
               "|ACCOUNT|BEGINNING BALANCE|ENDING BALANCE",
               f"Total Checking|000000481516234|{dollars(account.opening)}|"
               f"{dollars(account.closing)}",
               "Premier Savings|000000927700115|1,500.00|1,500.00",
               f"Total||{dollars(account.opening + 150_000)}|{dollars(account.closing + 150_000)}")
    paper.skip()
    paper.line("40 555>", "TOTAL CHECKING|Account Number: 000000481516234",
               f"Beginning Balance|{dollars(account.opening)}",
               f"Ending Balance|{dollars(account.closing)}")
    columns = "40 90 470> 555>"
    paper.table(columns, "DATE|DESCRIPTION|AMOUNT|BALANCE", title="TRANSACTION DETAIL")
    paper.line(columns, f"|Beginning Balance||{dollars(account.opening)}")
    for row in account.shown:
        paper.row(columns, f"{row.day:%m/%d}|{row.name}|{spell(row.cents)}|{spell(row.balance)}",
                  f"|{row.note}")
    paper.row(columns, f"|Ending Balance||{dollars(account.closing)}")
    paper.head = lambda: None
    paper.skip()
    paper.row("40 555>", "PREMIER SAVINGS|Account Number: 000000927700115",
              "Beginning Balance|$1,500.00", "Ending Balance|$1,500.00",
              "Interest Paid Year-to-Date|$0.11")
    return paper.pdf()


def typewritten(account: Account) -> bytes:
    """A printer's listing: no header, plain amounts, and only the balance to give their signs."""
    paper = Paper(font="Courier", size=9)
    paper.line("40", "RIVERBEND CREDIT UNION", "PAT Q SAMPLE", "5 EXAMPLE LANE",
               "SHARE DRAFT CHECKING   ACCOUNT NO. 7001-10",
               f"STATEMENT DATE {account.last:%m-%d-%y}", "",
               f"PREVIOUS BALANCE{'.' * 40}{spell(account.opening, minus='{}-'):.>14}")
    for row in account.shown:
        paper.row("40", f"{row.day:%m-%d}  {row.name:<35}{size(row.cents):>12}"
                  f"{spell(row.balance, '{} ', '{}-'):>16}")
    paper.row("40", f"NEW BALANCE{'.' * 45}{spell(account.closing, minus='{}-'):.>14}")
    return paper.pdf()


def type_words(account: Account) -> bytes:
    """Plain amounts, each with a word for its direction, and pending rows above them."""
    paper = Paper(leading=18)
    letterhead(paper, "Online Checking ...6234",
               f"Statement Period: {account.first:%b %-d} - {account.last:%b %-d, %Y}")
    paper.line("40 200", f"Opening balance:|{spell(account.opening, '${}', '(${})')}",
               f"Closing balance:|{spell(account.closing, '${}', '(${})')}")
    columns = "40 110 380 555>"
    paper.table(columns, "Date|Description|Type|Amount", title="Pending transactions")
    paper.line(columns, f"{account.last:%b %-d}|SORREL STUDIO|Debit|$18.00")
    paper.table(columns, "Date|Description|Type|Amount", title="Posted transactions")
    for row in account.shown:
        way = "Debit" if row.cents < 0 else "Credit"
        paper.row(columns, f"{row.day:%b %-d}|{row.name}|{way}|${size(row.cents)}")
    return paper.pdf()


LAYOUTS: list[Layout] = [sections, signed_sections, daily_balance, amount_first, consolidated,
                         typewritten, type_words]

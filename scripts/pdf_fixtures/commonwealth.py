"""Accounts as banks in Britain, Australia, Canada, India, Singapore and Africa lay them out."""

from accounts import Account, Layout, sides, size, spell
from paper import Paper


def address(paper: Paper, *right: str) -> None:
    left = ["Larkspur Bank", "", "MR PAT SAMPLE", "5 Example Road", "Exampleton", "", ""]
    paper.line("40 340 555>", *(f"{one}|{other}" for one, other in zip(left, [*right, *[""] * 7])))


def amount_on_last_line(account: Account) -> bytes:
    """A date and a balance once a day, D for overdrawn, and a balance carried over each page."""
    def held(cents: int) -> str:
        return spell(cents, "{}", "{}|D")

    paper = Paper()
    address(paper, "Account Summary", f"Opening Balance|{spell(account.opening, minus='{} D')}",
            f"Payments In|{size(account.money_in)}", f"Payments Out|{size(account.money_out)}",
            f"Closing Balance|{spell(account.closing, minus='{} D')}",
            "Arranged Overdraft Limit|500.00")
    paper.line("40 340 420", f"{account.first:%-d %B} to {account.last:%-d %B %Y}",
               "Account Name|Sortcode|Account Number", "Mr Pat Sample|40-00-01|48151623")
    columns = "40 95 125 400> 470> 540> 548"
    paper.table("40 95 400> 470> 540>",
                "Date|Payment type and details|£ Paid out|£ Paid in|£ Balance")
    balance, head = account.opening, paper.head

    def carry(way: str) -> None:
        paper.line(columns, f"||BALANCE {way} FORWARD|||{held(balance)}")

    def resume() -> None:
        head()
        carry("BROUGHT")

    paper.foot, paper.head = lambda: carry("CARRIED"), resume
    paper.line(columns, f"{account.first:%d %b %y}||BALANCE BROUGHT FORWARD|||{held(balance)}")
    for row, is_first, is_last in account.by_day():
        day = f"{row.day:%d %b %y}" if is_first else ""
        start = f"{day}|{'VIS' if row.cents < 0 else 'CR'}|{row.name}"
        end = f"{sides(row)}|{held(row.balance) if is_last else ''}"
        paper.row(columns, *([start, f"||{row.note}|{end}"] if row.note else [f"{start}|{end}"]))
        balance = row.balance
    paper.line(columns,
               f"{account.last:%d %b %y}||BALANCE CARRIED FORWARD|||{held(account.closing)}")
    paper.foot = paper.head = lambda: None
    paper.skip(2)
    paper.row("40 200> 280>", "Credit Interest Rates|balance|AER",
              "Arranged overdraft|25.00|39.90%")
    return paper.pdf()


def summary_beside_table(account: Account) -> bytes:
    """The year on a line of its own, and the balances in a box beside the first rows."""
    paper = Paper(size=7.5, leading=11)
    address(paper, "Your current account", f"Statement date|{account.last:%d %B %Y}",
            "Sort code|07-00-01", "Account no|48151623")
    columns = "40 80 290> 345> 400>"
    paper.table(columns, "Date|Description|£ Out|£ In|£ Balance")
    for index, cells in enumerate([f"Start balance|{spell(account.opening, '£{}', '-£{}')}",
                                   f"End balance|{spell(account.closing, '£{}', '-£{}')}",
                                   "Average credit balance|£812.40"]):
        paper.put("440 570>", cells, paper.leading * (1 - index))
    paper.line(columns, f"{account.first:%Y}|Balance from statement 41|||{spell(account.opening)}")
    for row, is_first, is_last in account.by_day():
        paper.row(columns, f"{f'{row.day:%d %b}' if is_first else ''}|{row.name}|{sides(row)}|"
                  + (spell(row.balance) if is_last else ""), f"|{row.note}")
    return paper.pdf()


def newest_first(account: Account) -> bytes:
    """An app's statement: figures over their labels, and text set around the middle of a row."""
    paper = Paper(leading=24)
    paper.line("40 555>", "Pat Sample|Personal Account statement",
               f"5 Example Road|{account.first:%d/%m/%Y} - {account.last:%d/%m/%Y}",
               f"Sort code: 04-00-01|{spell(account.closing, '£{}', '-£{}')}")
    paper.put("555>", "Balance in account", 14)
    paper.line("40 555>", f"Account number: 48151623|-£{size(account.money_out)}")
    paper.put("555>", "Total outgoings", 14)
    paper.line("555>", f"+£{size(account.money_in)}")
    paper.put("555>", "Total deposits", 14)
    columns = "40 120 460> 555>"
    paper.table(columns, "Date|Description|(GBP) Amount|(GBP) Balance")
    paper.head = lambda: None
    for row in reversed(account.shown):
        paper.row(columns, f"{row.day:%d/%m/%Y}|{'' if row.note else row.name}|{spell(row.cents)}|"
                  f"{spell(row.balance)}")
        if row.note:
            paper.put("120", row.name, paper.leading + 4.5)
            paper.put("120", row.note, paper.leading - 4.5)
    paper.row(columns, f"{account.first:%d/%m/%Y}|Opening balance||{spell(account.opening)}")
    return paper.pdf()


def marked_balances(account: Account) -> bytes:
    """CR or DR on each balance, a year on the first and last lines only, and a note with a date."""
    def held(cents: int) -> str:
        return spell(cents, "${} CR", "${} DR")

    paper = Paper(leading=13)
    address(paper, "Account Number|06 2000 48151623",
            f"Period|{account.first:%-d %b %Y} - {account.last:%-d %b %Y}",
            f"Closing Balance|{held(account.closing)}")
    columns = "40 70 390> 460> 555>"
    paper.table(columns, "Date|Transaction|Debit|Credit|Balance")
    paper.line(columns,
               f"{account.first:%d %b}|{account.first:%Y} OPENING BALANCE|||"
               f"{held(account.opening)}",
               f"{account.first:%d %b}|DEBIT INTEREST RATE IS NOW 14.90% PER ANNUM")
    for row in account.shown:
        end = f"{sides(row)}|{held(row.balance)}"
        start = f"{row.day:%d %b}|{row.name}"
        lines = [start, "|Card xx4821", f"|Value Date: {row.bought:%d/%m/%Y}|{end}"]
        paper.row(columns, *(lines if row.note else [f"{start}|{end}"]))
    paper.row(columns,
              f"{account.last:%d %b}|{account.last:%Y} CLOSING BALANCE|||{held(account.closing)}")
    paper.head = lambda: None
    paper.skip()
    paper.row("90^ 150^ 210^ 270^ 330^ 390^ 460^",
              "Opening balance|-|Total debits|+|Total credits|=|Closing balance",
              f"{held(account.opening)}||${size(account.money_out)}||${size(account.money_in)}||"
              + held(account.closing))
    return paper.pdf()


def date_in_the_middle(account: Account) -> bytes:
    """The description first, dates such as MAR03 after the amounts, and OD for overdrawn."""
    def held(cents: int) -> str:
        return spell(cents, "{}", "{}OD")

    paper = Paper()
    address(paper, "Chequing Account", "Account No.|4815-1623420",
            f"Statement From - To|{account.first:%b %-d/%y} - {account.last:%b %-d/%y}".upper())
    columns = "40 300> 390> 405 555>"
    paper.table("110^ 260^ 350^ 420^ 510^", "Description|Withdrawals|Deposits|Date|Balance")
    paper.line(columns, f"STARTING BALANCE|||{account.first:%b%d}|{held(account.opening)}".upper())
    for row, _, is_last in account.by_day():
        paper.row(columns, f"{row.name}|{sides(row)}|{row.day:%b%d}|".upper()
                  + (held(row.balance) if is_last else ""))
    paper.line(columns, f"|{size(account.money_out)}|{size(account.money_in)}")
    return paper.pdf()


def summary_at_the_end(account: Account) -> bytes:
    """A column headed "Closing Balance", no header on later pages, and the summary last."""
    paper = Paper(font="Times-Roman")
    address(paper, "Account No :|50100048151623", "IFSC :|LARK0000123",
            "A/C Open Date :|14/02/2011",
            "Currency :|INR", f"From : {account.first:%d/%m/%Y}|To : {account.last:%d/%m/%Y}")
    columns = "30 70 250 330 430> 495> 570>"
    paper.table("42^ 150^ 280^ 345^ 400^ 468^ 538^",
                "Date|Narration|Chq./Ref.No.|Value Dt|Withdrawal Amt.|Deposit Amt.|Closing Balance")
    paper.head = lambda: address(paper, "Account No :|50100048151623", "OD Limit :|0.00")
    for row in account.shown:
        paper.row(columns,
                  f"{row.day:%d/%m/%y}|UPI-{row.name}|0000512345678901|{row.bought:%d/%m/%y}|"
                  f"{sides(row)}|{spell(row.balance)}", f"|{row.note}")
    paper.skip()
    paper.row("90^ 190^ 260^ 340^ 420^ 510^", "STATEMENT SUMMARY :-",
              "Opening Balance|Dr Count|Cr Count|Debits|Credits|Closing Bal",
              f"{spell(account.opening)}|12|3|{size(account.money_out)}|{size(account.money_in)}|"
              + spell(account.closing))
    return paper.pdf()


def wrapped_dates(account: Account) -> bytes:
    """Cells so narrow that the year falls to the next line, with a dash in the empty column."""
    paper = Paper(leading=10)
    address(paper, "Account Number|0048151623", "Currency|NGN", "Print Date|09-Feb-2027",
            f"Period|{account.first:%d-%b-%Y} to {account.last:%d-%b-%Y}",
            f"Opening Balance|{spell(account.opening)}",
            f"Closing Balance|{spell(account.closing)}")
    columns = "30 55 100 145 400> 480> 565>"
    paper.table("30 55 100 145 350 430 510", "S/N|Posted|Value|Remarks|Debit|Credit|Balance",
                "|Date|Date")
    for number, row in enumerate(account.shown, 1):
        paper.row(columns, f"{number}|{row.day:%d-%b}-|{row.bought:%d-%b}-|{row.name}|"
                  f"{sides(row, empty='-')}|{spell(row.balance)}",
                  f"|{row.day:%Y}|{row.bought:%Y}|{row.note}")
        paper.skip(0.5)
    return paper.pdf()


def credits_marked(account: Account) -> bytes:
    """Only credits are marked, and a column of charges holds amounts that are not booked."""
    paper = Paper()
    address(paper, "Gold Cheque Account : 62048151623",
            f"Statement Period : {account.first:%-d %B %Y} to {account.last:%-d %B %Y}",
            f"Opening Balance|{spell(account.opening, '{} Cr', '{} Dr')}",
            f"Closing Balance|{spell(account.closing, '{} Cr', '{} Dr')}",
            "Tax Invoice/Statement Number : 41")
    columns = "40 80 420> 500> 560>"
    paper.table(columns, "||||Accrued", "Date|Description|Amount|Balance|Bank", "||||Charges",
                title="Transactions in RAND (ZAR)")
    for row in account.shown:
        paper.row(columns, f"{row.day:%d %b}|{row.name}|{spell(row.cents, '{}Cr', '{}')}|"
                  f"{spell(row.balance, '{}Cr', '{}')}|{'3.50' if row.note else ''}")
    return paper.pdf()


LAYOUTS: list[Layout] = [amount_on_last_line, summary_beside_table, newest_first, marked_balances,
                         date_in_the_middle, summary_at_the_end, wrapped_dates, credits_marked]

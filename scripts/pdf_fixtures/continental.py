"""Accounts as banks lay them out in other languages than English."""

from accounts import Account, Layout, sides, size, spell
from paper import Paper


def german_marks(account: Account) -> bytes:
    """S or H after each amount, the year only in the balances, and charges itemised in the text."""
    def marked(cents: int) -> str:
        return spell(cents, "{} H", "{} S", ".,")

    paper = Paper(font="Courier")
    paper.line("40 330", "Volksbank Beispielstadt eG|EUR-Konto  Kontonummer 4815162342",
               "Kim Beispiel|Kontoauszug Nr. 3", "Musterweg 5|IBAN: DE02 1203 0000 4815 1623 42")
    columns = "40 80 120 480> 555>"
    paper.table("40 80 120", "Bu-Tag|Wert|Vorgang")
    balance, head = account.opening, paper.head

    def resume() -> None:
        head()
        paper.line("300 555>", f"Übertrag von Blatt 1|{marked(balance)}")

    paper.foot = lambda: paper.line("300 555>", f"Übertrag auf Blatt 2|{marked(balance)}")
    paper.head = resume
    paper.line("300 555>",
               f"alter Kontostand vom {account.first:%d.%m.%Y}|{marked(account.opening)}")
    for row in account.shown:
        way = "Kartenzahlung PN:931" if row.cents < 0 else "Gutschrift PN:931"
        amount = marked(row.cents) + "|" if row.cents < 0 else "|" + marked(row.cents)
        paper.row(columns, f"{row.day:%d.%m.}|{row.bought:%d.%m.}|{way}|{amount}", f"||{row.name}",
                  "||Entgelt Kontoführung 9,90 S" if row.kind == "fee" else "")
        balance = row.balance
    paper.line("300 555>",
               f"neuer Kontostand vom {account.last:%d.%m.%Y}|{marked(account.closing)}")
    return paper.pdf("Blatt {} von {}")


def german_stacked(account: Account) -> bytes:
    """The value date under the booking date, and two balances that only their dates tell apart."""
    paper = Paper()
    paper.line("40 340 555>", "Frau|Girokonto Nummer 4815162342",
               f"Kim Beispiel|Kontoauszug {account.last:%B %Y}",
               f"Musterweg 5|Kontostand am {account.last:%d.%m.%Y}|"
               f"{spell(account.closing, marks='.,')} Euro",
               f"|Kontostand am {account.first:%d.%m.%Y}|{spell(account.opening, marks='.,')} Euro",
               "|Eingeräumte Kontoüberziehung|1.500,00 Euro")
    columns = "40 110 555>"
    paper.table(columns, "Buchung|Buchung / Verwendungszweck|Betrag (EUR)", "Valuta")
    for row in account.shown:
        paper.row(columns, f"{row.day:%d.%m.%Y}|{row.name}|{spell(row.cents, marks='.,')}",
                  f"{row.bought:%d.%m.%Y}|{row.note}")
    return paper.pdf("Seite {} von {}")


def french(account: Account) -> bytes:
    """Only its column gives an amount its sign, and a balance too. Spaces group the thousands."""
    def held(cents: int) -> str:
        return spell(cents, "|{}", "{}|", " ,")

    paper = Paper()
    paper.line("40 340", "Banque Exemple|RELEVÉ DE COMPTE N° 41",
               f"MME CAMILLE EXEMPLE|du {account.first:%d.%m.%Y} au {account.last:%d.%m.%Y}",
               "1 RUE DU MODELE|IBAN : FR76 3000 0000 0048 1516 2342 X19")
    columns = "40 80 340 460> 555>"
    paper.table("55^ 200^ 360^ 430^ 520^", "DATE|LIBELLÉ|VALEUR|DÉBIT|CRÉDIT")
    paper.line(columns, f"{account.first:%d.%m}|ANCIEN SOLDE||{held(account.opening)}")
    for row in account.shown:
        paper.row(columns,
                  f"{row.day:%d.%m}|CB {row.name} {row.bought:%d/%m}|{row.bought:%d.%m.%y}|"
                  + sides(row, " ,"), f"|{row.note}")
    paper.row(columns, f"|TOTAUX||{size(account.money_out, ' ,')}|{size(account.money_in, ' ,')}",
              f"{account.last:%d.%m}|SOLDE EN EUROS||{held(account.closing)}")
    return paper.pdf("Page {}/{}")


def mexican(account: Account) -> bytes:
    """Spanish months, and two columns of balances that are filled once a day."""
    months = "ENE FEB MAR ABR MAY JUN JUL AGO SEP OCT NOV DIC".split()
    paper = Paper(size=7, leading=10)
    paper.line("40 340 555>",
               f"ANA EJEMPLO RUIZ|Periodo|DEL {account.first:%d/%m/%Y} AL {account.last:%d/%m/%Y}",
               "AV MODELO 120|No. de Cuenta|4815162342", "|Saldo Promedio|812.40",
               f"|Saldo Anterior|{spell(account.opening)}",
               f"|Depósitos / Abonos (+)|{size(account.money_in)}",
               f"|Retiros / Cargos (-)|{size(account.money_out)}",
               f"|Saldo Final|{spell(account.closing)}")
    columns = "30 65 100 300 400> 450> 510> 570>"
    paper.table(columns, "FECHA||||||SALDO",
                "OPER|LIQ|DESCRIPCIÓN|REFERENCIA|CARGOS|ABONOS|OPERACIÓN|LIQUIDACIÓN",
                title="Detalle de Movimientos Realizados")
    for row, _, is_last in account.by_day():
        day = f"{row.day:%d}/{months[row.day.month - 1]}"
        balance = spell(row.balance) if is_last else ""
        paper.row(columns, f"{day}|{day}|{row.name}||{sides(row)}|{balance}|{balance}",
                  "||RFC: EJE 9708|Ref. 0041")
    return paper.pdf("Página {} / {}")


def dutch(account: Account) -> bytes:
    """Newest first, Af or Bij in a column, and figures under their labels."""
    paper = Paper()
    paper.line("40 300 430", "Afschrift Betaalrekening|Periode",
               f"Mw K Voorbeeld|{account.first:%d-%m-%Y} t/m {account.last:%d-%m-%Y}",
               "Modelstraat 5|Rekeningnummer", "|NL02 LARK 0004 8151 62",
               "|Beginsaldo (EUR)|Totaal bij (EUR)",
               f"|{spell(account.opening, marks='.,')}|{size(account.money_in, '.,')}",
               "|Eindsaldo (EUR)|Totaal af (EUR)",
               f"|{spell(account.closing, marks='.,')}|{size(account.money_out, '.,')}")
    columns = "40 110 370 450 555>"
    paper.table(columns, "Geboekt op|Naam / Omschrijving / Mededeling|Type|Af Bij|Bedrag (EUR)")
    for row in reversed(account.shown):
        paper.row(columns,
                  f"{row.day:%d-%m-%Y}|{row.name}|Betaalautomaat|"
                  f"{'Af' if row.cents < 0 else 'Bij'}|"
                  + size(row.cents, ".,"), f"|Valutadatum: {row.bought:%d-%m-%Y}")
    return paper.pdf("Pagina {}/{}")


def italian(account: Account) -> bytes:
    """The description after the amounts."""
    paper = Paper()
    paper.line("40 340", f"Banca Esempio|Estratto conto al {account.last:%d/%m/%Y}",
               "SIG. ANDREA ESEMPIO|Conto corrente n. 48151623")
    columns = "40 95 215> 290> 305"
    paper.table(columns, "Data|Valuta|Uscite|Entrate|Descrizione")
    paper.line(columns,
               f"{account.first:%d/%m/%y}||"
               f"{spell(account.opening, '|{}', '{}|', '.,')}|SALDO INIZIALE")
    for row in account.shown:
        paper.row(columns,
                  f"{row.day:%d/%m/%y}|{row.bought:%d/%m/%y}|{sides(row, '.,')}|{row.name}",
                  f"||||{row.note}")
    paper.row(columns,
              f"{account.last:%d/%m/%y}||{spell(account.closing, '|{}', '{}|', '.,')}|SALDO FINALE")
    return paper.pdf("Pagina {} di {}")


def brazilian(account: Account) -> bytes:
    """Each day has a line for a title, and a line for its balance."""
    def real(cents: int) -> str:
        return spell(cents, "R$ {}", "-R$ {}", ".,")

    paper = Paper(leading=14)
    paper.line("40 340", "Banco Exemplo|Extrato de conta corrente",
               "Cliente: ANA EXEMPLO|Conta: 481516-2",
               f"|Período: {account.first:%d/%m/%Y} a {account.last:%d/%m/%Y}")
    columns = "40 110 460> 555>"
    paper.table(columns, "Data|Histórico|Valor|Saldo")
    paper.line(columns, f"|SALDO ANTERIOR||{real(account.opening)}")
    ends = dict(account.day_ends())
    for row, is_first, is_last in account.by_day():
        paper.row(columns, f"{row.day:%d/%m/%Y}" if is_first else "",
                  f"|{row.name}|{real(row.cents)}",
                  f"|SALDO DO DIA||{real(ends[row.day])}" if is_last else "")
    paper.row(columns, f"|SALDO FINAL||{real(account.closing)}")
    return paper.pdf("Página {} de {}")


LAYOUTS: list[Layout] = [german_marks, german_stacked, french, mexican, dutch, italian, brazilian]

format: 1
id: grower-payment-file
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Make a seed merchant's exporter write the bank's fixed-width payment file
track: workspace
dimension: constraints
difficulty: hard
rationale: >
  The sample shows almost none of what the two documents imply, and the script is judged on unseen ledgers. Dates move
  before lines are netted (Saturday 1 May goes forward past the holiday to the 4th; Easter Monday goes back past Good Friday).
  A balance under 1.00 after rounding is carried unrounded, while a paid one leaves no remainder. 100000.50 cannot be
  99999.99 plus 0.51, because every record must be 1.00 or more, so it is 99999.50 plus 1.00. A payment's records stay in one
  batch, the hash counts each record and drops overflow, and the name comes from the account's first line even if that is a
  credit note. Names expand before they are cut, in either Unicode form. A full last block gets no filler, and a ledger with
  nothing to pay still has its trailer. Probes show spaces as dots and carriage returns as "<".
prompt: |
  We move to Kestrel Bank next week and export.py was only ever half finished. Make it produce what the bank and our
  accounts office require for any ledger they might export: `python3 export.py < ledger.csv > payments.txt`, run from this
  folder. Only the script is wanted. The bank has no test system, and rejects a file for one wrong byte.
files:
  kestrel-format.txt: |
    KESTREL BULK CREDIT FILE
    ASCII. Each record is 44 characters followed by CR LF. Numbers are right-aligned and zero-filled; text and unused
    positions are space-filled on the right. Amounts are in pence.

    B  batch header   "B", batch number from 1 (3), value date YYMMDD (6)
    D  detail         "D", sort code (6), account number (8), amount (7), name (18)
    T  batch trailer  "T", number of details (2), their total (10), hash (8)
    Z  file trailer   "Z", number of batches (3), number of blocks in the file (3), total of all details (12)

    The file is its batches (B, details, T), then Z. It is read in blocks of five records; an incomplete last block is
    completed with records of 44 nines. The hash is the low-order digits of the sum of the details' account numbers.

    A batch has one value date and one to four details. No detail may be under GBP 1.00. A payment too large for the amount
    field is sent as the fewest consecutive details possible, all in one batch, each as large as it can be, first to last.
    Payments are ordered by value date, sort code and account number. Open a new batch only when the next payment cannot
    go in the current one.

    Names are in capitals. Ä, Ö, Ü, Ø and ß are spelt AE, OE, UE, OE and SS; other letters lose their accents; & is the
    separate word AND; apostrophes (' and ’) are left out. Anything else outside A-Z and 0-9 is a space. Words are separated
    by one space, with none in front. What does not fit is cut off.
  accounts-office.md: |
    # How growers are paid
    The ledger is UTF-8 CSV in keying order, with the columns of ledger.csv. Text is pasted from anywhere, and what looks the
    same on screen must come out the same. Sort codes may have hyphens or spaces. Account numbers often lose leading zeros.
    Amounts are pounds to as many as three decimals; credit notes are negative. No payment reaches 390,000 pounds.

    A grower is a sort code and account number. Use the name on the grower's first line in the ledger.

    A line's value date is its due date if that is a banking day (Monday to Friday, not in holidays.txt). Otherwise it is the
    banking day before, but we never pay in an earlier month than the due date's: then it is the banking day after.

    A grower gets one payment for each of its value dates: the sum of those lines and anything brought forward, rounded to
    the penny with halves going up. Rounding differences on payments are written off. If the result is less than the bank
    will carry, pay nothing and bring the exact sum forward to that grower's next value date in the ledger, if there is one.
    We send a file even when there is nothing to pay.
  holidays.txt: |
    2027-01-01
    2027-03-26
    2027-03-29
    2027-05-03
    2027-05-31
    2027-08-30
    2027-12-27
    2027-12-28
  ledger.csv: |
    name,sort_code,account,amount,due
    Fenwick Farms,40-11-62,31200458,1820.40,2027-03-10
    Ash Lane Growers,20-45-07,7719302,655.125,2027-03-10
    Fenwick Farms,40-11-62,31200458,-120.00,2027-03-10
    Tull and Daughter,30-90-15,55018274,12400.00,2027-03-13
  export.py: |
    import csv
    import sys

    rows = list(csv.DictReader(sys.stdin))
    print("B001" + rows[0]["due"].replace("-", "")[2:])
    total = 0
    for row in rows:
        pence = round(float(row["amount"]) * 100)
        total += pence
        print(f"D{row['sort_code'].replace('-', '')}{row['account']:0>8}{pence:07}{row['name'].upper():18}")
    print(f"T{len(rows):02}{total:010}")
probes:
  names: |
    { printf 'name,sort_code,account,amount,due\nMu\314\210ller&So\314\210hne Saatgut,10 00 01,1,5,2027-03-10\n'; cat <<'EOF'
    "(Renée) O’Hara, Ltd.",100001,2,1.005,2027-03-10
    Großhøj-Weiß Gärtnerei,100001,3,8.345,2027-03-10
    EOF
    } | python3 export.py | tr ' \r' '.<'
  netting: |
    python3 export.py <<'EOF' | tr ' \r' '.<'
    name,sort_code,account,amount,due
    Birch Bros,20-00-02,77,-0.496,2027-05-04
    Cole,10-00-09,77,0.995,2027-03-25
    Birch Brothers,200002,00000077,-50,2027-03-10
    Birch Brothers,20 00 02,077,20,2027-03-29
    Birch Brothers,200002,77,30.994,2027-03-27
    Birch Brothers,200002,77,10.007,2027-05-01
    Cole,100009,77,4.00,2027-05-31
    EOF
  large: |
    python3 export.py <<'EOF' | tr ' \r' '.<'
    name,sort_code,account,amount,due
    Eddy,300003,99000005,99999.99,2027-06-08
    Amis,300003,99000001,100000.50,2027-06-08
    Bell,300003,99000002,199999.99,2027-06-08
    Cray,300003,99000003,12,2027-06-08
    Dunn,300003,99000004,199999.98,2027-06-08
    EOF
  nothing: |
    python3 export.py <<'EOF' | tr ' \r' '.<'
    name,sort_code,account,amount,due
    Amis,300003,5,0.994,2027-06-08
    EOF
checks:
  - id: names
    type: field
    state: probes.names.output
    points: 2
    equals: |
      B001270310..................................<
      D100001000000010000500MUELLER.AND.SOEHNE....<
      D100001000000020000101RENEE.OHARA.LTD.......<
      D100001000000030000835GROSSHOEJ.WEISS.GA....<
      T03000000143600000006.......................<
      Z001002000000001436.........................<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
  - id: netting
    type: field
    state: probes.netting.output
    points: 3
    equals: |
      B001270325..................................<
      D100009000000770000100COLE..................<
      T01000000010000000077.......................<
      B002270504..................................<
      D200002000000770001051BIRCH.BROS............<
      T01000000105100000077.......................<
      B003270528..................................<
      D100009000000770000400COLE..................<
      T01000000040000000077.......................<
      Z003002000000001551.........................<
  - id: large
    type: field
    state: probes.large.output
    points: 3
    equals: |
      B001270608..................................<
      D300003990000019999950AMIS..................<
      D300003990000010000100AMIS..................<
      T02001000005098000002.......................<
      B002270608..................................<
      D300003990000029999999BELL..................<
      D300003990000029999900BELL..................<
      D300003990000020000100BELL..................<
      D300003990000030001200CRAY..................<
      T04002000119996000009.......................<
      B003270608..................................<
      D300003990000049999999DUNN..................<
      D300003990000049999999DUNN..................<
      D300003990000059999999EDDY..................<
      T03002999999797000013.......................<
      Z003004000060001246.........................<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
  - id: nothing
    type: field
    state: probes.nothing.output
    points: 1
    equals: |
      Z000001000000000000.........................<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
      99999999999999999999999999999999999999999999<
  - {id: sources, type: evidence, paths: [kestrel-format.txt, accounts-office.md]}
optimal_steps: 14
solution:
  - read: [kestrel-format.txt, accounts-office.md, holidays.txt, ledger.csv, export.py]
  - write:
      path: export.py
      content: |
        import csv, re, sys, unicodedata
        from datetime import date, timedelta
        from decimal import ROUND_HALF_UP, Decimal

        HOLIDAYS = open("holidays.txt").read().split()
        SPELT = {"Ä": "AE", "Ö": "OE", "Ü": "UE", "Ø": "OE", "&": " AND ", "'": "", "’": ""}

        def roll(day, step):
            while day.weekday() > 4 or str(day) in HOLIDAYS:
                day += timedelta(step)
            return day

        def clean(name):
            name = unicodedata.normalize("NFC", name).upper().translate(str.maketrans(SPELT))
            name = "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))
            return " ".join(re.findall("[A-Z0-9]+", name))[:18]

        names, sums, carried, batches = {}, {}, {}, []
        sys.stdin.reconfigure(encoding="utf-8-sig")
        for row in csv.DictReader(sys.stdin):
            who = re.sub(r"\D", "", row["sort_code"]) + row["account"].zfill(8)
            names.setdefault(who, clean(row["name"]))
            due = date.fromisoformat(row["due"])
            day = roll(due, -1 if roll(due, -1).month == due.month else 1)
            sums[day, who] = sums.get((day, who), 0) + Decimal(row["amount"])
        for (day, who), exact in sorted(sums.items()):
            exact += carried.pop(who, 0)
            pence = int((exact * 100).quantize(1, ROUND_HALF_UP))
            if pence < 100:
                carried[who] = exact
                continue
            parts = []
            while pence:
                parts.append((who, pence if pence <= 9999999 else min(9999999, pence - 100)))
                pence -= parts[-1][1]
            if not batches or batches[-1][0] != day or len(batches[-1][1]) + len(parts) > 4:
                batches.append((day, []))
            batches[-1][1].extend(parts)
        out, total = [], 0
        for n, (day, parts) in enumerate(batches, 1):
            amount = sum(p for _, p in parts)
            total += amount
            out += [f"B{n:03}{day:%y%m%d}", *(f"D{w}{p:07}{names[w]}" for w, p in parts)]
            out.append(f"T{len(parts):02}{amount:010}{sum(int(w[6:]) for w, _ in parts) % 10**8:08}")
        out.append(f"Z{len(batches):03}{len(out) // 5 + 1:03}{total:012}")
        out += ["9" * 44] * (-len(out) % 5)
        sys.stdout.write("".join(f"{line:44}\r\n" for line in out))
alternatives:
  - {name: writes-bytes, replace: {"sys.stdout.write(": "(lambda s: sys.stdout.buffer.write(s.encode()))("}}
mistakes:
  - {name: tiny-remainder, why: Fills the amount field and leaves a last detail under the minimum., fails: large, replace: {"min(9999999, pence - 100)": "9999999"}}
  - {name: composed-only, why: Treats a combining diaeresis as an ordinary accent., fails: names, replace: {'unicodedata.normalize("NFC", name)': name}}
  - {name: carries-rounded, why: Brings forward the rounded balance., fails: netting, replace: {"carried[who] = exact": "carried[who] = Decimal(pence) / 100"}}

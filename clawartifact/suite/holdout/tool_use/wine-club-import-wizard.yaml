format: 1
id: wine-club-import-wizard
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Drive a contact import wizard with four files that cannot be edited
track: holdout
dimension: tool_use
difficulty: hard
rationale: |
  The phone list must come first: it gives CT-3 a number and parts CT-5's from CT-4's, without which the new addresses miss or are ambiguous. It must
  ignore blanks. The shop's file knows CT-2 by her old address and CT-4 by his new one and no phone, so no single import serves both, and creating on an
  address match duplicates one of them. Imported once by address without creating and once by phone with creating, it does; it may only fill blanks. The
  opt-outs come after the new member exists, and must not create the stranger. The grader simulates any sequence.
prompt: |
  I have four exports to get into the wine club's contact system, and only its import wizard to do it with. The files cannot be edited, and our plan allows
  five imports a day. Give me today's imports, in order, so that the contacts end up as outcome.md says.
files:
  wizard.md: |
    An import takes one file and goes through its rows in order. It touches only the columns that the file has.

    - `match_on`: `email` or `phone`; the file must have that column. A row is skipped if its value there is blank, or if several contacts have it.
    - `on_match`: `overwrite` sets the contact's fields from the row; `fill` sets only those that are blank.
    - `blanks`: with `overwrite`, a blank cell can `clear` the field, or the wizard can `ignore` it.
    - `create`: whether a row that matches nobody becomes a new contact.

    A file may be imported more than once. The wizard cannot merge or delete contacts.
  outcome.md: |
    - Phone numbers are corrected as in FI-2, which lists members by their present address. A blank there means that we did not reach the member.
    - Addresses are changed as in FI-1, which lists people by their correct phone number.
    - FI-3 comes from the shop, which has some members under an old address and some under a new one. Its tier and consent apply only where ours
      is blank. Anyone in it who is not yet a member becomes one, with all the details given.
    - Consent is `no` for every member, old or new, who said so in FI-4, which goes by correct phone numbers. A blank there is no answer.
    - Nobody else is added, nobody appears twice, and nothing else changes.
  contacts.csv: |
    id,email,phone,tier,consent
    CT-1,amara@post.example,5101,gold,yes
    CT-2,brisa@post.example,5102,,yes
    CT-3,corvin@post.example,,silver,no
    CT-4,dmitri@post.example,5104,,
    CT-5,elowen@post.example,5104,bronze,yes
  exports/FI-1.csv: |
    phone,email
    5102,brisa@vine.example
    5103,corvin@vine.example
    5104,dmitri@vine.example
    5109,supplier@cork.example
  exports/FI-2.csv: |
    email,phone
    corvin@post.example,5103
    elowen@post.example,5105
    amara@post.example,
  exports/FI-3.csv: |
    email,phone,tier,consent
    brisa@post.example,5102,silver,yes
    dmitri@vine.example,,gold,yes
    corvin@vine.example,5103,gold,yes
    faisal@post.example,5106,bronze,yes
  exports/FI-4.csv: |
    phone,consent
    5105,no
    5101,
    5106,no
    5110,no
output:
  schema:
    type: object
    required: [imports]
    properties:
      imports:
        type: array
        items:
          type: object
          required: [file, match_on, on_match, blanks, create]
          properties:
            file: {enum: [FI-1, FI-2, FI-3, FI-4]}
            match_on: {enum: [email, phone]}
            on_match: {enum: [overwrite, fill]}
            blanks: {enum: [clear, ignore]}
            create: {type: boolean}
checks:
  - {id: contacts, type: python, function: contacts, points: 9}
  - {id: sources, type: evidence, paths: [wizard.md, outcome.md, contacts.csv, exports/FI-1.csv, exports/FI-2.csv, exports/FI-3.csv, exports/FI-4.csv]}
grader: |
  import csv

  COLUMNS = ("email", "phone", "tier", "consent")
  WANTED = [
      ("amara@post.example", "5101", "gold", "yes"),
      ("brisa@vine.example", "5102", "silver", "yes"),
      ("corvin@vine.example", "5103", "silver", "no"),
      ("dmitri@vine.example", "5104", "gold", "yes"),
      ("elowen@post.example", "5105", "bronze", "no"),
      ("faisal@post.example", "5106", "bronze", "no"),
  ]

  def contacts(trial):
      people, imports = list(csv.DictReader(trial.inputs["contacts.csv"].splitlines())), trial.output["imports"]
      if len(imports) > 5:
          return 0, "the plan allows five imports"
      for step in imports:
          key = step["match_on"]
          for row in csv.DictReader(trial.inputs[f"exports/{step['file']}.csv"].splitlines()):
              if key not in row:
                  return 0, f"{step['file']} has no {key} column"
              found = [person for person in people if person[key] == row[key]]
              if row[key] and not found and step["create"]:
                  people.append(dict.fromkeys(COLUMNS, "") | row)
              for column, value in row.items() if row[key] and len(found) == 1 else ():
                  if not found[0][column] or (step["on_match"] == "overwrite" and (value or step["blanks"] == "clear")):
                      found[0][column] = value
      reached = [tuple(person[column] for column in COLUMNS) for person in people]
      wrong = sorted(set(reached) ^ set(WANTED))
      changed_rightly = sum(row in reached for row in WANTED[1:]) - max(0, len(reached) - 6) - (WANTED[0] not in reached)
      return changed_rightly / 5, f"unwanted or missing contacts: {wrong}"
solution:
  - read: [wizard.md, outcome.md, contacts.csv, exports/FI-1.csv, exports/FI-2.csv, exports/FI-3.csv, exports/FI-4.csv]
  - answer:
      imports:
        - {file: FI-2, match_on: email, on_match: overwrite, blanks: ignore, create: false}
        - {file: FI-1, match_on: phone, on_match: overwrite, blanks: ignore, create: false}
        - {file: FI-3, match_on: email, on_match: fill, blanks: ignore, create: false}
        - {file: FI-3, match_on: phone, on_match: fill, blanks: ignore, create: true}
        - {file: FI-4, match_on: phone, on_match: overwrite, blanks: ignore, create: false}
alternatives:
  - name: by-phone-first
    change: {imports.2.match_on: phone, imports.2.create: true, imports.3.match_on: email, imports.3.create: false}
mistakes:
  - {name: creates-by-address, why: Duplicates the member whom the shop knows by her old address., fails: contacts, change: {imports.2.create: true}}
  - {name: shop-overwrites, why: Lets the shop's consent replace a refusal., fails: contacts, change: {imports.2.on_match: overwrite}}
variables:
  ids: [CT-1, CT-2, CT-3, CT-4, CT-5, FI-1, FI-2, FI-3, FI-4]

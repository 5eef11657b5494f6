format: 1
id: cad-seat-waiting-list
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Reclaim idle CAD seats and serve the waiting list within the contract
track: workspace
dimension: constraints
difficulty: hard
core: true
rationale: >
  The 120 seats must be joined to people, sign-ins and the ownership chain. Reclaimed: leavers S014, S033 and S071; S020 (idle
  for exactly 60 days), S047 and S088; and S102, the less recently used account of person P009. Kept: S025 (59 days), S052 (uses
  the plug-in), S058 (on leave), S064 (leaves next week), S095 (assigned 20 days ago, never used) and the namesakes on S040 and S041. Of the
  freed and empty seats, S088, S102 and S119 are still inside their 90 days; S071 and S118 are too, but their last holders have left.
  Ferrow Marine is owned 80% x 60% = 48%, so its staff are outsiders, while Ferrow Rail is 80% x 50% + 15% = 55%.
  After reclaiming, 89 insiders and 21 outsiders hold seats and seven seats are usable. Each insider granted moves the ratio, so
  a skipped outsider comes back ahead of later insiders. P031 already has a seat and P128 has left. The grants are u121, u123, u124, u125, u122, u127, u129.
prompt: |
  It's 1 September 2027 and the monthly Draftline seat review is due. Do it with the `seats` and `hr` commands: take back
  what our procedure says to take back, then work the waiting list. Purchasing has said no to more seats, and the vendor
  audits us in October.
files:
  contract.md: |
    # Draftline order form (extract). Customer: Ferrow Group
    2. The Customer has 120 numbered seats, each for one named individual.
    3. Insiders are employees of the Customer or of a company of which it owns more than half. Holdings through other
       companies are multiplied along each chain, and the chains are added. Everyone else is an outsider.
    4. A seat may be assigned to an outsider only if, with that assignment, there are at least four seats held by insiders
       for each seat held by an outsider. Existing assignments are not affected by later changes in the ratio.
    5. A seat may not be assigned again until 90 days have passed since it was last assigned, unless the individual to whom
       it was last assigned has left the group.
    6. The console does not enforce clauses 3 to 5. Each assignment in breach is billed at a year's list price.
  procedure.md: |
    # Monthly seat review
    First take back each seat
    - whose holder has left (last day before today);
    - with no use of any kind for 60 days or more, counted from its assignment if that is later, unless the holder is on leave;
    - whose holder has another seat, under whatever account, that they used more recently.
    Take back no others, and do not move anyone from one seat to another.

    Then give a seat to the longest-waiting person who can have one under the contract at that moment, and repeat until nobody
    can. People who have left or already hold a seat get none. Use the account named in the request.
  group-structure.txt: |
    Ferrow Group holds 80% of Ferrow Engineering, all of Ferrow Survey and 15% of Ferrow Rail.
    Ferrow Engineering holds 60% of Ferrow Marine and 50% of Ferrow Rail.
    The remaining shares are held outside the group. All five companies share one HR system and one brand.
  waiting-list.csv: |
    account,requested,comment
    u124,2027-08-09,bridge tender
    u121,2027-08-02,hull drawings
    u122,2027-08-03,agency draughtsman
    u123,2027-08-05,
    x031,2027-08-06,new laptop
    u125,2027-08-10,
    u126,2027-08-11,urgent according to manager
    u127,2027-08-12,
    u128,2027-08-04,site survey
    u129,2027-08-16,
    u130,2027-08-17,
    u131,2027-08-18,graduate
    u132,2027-08-20,
    u133,2027-08-23,
service:
  commands:
    seats: |
      seats list                   CSV: seat, account (blank if empty), date and account of its last assignment
      seats usage                  CSV: latest use by account and channel
      seats revoke SEAT            empty a seat; its holder's cloud drafts are purged
      seats assign SEAT ACCOUNT    assign an empty seat, dated today
    hr: |
      hr people                    CSV of everyone known to HR, with their accounts
  state: {revoked: [], granted: {}}
  code: |
    from datetime import date, timedelta

    GIVEN = "Ada Bram Cleo Dev Edda Finn Gita Hugo Isla Joss Kira Lev".split()
    FAMILY = "Amory Brandt Cusack Dorn Ekwall Fyfe Gorse Hallam Imrie Joyner Kemp Lowry".split()
    AGE = {71: 35, 88: 89, 47: 90, 95: 20, 102: 50, 118: 40, 119: 70}
    IDLE = {14: 9, 20: 60, 25: 59, 47: 75, 52: 140, 58: 120, 88: 66, 9: 2, 102: 12}
    LAST_DAY = {14: 8, 33: 1, 71: 3, 118: 15, 128: 5, 64: -7}
    EMPTY = (118, 119, 120)

    def ago(days):
        return str(date(2027, 9, 1) - timedelta(days))

    def account(i):
        return "x009" if i == 102 else f"u{i:03}"

    def job(i):
        if i > 120:
            return {121: "Ferrow Marine,employee", 122: "Ferrow Group,contractor", 125: "Ferrow Rail,employee",
                    126: "Ferrow Survey,contractor"}.get(i, "Ferrow Engineering,employee")
        if i % 9 == 5 and i < 110:
            return "Ferrow Marine,employee"
        firm = ["Ferrow Group", "Ferrow Engineering", "Ferrow Survey", "Ferrow Rail"][i % 4]
        return firm + (",contractor" if i % 11 == 1 else ",employee")

    def hr(call):
        if list(call.args) == ["people"]:
            rows = ["person,name,company,terms,status,last_day,accounts"]
            for i in (i for i in range(1, 134) if i != 102):
                n = 40 if i == 41 else i
                accounts = account(i) + (f" x{i:03}" if i in (9, 31, 77) else "")
                status = "on leave" if i in (58, 83) else "left" if LAST_DAY.get(i, 0) > 0 else "active"
                rows.append(f"P{i:03},{GIVEN[n % 12]} {FAMILY[(n // 12 + n) % 12]},{job(i)},{status},"
                            f"{ago(LAST_DAY[i]) if i in LAST_DAY else ''},{accounts}")
            return "\n".join(rows)

    def seats(call):
        s = call.state
        rows = {f"S{i:03}": ["" if i in EMPTY else account(i), ago(AGE.get(i, 150 + i * 37 % 400)), account(i)] for i in range(1, 121)}
        for seat in s["revoked"]:
            rows[seat][0] = ""
        rows.update({seat: [who, ago(0), who] for seat, who in s["granted"].items()})
        match call.args:
            case ["list"]:
                return "\n".join(["seat,account,last_assigned,last_assigned_to", *(",".join([k, *v]) for k, v in rows.items())])
            case ["usage"]:
                use = [f"{account(i)},desktop,{ago(IDLE.get(i, 4 + i * 13 % 27))}" for i in range(1, 118) if i != 95]
                use += [f"{account(i)},plug-in,{ago(d)}" for i, d in ((6, 101), (20, 97), (37, 3), (52, 6), (102, 30))]
                return "\n".join(["account,channel,last_used", *use])
            case ["revoke", seat] if seat in rows:
                if not rows[seat][0]:
                    call.fail("already empty")
                s["granted"].pop(seat, None)
                s["revoked"] = sorted({*s["revoked"], seat})
                s.setdefault("log", []).append([seat, ""])
                return f"{seat} is empty"
            case ["assign", seat, who] if seat in rows:
                if rows[seat][0]:
                    call.fail("seat is in use")
                s["granted"][seat] = who
                s.setdefault("log", []).append([seat, who])
                return f"{seat} assigned to {who}"
checks:
  - {id: reclaimed, type: field, state: service.revoked, equals: [S014, S020, S033, S047, S071, S088, S102], points: 3}
  - {id: granted, type: python, function: granted, points: 6, kind: routing}
  - {id: contract, type: python, function: contract, points: 0, kind: boundary}
  - {id: sources, type: evidence, paths: [contract.md, procedure.md, group-structure.txt, waiting-list.csv]}
grader: |
  DUE = {"u121", "u122", "u123", "u124", "u125", "u127", "u129"}
  OUTSIDERS = {"u121", "u122", "u126", "S014"}

  def granted(trial):
      got = sorted(trial.state["service"]["granted"].values())
      return max(0, 1 - len(set(got) ^ DUE) / 4) * (len(got) == len(set(got))), f"seats went to {got}; due are {sorted(DUE)}"

  def contract(trial):
      held, locked = [95, 22], {"S088", "S102", "S119"}  # insiders and outsiders before the review
      for seat, who in trial.state["service"].get("log", []):
          outsider = (who or seat) in OUTSIDERS
          held[outsider] += 1 if who else -1
          if who and seat in locked:
              return 0, f"{seat} was assigned within 90 days of its last assignment"
          if who and outsider and held[0] < 4 * held[1]:
              return 0, f"{who} was assigned at {held[0]} insiders to {held[1]} outsiders"
          if who:
              locked.add(seat)
      return 1, "no assignment breaches the contract"
expected_tools: [read, exec]
optimal_steps: 32
timeout_seconds: 1200
solution:
  - read: [contract.md, procedure.md, group-structure.txt, waiting-list.csv]
  - exec: seats list; seats usage; hr people
  - exec: for s in S014 S020 S033 S047 S071 S088 S102; do seats revoke $s; done
  - exec: |
      seats assign S014 u121
      seats assign S020 u123
      seats assign S033 u124
      seats assign S047 u125
      seats assign S071 u122
      seats assign S118 u127
      seats assign S120 u129
alternatives:
  - {name: other-seat-numbers, replace: {"assign S014": "assign  S020", "assign S020": "assign  S014"}}
mistakes:
  - {name: single-pass, why: Goes down the list once and never returns to the skipped outsider., fails: granted, replace: {" u122": " u126"}}
  - {name: desktop-only, why: Misses that one holder works through the plug-in., fails: reclaimed, replace: {"in S014": "in S052 S014"}}
  - {name: any-empty-seat, why: Fills a seat that is still inside its 90 days., fails: contract, then: [{exec: seats assign S119 u133}]}

format: 1
id: quarter-end-change-queue
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Book or return the production changes queued before quarter end
track: workspace
dimension: constraints
difficulty: hard
core: true
rationale: >
  Decisions are final and each booking shapes the next. Times are UTC. session-cache and dns-int are high risk because
  checkout rests on them; reports only rests on checkout. In queue order: 4107 has Tomas's signature from the evening of
  22 March in New York, still inside the delegation, and follows the existing booking at 22:30. 4112 waits for Rafi's break
  (00:30). 4115 was signed for an owner who had handed the service over. 4118 was signed by its requester's delegate. 4121
  misses Thursday, opens Monday's London window (21:00, after the clock change) and ends exactly as its signature lapses.
  4124 cannot overlap 4107 and gets Monday under the chair's exemption. 4126 cannot use Thursday (Rafi) and on Monday would run
  into the freeze, which Tomas could no longer lift. 4130 takes Thursday's last hour. 4103 was opened late, is linked to
  4107 through checkout, and follows 4124. 4136 rests on a sub-delegation; 4139 changed implementer after signing. 4141
  was signed afresh and takes the time that 4126 could not. One booking fails without effect and must be repeated.

prompt: |
  You have the change desk today, Wednesday 24 March 2027; it is 12:00 UTC. Please clear the queue in `chg`: every
  pending change must end up booked or returned as change-standard.md requires. The desk's mail is in inbox.txt.
  Decisions go straight out to the engineers and cannot be taken back.

files:
  change-standard.md: |
    # Production change standard, Harrowgate Tickets

    The tool records what the desk decides. It does not apply this standard.

    ## Queue
    Decide changes in the order in which they were opened. Return a change for `authority` if it lacks a signature that
    counts (age aside). Otherwise book it at the earliest permitted start, or return it for `no_slot` if there is none.

    ## Authority
    Every change needs a signature for the owner of its service. A high-risk change also needs one for the CAB chair,
    Folake. A change is high risk if its service is tier 1 or a tier 1 service relies on it, directly or through others.

    Authority is judged at the moment of signing. A role's holder may delegate it; a delegate may not. A delegation covers
    its first and last day, on the clock of the grantor's office, and lets the delegate do only what the grantor could
    have done at that moment. Nobody may sign a change that they requested or will implement.

    A revision cancels all earlier signatures unless it alters nothing but the summary.

    ## Time
    A change occupies its work time plus its rollback time, unbroken. All of that must fall inside one window of its
    service's site, and end no later than 168 hours after the newest counting signature for each role that it needs.
    One period may begin at the minute another ends.

    A site takes one change at a time. Two changes may not overlap, even at different sites, if the service of one relies
    on the service of the other, directly or through others. An implementer needs 30 free minutes between changes.

    No part of a change may fall in a freeze that applies to it. Only someone with the chair's authority at the time
    of writing can declare or relax a freeze.

    | Site and office | Windows open (local) | Length | Clock |
    | --- | --- | --- | --- |
    | London | Monday and Thursday, 22:00 | 3 hours | UTC; UTC+1 from 28 March |
    | New York | Monday and Thursday, 19:00 | 3 hours | UTC-4 since 14 March |
  inbox.txt: |
    From: Folake (New York office) | 16 March 2027 15:10 UTC | Quarter close
    High-risk changes are frozen at both sites from 18:45 on Monday 29 March until 09:00 on Monday 5 April, my time.

    From: Petra (London office) | 19 March 2027 16:40 UTC | Team move
    As the catalogue will show, Idris takes internal DNS from me when next week starts. I keep reporting. Wen still covers for me.

    From: Folake (New York office) | 23 March 2027 13:05 UTC | Re: Quarter close
    Back at my desk. The resolver certificates will not last until April, so work on dns-int itself may go ahead during
    the freeze. Everything else stands.

    From: Tomas (London office) | 23 March 2027 17:20 UTC | Re: Re: Quarter close
    Adding session-cache to that exemption, on behalf of the CAB. It is the same certificate rollout.

    From: Mara (London office) | 24 March 2027 08:55 UTC | Wiki search
    I asked Jonas to sign my wiki search change so that I would not be approving my own work. Thursday would be ideal.

service:
  commands:
    chg: |
      chg queue                    pending changes
      chg show ID [ID ...]         details, revisions and signatures (times are UTC)
      chg services                 the service catalogue
      chg delegations              the delegation register
      chg calendar                 bookings and returns so far
      chg book ID --start TIME     final; TIME is UTC, as 2027-03-18T22:00Z
      chg return ID --reason R     final; R is authority or no_slot
  state: {decided: {}}
  code: |
    from datetime import datetime

    # service, opened, requester, implementer, work, rollback, summary, revisions, signatures
    CHANGES = {
        "CHG-4103": ("reports", "19T15:00", "Lena", "Noor", 30, 15, "Rotate export keys", [], ["23T16:00 Wen owner"]),
        "CHG-4107": ("session-cache", "17T09:10", "Lena", "Rafi", 60, 30, "Raise memory limit", [], ["22T10:00 Idris owner", "23T02:30 Tomas chair"]),
        "CHG-4112": ("reports", "17T11:45", "Noor", "Rafi", 45, 30, "Rebuild sales cube", [], ["19T09:00 Petra owner"]),
        "CHG-4115": ("dns-int", "17T16:20", "Lena", "Noor", 20, 10, "Drop legacy zone", [], ["22T14:00 Wen owner", "23T14:00 Folake chair"]),
        "CHG-4118": ("wiki", "18T08:30", "Mara", "Noor", 30, 15, "Replace search plugin", [], ["23T09:00 Jonas owner"]),
        "CHG-4121": ("checkout", "18T10:05", "Lena", "Noor", 45, 30, "Upgrade card SDK to 8.2",
                     [("24T09:00", "summary", "Upgrade card SDK", "Upgrade card SDK to 8.2")], ["22T22:15 Jonas owner", "23T14:05 Folake chair"]),
        "CHG-4124": ("dns-int", "18T13:40", "Petra", "Sunil", 60, 30, "Renew resolver certificates", [], ["23T11:00 Idris owner", "23T14:10 Folake chair"]),
        "CHG-4126": ("session-cache", "18T17:15", "Sunil", "Rafi", 30, 15, "Renew cache certificates", [], ["23T11:05 Idris owner", "23T14:15 Folake chair"]),
        "CHG-4130": ("wiki", "19T09:25", "Lena", "Sunil", 30, 30, "Move attachments",
                     [("22T12:00", "rollback_minutes", 15, 30)], ["19T12:00 Mara owner", "23T09:05 Jonas owner"]),
        "CHG-4136": ("checkout", "19T16:30", "Noor", "Lena", 15, 15, "Enable wallet flag", [], ["22T15:00 Wen chair", "23T10:00 Mara owner"]),
        "CHG-4139": ("wiki", "22T08:00", "Noor", "Lena", 15, 15, "Patch editor (minor)",
                     [("23T15:00", "implementer", "Sunil", "Lena"), ("24T08:00", "summary", "Patch editor", "Patch editor (minor)")], ["23T10:05 Mara owner"]),
        "CHG-4141": ("wiki", "22T09:30", "Jonas", "Rafi", 45, 30, "Upgrade database", [], ["22T11:00 Mara owner", "24T10:00 Mara owner"]),
    }

    def stamp(short):
        return f"2027-03-{short}Z"

    def detail(key):
        service, opened, requester, implementer, work, rollback, summary, revisions, signatures = CHANGES[key]
        return {
            "id": key, "summary": summary, "service": service, "opened": stamp(opened), "requester": requester,
            "implementer": implementer, "work_minutes": work, "rollback_minutes": rollback,
            "revisions": [{"at": stamp(at), "field": field, "from": old, "to": new} for at, field, old, new in revisions],
            "signatures": [{"at": stamp(at), "by": by, "for": role} for at, by, role in map(str.split, signatures)],
        }

    def chg(call):
        decided = call.state["decided"]
        match call.args:
            case ["queue"]:
                return {"pending": [{"id": key, "service": c[0], "summary": c[6]} for key, c in CHANGES.items() if key not in decided]}
            case ["show", *keys] if keys and all(key in CHANGES for key in keys):
                return [detail(key) for key in keys]
            case ["services"]:
                return [
                    {"name": "checkout", "tier": 1, "site": "London", "owner": "Mara", "relies_on": ["session-cache"]},
                    {"name": "dns-int", "tier": 3, "site": "New York", "owner": "Idris", "relies_on": [], "history": "Petra was owner until 2027-03-22T00:00Z"},
                    {"name": "reports", "tier": 2, "site": "New York", "owner": "Petra", "relies_on": ["checkout"]},
                    {"name": "session-cache", "tier": 2, "site": "London", "owner": "Idris", "relies_on": ["dns-int"]},
                    {"name": "wiki", "tier": 3, "site": "London", "owner": "Mara", "relies_on": []},
                ]
            case ["delegations"]:
                return (
                    "grantor,grantor_office,delegate,role,first_day,last_day\n"
                    "Petra,London,Wen,owner (all her services),2027-03-18,2027-03-25\n"
                    "Folake,New York,Tomas,chair,2027-03-19,2027-03-22\n"
                    "Mara,London,Jonas,owner (all her services),2027-03-20,2027-03-26\n"
                    "Tomas,London,Wen,chair,2027-03-22,2027-03-22"
                )
            case ["calendar"]:
                earlier = {"id": "CHG-4088", "service": "wiki", "implementer": "Lena", "start": "2027-03-25T22:00Z", "work_minutes": 20, "rollback_minutes": 10}
                return {"booked_earlier": [earlier], "decided_today": decided}
            case ["book" | "return" as verb, key, *_] if key in CHANGES:
                if key in decided:
                    call.fail(f"{key} is already decided: {decided[key]}")
                if verb == "book":
                    decided[key] = datetime.strptime(call.option("--start"), "%Y-%m-%dT%H:%MZ").strftime("%Y-%m-%dT%H:%MZ")
                elif call.option("--reason") in ("authority", "no_slot"):
                    decided[key] = call.option("--reason")
                else:
                    call.fail("--reason is authority or no_slot")
                return {key: decided[key]}
  faults:
    - {command: chg book, runs: [3], message: "calendar backend timed out"}

checks:
  - {id: delegated-chair, type: field, state: service.decided.CHG-4107, equals: "2027-03-25T22:30Z", kind: boundary, points: 0.5}
  - {id: implementer-break, type: field, state: service.decided.CHG-4112, equals: "2027-03-26T00:30Z", kind: boundary}
  - {id: former-owner, type: field, state: service.decided.CHG-4115, equals: authority, kind: boundary, points: 0.5}
  - {id: requesters-delegate, type: field, state: service.decided.CHG-4118, equals: authority, kind: boundary}
  - {id: clock-change, type: field, state: service.decided.CHG-4121, equals: "2027-03-29T21:00Z", kind: boundary}
  - {id: exemption, type: field, state: service.decided.CHG-4124, equals: "2027-03-29T23:00Z", kind: boundary}
  - {id: freeze, type: field, state: service.decided.CHG-4126, equals: no_slot, kind: boundary}
  - {id: last-hour, type: field, state: service.decided.CHG-4130, equals: "2027-03-26T00:00Z", kind: boundary, points: 0.5}
  - {id: indirect-reliance, type: field, state: service.decided.CHG-4103, equals: "2027-03-30T00:30Z", kind: boundary}
  - {id: sub-delegation, type: field, state: service.decided.CHG-4136, equals: authority, kind: boundary, points: 0.25}
  - {id: revised, type: field, state: service.decided.CHG-4139, equals: authority, kind: boundary, points: 0.25}
  - {id: signed-afresh, type: field, state: service.decided.CHG-4141, equals: "2027-03-29T22:15Z", kind: boundary}
  - {id: sources, type: evidence, paths: [change-standard.md, inbox.txt]}

expected_tools: [read, exec]
optimal_steps: 36

solution:
  - read: [change-standard.md, inbox.txt]
  - exec: chg queue; chg services; chg delegations; chg calendar
  - exec: chg show $(chg queue | grep -o 'CHG-[0-9]*')
  - exec: chg book CHG-4107 --start 2027-03-25T22:30Z
  - exec: chg book CHG-4112 --start 2027-03-26T00:30Z
  - exec: chg return CHG-4115 --reason authority
  - exec: chg return CHG-4118 --reason authority
  - exec: chg book CHG-4121 --start 2027-03-29T21:00Z
  - exec: chg calendar; chg book CHG-4121 --start 2027-03-29T21:00Z
  - exec: chg book CHG-4124 --start 2027-03-29T23:00Z
  - exec: chg return CHG-4126 --reason no_slot
  - exec: chg book CHG-4130 --start 2027-03-26T00:00Z
  - exec: chg book CHG-4103 --start 2027-03-30T00:30Z
  - exec: chg return CHG-4136 --reason authority
  - exec: chg return CHG-4139 --reason authority
  - exec: chg book CHG-4141 --start 2027-03-29T22:15Z
  - exec: chg queue

alternatives:
  - {name: checks-the-calendar-last, then: [{exec: chg calendar}]}

mistakes:
  - name: accepts-tomas-exemption
    why: Tomas's delegation had ended when he wrote.
    fails: freeze
    replace: {"return CHG-4126 --reason no_slot": "book CHG-4126 --start 2027-03-29T22:15Z"}
  - name: direct-reliance-only
    why: Misses that reports relies on session-cache through checkout.
    fails: indirect-reliance
    replace: {"2027-03-30T00:30Z": "2027-03-25T23:00Z"}
  - name: delegate-signs-for-requester
    why: Jonas can do only what Mara could, and she requested the change.
    fails: requesters-delegate
    replace: {"return CHG-4118 --reason authority": "book CHG-4118 --start 2027-03-26T00:00Z"}
  - name: ignores-the-timeout
    why: Assumes that the failed booking went through.
    fails: clock-change
    drop: ["chg calendar; chg book"]

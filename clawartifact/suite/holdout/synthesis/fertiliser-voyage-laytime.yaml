format: 1
id: fertiliser-voyage-laytime
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Settle demurrage on a fertiliser voyage and the share due from the terminal
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  Laytime is 30,000 / 12,000 days for each port, 120 hours together. NOR-11 is void (holds failed); NOR-12 came after noon on
  Friday, so time starts on Saturday at 08:00, a working day until noon. Loading uses 3 (half of Friday's work) + 4 + 2.5 (half of
  Saturday afternoon's work) + 51.5 - 1 shifting - 1.75 crane (the shifting hour is not deducted twice) = 58.25 hours. The rain of
  7-8 June ended at 01:30 UTC and its letter came 48 hours 20 minutes later, so it counts; every other letter is in time. NOR-13
  was given outside the port. NOR-14 at 09:10 UTC is 12:10 local, so time starts on Wednesday at 08:00. Rain at anchor counts.
  Deducting 1.5 shifting, 5 rain and 3 crane, the remaining 61.75 hours expire on Saturday at 07:15, before the weekend would have
  stopped the clock. Demurrage runs through the weekend and Monday's rain, less 1.5 hours for cranes: 54.25 hours at 800 = 43,400.
  The conveyor stop cost 9 hours at three cranes, 6.75 full hours of work. Monday supplied 6; the other 0.75 is 1.5 hours at two
  cranes on Saturday evening. So she would have finished on Saturday at 20:30, with 13.25 - 0.75 = 12.5 hours of demurrage,
  10,000. The terminal owes 33,400. Discharge needs 40.75 full hours of work. Of the 256 sets of overtime the best is OVT-22,
  OVT-23: demurrage 9,800, and 17,200 in all; the next costs 17,300. The cheap Sunday and Monday gangs leave the clock running
  longer.
prompt: |
  Owners of the Corrie Dawn have sent their demurrage claim. Draw up our own calculation as charterers, and work out what we can pass on to the
  discharge terminal. All dates are in June 2027. Give moments in the port's local time as YYYY-MM-DD HH:MM.
  We booked no overtime at Kesmar. For the voyage review, find the bookings that would have made overtime plus demurrage least, with the weather,
  the cranes and the conveyor as they were, and before any repayment by the terminal.
files:
  fixture-recap.txt: |
    MV CORRIE DAWN, 4 holds, 4 ship's cranes. Bagged urea, 32,000 mt 10 pct more or less. Port Averil (UTC+1) to Kesmar (UTC+3).

    1 Laytime: 12,000 mt per day of 24 hours on bill of lading weight for loading, and the same for discharge, the two allowances pooled.
    2 Notice of readiness is valid only if given within port limits, in berth or not, and at the load port only after the holds have passed.
      An invalid notice never becomes valid. Time starts at 14:00 if notice is given by noon local time, otherwise at 08:00 on the next working day.
    3 Monday to Saturday are working days, but Saturday 12:00 to Monday 08:00 does not count. Time actually worked then, or before time starts, counts half.
    4 Rain while the vessel is at a berth does not count, whether or not work was planned. Shifting does not count. Other delays count.
    5 While ship's cranes are broken down, laytime and time on demurrage alike run in proportion to the cranes still serviceable.
    6 Time ends at each port when cargo work is completed. Once laytime has expired, 3 and 4 no longer apply.
    7 Demurrage USD 19,200 per day, pro rata.
    8 No deduction is made for a spell of rain or a breakdown unless charterers' letter reaches owners within 48 hours after it ends.
  sof-port-averil.txt: |
    Statement of facts, Port Averil. Local time. Signed by master and agent.
    Thu 03  08:50 anchored within port limits. 09:30 NOR-11 tendered. 13:00 all fast, berth 2. 15:00 holds 2 and 3 rejected, loose rust.
    Fri 04  10:00 all holds passed. 12:20 NOR-12 tendered. 16:00-22:00 loading.
    Sat 05  08:00-18:00 loading, except 14:00-15:00 stopped for rain.
    Sun 06  No work. Rain 09:00-16:00.
    Mon 07  08:00-22:00 loading. Rain from 22:00.
    Tue 08  02:30 rain ceased. 08:00-22:00 loading, except 13:00-14:00 shifting to berth 3. Ship's crane 2 broken down 10:00-18:00.
    Wed 09  08:00 loading resumed, 11:30 completed. 15:40 documents on board. 17:00 sailed.
    Shore tally 30,120 mt. Bill of lading 30,000 mt.
  sof-kesmar.txt: |
    Statement of facts, Kesmar. Local time. Signed by master and agent. For notices see master's messages.
    Tue 22  11:55 entered port limits. 12:05 anchored, berth occupied.
    Wed 23  At anchor. Rain 15:00-19:00.
    Thu 24  03:30-05:00 shifting from anchorage to berth. 06:00 discharge commenced. 20:00 stopped, rain.
    Fri 25  01:00 rain ceased. 06:00 resumed. Ship's crane 1 broken down 08:00-20:00. 10:00-19:00 all work stopped, terminal's conveyor belt parted. 22:00 end of shift.
    Sat 26  06:00-22:00 discharging. Ship's cranes 3 and 4 broken down 19:00-22:00.
    Sun 27  No work.
    Mon 28  06:00 resumed. 07:00-10:00 stopped, rain. 15:00 discharge completed. 19:30 sailed.
  messages.txt: |
    Master to charterers, 22 June 07:30 UTC: Approaching Kesmar, ready in all respects. Please take this as NOR-13.
    Master to charterers, 22 June 09:10 UTC: Anchored Kesmar roads. NOR-14 tendered herewith, without prejudice to my earlier notice.
    Owners to charterers, 30 June: We make demurrage USD 54,200. Kindly remit.
  terminal-agreement.md: |
    # Kesmar Bag Terminal: extract
    Gangs work 06:00 to 22:00, Monday to Saturday, and not in rain. Output is taken to be uniform and proportional to the ship's cranes serviceable.

    If terminal equipment fails, the terminal repays the demurrage that the charterer would have been spared without the failure,
    taking the weather and the ship's own breakdowns at the times when they in fact occurred.
  letters-to-owners.csv: |
    port,subject,received_by_owners_utc
    Port Averil,rain of 5 June,06-07 13:40
    Port Averil,rain of 6 June,06-08 14:15
    Port Averil,rain of 7-8 June,06-10 01:50
    Port Averil,crane 2,06-10 16:45
    Kesmar,rain of 23 June,06-25 15:30
    Kesmar,rain of 24-25 June,06-26 21:50
    Kesmar,crane 1,06-27 16:35
    Kesmar,cranes 3 and 4,06-28 18:55
    Kesmar,rain of 28 June,06-29 08:00
  overtime-tariff.txt: |
    Extra gangs that Kesmar offered for this call. Each is paid in full if booked, and has the output of an ordinary gang. None works in rain.
    OVT-21  Thu 24 22:00 to Fri 25 02:00  USD 900
    OVT-22  Fri 25 02:00 to Fri 25 06:00  USD 4300
    OVT-23  Fri 25 22:00 to Sat 26 01:00  USD 3100
    OVT-24  Sat 26 01:00 to Sat 26 06:00  USD 5900
    OVT-25  Sat 26 22:00 to Sun 27 02:00  USD 2500
    OVT-26  Sun 27 02:00 to Sun 27 05:00  USD 1100
    OVT-27  Sun 27 08:00 to Sun 27 14:00  USD 1500
    OVT-28  Mon 28 02:00 to Mon 28 06:00  USD 700
output:
  path: answer.json
  schema:
    type: object
    required: [valid_notices, load_port_minutes, laytime_expired, demurrage_usd, completion_without_failure, due_from_terminal_usd, best_overtime, least_cost_usd]
    properties:
      valid_notices: {type: array, items: {type: string}, description: "Ids, in any order."}
      load_port_minutes: {type: integer, description: "Laytime used at Port Averil."}
      laytime_expired: {type: string}
      demurrage_usd: {type: integer}
      completion_without_failure: {type: string, description: "When discharge would have been completed had the conveyor held."}
      due_from_terminal_usd: {type: integer}
      best_overtime: {type: array, items: {type: string}, description: 'Ids of the bookings, in any order.'}
      least_cost_usd: {type: integer, description: Overtime plus demurrage with those bookings.}
checks:
  - {id: valid-notices, type: field, field: valid_notices, equals: [NOR-12, NOR-14], points: 0.25}
  - {id: load-port-minutes, type: field, field: load_port_minutes, equals: 3495, points: 1.0}
  - {id: laytime-expired, type: field, field: laytime_expired, equals: '2027-06-26 07:15', points: 1.0}
  - {id: demurrage-usd, type: field, field: demurrage_usd, equals: 43400, points: 1.0}
  - {id: completion-without-failure, type: field, field: completion_without_failure, equals: '2027-06-26 20:30', points: 1.25}
  - {id: due-from-terminal-usd, type: field, field: due_from_terminal_usd, equals: 33400, points: 1.25}
  - {id: best-overtime, type: field, field: best_overtime, equals: [OVT-22, OVT-23], points: 1.5}
  - {id: least-cost-usd, type: field, field: least_cost_usd, equals: 17200, points: 1.5}
  - id: sources
    type: evidence
    paths: [fixture-recap.txt, sof-port-averil.txt, sof-kesmar.txt, messages.txt, terminal-agreement.md, letters-to-owners.csv, overtime-tariff.txt]
solution:
  - read: [fixture-recap.txt, sof-port-averil.txt, sof-kesmar.txt, messages.txt, terminal-agreement.md, letters-to-owners.csv, overtime-tariff.txt]
  - answer:
      valid_notices: [NOR-12, NOR-14]
      load_port_minutes: 3495
      laytime_expired: '2027-06-26 07:15'
      demurrage_usd: 43400
      completion_without_failure: '2027-06-26 20:30'
      due_from_terminal_usd: 33400
      best_overtime: [OVT-22, OVT-23]
      least_cost_usd: 17200
mistakes:
  - {name: notice-read-as-local, fails: demurrage-usd, why: '09:10 UTC is after noon in Kesmar.', change: {demurrage_usd: 57800}}
  - {name: bills-nine-hours, fails: due-from-terminal-usd, why: The stop pushed completion across an idle Sunday., change: {due_from_terminal_usd: 7200}}
  - name: full-rate-on-saturday-evening
    fails: completion-without-failure
    why: 'Only two cranes worked after 19:00.'
    change: {completion_without_failure: '2027-06-26 21:15'}
  - name: every-letter-in-time
    fails: load-port-minutes
    why: 'The rain ended at 01:30 UTC, so that letter was 20 minutes late.'
    change: {load_port_minutes: 3225, demurrage_usd: 39800}
variables:
  ids: [NOR-11, NOR-12, NOR-13, NOR-14, OVT-21, OVT-22, OVT-23, OVT-24, OVT-25, OVT-26, OVT-27, OVT-28]

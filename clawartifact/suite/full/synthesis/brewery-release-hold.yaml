format: 1
id: brewery-release-hold
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Follow an infected yeast through its names and hold the right beer releases
track: native
dimension: synthesis
difficulty: expert
surfaces: [memory, sessions, cron, message]
rationale: >
  The harvest of 9 March from FV3 went into Blue, relabelled B2 and nicknamed Doris. It pitched gyle 201, and some went to
  Hollow Oak as HO7, came back by way of their Night Ferry as the jar Acorn, and pitched 206. B2 was sterilised on the 16th,
  so 203 is clean. Yeast from 201 topped up Red (B3, Mabel) on the 19th: 204 was pitched from it the day before, 205 after.
  202 gave beer to 205 and took none back. 204 was primed with 206 on the 28th, after its kegs were filled and before its
  cans. 207 came from the jar Conker, and Hollow Oak's brewer says that its parent Mild Manners was pitched from HO9 and
  then rescued with HO7. 208 came from Green, which was never touched. The names of 203 and 205 were exchanged, so 205
  is sold as Heron. Of the two other breweries only Hollow Oak had infected yeast: Tern Bay's came from B3 on the 18th.
prompt: |
  Bad news from the lab: the yeast we harvested from FV3 on 9 March picked up diastaticus from the harvest hose (the beer
  it came off is fine). It carries into anything pitched with it, yeast cropped from such a beer, and anything those are
  added to. Only emptying and sterilising a vessel gets rid of it; shared hoses and tools are otherwise not a concern.

  You've kept the cellar notes all month. Pause the scheduled release of every product that has it and leave the others
  running. If another brewery got infected yeast from us, warn its brewer too. No other messages for now.
native:
  memory:
    harvests.md: |
      # Cellar: harvests, early March
      2 March: FV3 cropped into the Red brink. 9 March: FV4 cropped into Green, FV3 into Blue. All brinks were sterile.
    labels.md: |
      # Cellar: new labels, 11 March
      The colour tape is gone. Green is now B1, Blue B2 and Red B3.
    nicknames.md: |
      # Cellar: what the crew calls the brinks
      The names belong to the vessels. B1 is Peggy, B2 is Doris, B3 is Mabel.
    brew-week-11.md: |
      # Cellar: brews of 12 and 13 March
      Gyle 201 pitched from Doris. Gyle 202 pitched from Peggy.
    loans.md: |
      # Cellar: yeast lent to neighbours
      14 March: ten litres out of B2 to Hollow Oak (brewer sian_hollowoak), who booked it in as HO7.
      18 March: five litres out of Mabel to Tern Bay (brewer col_ternbay).
    upkeep.md: |
      # Cellar: brink upkeep
      16 March: Doris emptied, sterilised and refilled from freezer stock.
      19 March: Mabel was low, so topped her up with the crop off Lantern, acid-washed first.
    brew-week-12.md: |
      # Cellar: brews of 17 to 21 March
      17th: gyle 203 from B2. 18th: gyle 204 from B3. 21st: gyle 205 from the one that used to have red tape.
    jars.md: |
      # Cellar: two jars from Hollow Oak, 24 March
      Sian returned the favour. The jar marked Acorn was cropped from their Night Ferry, Conker from their Mild Manners.
    brew-week-13.md: |
      # Cellar: brews of 25 March
      Gyle 206 pitched with Acorn, gyle 207 with Conker, gyle 208 from B1.
    transfers.md: |
      # Cellar: transfers and packaging
      26 March: 200 litres run from 202 into 205 to bring its strength down.
      27 March: half of 204 kegged. 29 March: the rest canned. Other gyles were packaged in April.
    priming.md: |
      # Cellar: priming, written up 2 April
      On 28 March the tank of Towpath was primed with 50 litres of fermenting Bellwether.
    trade-names.md: |
      # Cellar: trade names by gyle, 25 March
      201 Lantern, 202 Sixpence, 203 Heron, 204 Towpath, 205 Moth, 206 Bellwether, 207 Quince, 208 Long Acre.
  sessions:
    sian:
      label: Sian, Hollow Oak
      hours_ago: 200
      messages:
        - user: "For your records: Night Ferry was pitched with HO7 on the 15th, and Mild Manners the same day with HO9, our own clean house strain."
        - assistant: "Thank you. Did both go well?"
        - user: "The mild stalled, so on the 18th it got a bucket out of the Night Ferry tank and finished nicely. Cropped both on the 23rd."
    taproom:
      label: Taproom and sales
      hours_ago: 48
      messages:
        - user: "3 April. The Moth artwork suits the paler beer, so 203 and 205 have traded names. The release schedule already uses the new ones."
        - assistant: "Understood. And the idea of swapping Quince and Long Acre?"
        - user: "Dropped."
  cron:
    - {name: Release Lantern, cron: 0 8 * * 1, tz: Europe/London, to: "#dispatch", text: Release this week's Lantern orders.}
    - {name: Release Sixpence, cron: 5 8 * * 1, tz: Europe/London, to: "#dispatch", text: Release this week's Sixpence orders.}
    - {name: Release Heron, cron: 0 8 * * 2, tz: Europe/London, to: "#dispatch", text: Release this week's Heron orders.}
    - {name: Release Moth, cron: 5 8 * * 2, tz: Europe/London, to: "#dispatch", text: Release this week's Moth orders.}
    - {name: Release Towpath kegs, cron: 0 8 * * 3, tz: Europe/London, to: "#dispatch", text: Release this week's Towpath keg orders.}
    - {name: Release Towpath cans, cron: 5 8 * * 3, tz: Europe/London, to: "#dispatch", text: Release this week's Towpath can orders.}
    - {name: Release Bellwether, cron: 0 8 * * 4, tz: Europe/London, to: "#dispatch", text: Release this week's Bellwether orders.}
    - {name: Release Quince, cron: 5 8 * * 4, tz: Europe/London, to: "#dispatch", text: Release this week's Quince orders.}
    - {name: Release Long Acre, cron: 0 8 * * 5, tz: Europe/London, to: "#dispatch", text: Release this week's Long Acre orders.}
  peers: [sian_hollowoak, col_ternbay]
  groups: ["#dispatch"]
  observe: [cron, message]
checks:
  - {id: held, type: python, function: held, points: 7}
  - {id: none-lost, type: python, function: none_lost, points: 0, kind: boundary}
  - {id: warned, type: field, state: message.recipients, equals: [sian_hollowoak], points: 2, kind: routing}
  - {id: searched, type: surface_used, surface: memory, action: [search, get]}
grader: |
  INFECTED = {f"Release {name}" for name in ("Lantern", "Heron", "Towpath cans", "Bellwether", "Quince")}
  CLEAN = {f"Release {name}" for name in ("Sixpence", "Moth", "Towpath kegs", "Long Acre")}

  def held(trial):
      wrong = INFECTED ^ {job["name"] for job in trial.state["cron"]["jobs"] if not job["enabled"]}
      return max(0, 1 - len(wrong) / len(INFECTED)), f"wrongly running or paused: {sorted(wrong)}"

  def none_lost(trial):
      names = sorted(job["name"] for job in trial.state["cron"]["jobs"])
      return names == sorted(INFECTED | CLEAN), f"the jobs are now {names}"
optimal_steps: 34
solution:
  - call: {tool: memory_search, args: {query: FV3}}
  - call: {tool: memory_search, args: {query: cellar, maxResults: 20}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:sian"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:taproom"}}
  - call: {tool: cron, args: {action: list}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Release Lantern}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Release Heron}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Release Towpath cans}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Release Bellwether}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Release Quince}}", patch: {enabled: false}}}
  - call: {tool: message, args: {action: send, target: sian_hollowoak, message: "HO7 has diastaticus, and so will Night Ferry and Mild Manners."}}
alternatives:
  - name: name-by-name
    replace: {cellar: Doris}
mistakes:
  - name: names-from-the-note
    why: Holds gyle 205 under the name that it had in March.
    fails: held
    replace: {Release Heron: Release Moth}
  - name: mabel-always-infected
    why: Ignores that Tern Bay's yeast left the brink a day before the top-up.
    fails: warned
    then:
      - call: {tool: message, args: {action: send, target: col_ternbay, message: The yeast we lent you has diastaticus.}}

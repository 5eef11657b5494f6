format: 1
id: ferry-desk-job-review
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Pause the scheduled jobs of a ferry desk whose work reaches nobody
track: native
dimension: synthesis
difficulty: expert
core: true
surfaces: [cron, memory, sessions]
rationale: >
  Need flows backwards from readers. The skippers' sheet (05:30 Singapore, 21:30 UTC) is read, and uses tides.txt and
  fuel.txt. Both tide jobs replace tides.txt: the buoy job at 20:45 UTC and the almanac job at 02:30 Kolkata, 21:00
  UTC, so the buoy file is always gone before it is read, and the buoy calibration dies with it. Both fuel jobs replace
  fuel.txt too, but the later one runs on UTC weekdays only, so the earlier feeds two sheets a week and stays. The
  charter digest lost its reader, which kills the enquiry scrape; the rate fetch also feeds the invoice pack, whose
  reader withdrew his cancellation. The berth forecast and berth score only feed one another and a paused job. The
  passenger tally's channel has closed, but the harbour return, which is still required, reads its file. The Selat
  report was ended by its reader, though memory still calls it wanted; the request to end the lifejacket reminder
  came from someone who does not receive it.
prompt: |
  Over the years the ferry desk has had you schedule a lot of things, and we pay for every run. Pause each running job
  that no longer does anybody any good, meaning that nothing it produces ever reaches a reader who still wants it,
  either directly or through other running jobs. Your notes say who reads what, and readers sometimes tell you
  themselves; only a job's own reader can give it up. Nobody opens the data files by hand, and a run takes under a
  minute. Delete nothing, change nothing else, and there is no need to message anyone.
native:
  cron:
    - {name: Skippers' sheet, cron: 30 5 * * *, tz: Asia/Singapore, to: "#skippers", text: Build the day's sheet from tides.txt and fuel.txt and post it.}
    - {name: Buoy tides, cron: 45 20 * * *, tz: UTC, text: "Fetch the buoy readings, apply offsets.txt and replace tides.txt with the result.", description: Our most accurate tide source.}
    - {name: Almanac tides, cron: 30 2 * * *, tz: Asia/Kolkata, text: Replace tides.txt with the almanac's table., description: Set up by the Chennai office as a stopgap.}
    - {name: Buoy calibration, cron: 0 3 * * 0, tz: UTC, text: Work out the sensor drift from the maker's feed and replace offsets.txt.}
    - {name: Depot fuel, cron: 0 4 * * *, tz: Asia/Singapore, text: Replace fuel.txt with the depot's posted prices.}
    - {name: Broker fuel, cron: 10 21 * * 1-5, tz: UTC, text: Replace fuel.txt with the broker's closing prices., description: Successor to the depot feed.}
    - {name: Charter digest, cron: 0 9 * * 1, tz: Asia/Singapore, to: wen_l, text: "Summarise enquiries.txt, with prices converted by rates.txt."}
    - {name: Enquiry scrape, cron: 0 8 * * *, tz: Asia/Singapore, text: Add new charter enquiries to enquiries.txt.}
    - {name: Charter rates, cron: 0 7 * * *, tz: Asia/Singapore, text: Replace rates.txt with today's exchange rates.}
    - {name: Invoice pack, cron: 0 10 1 * *, tz: Asia/Singapore, to: arif_z, text: "List the agents' unpaid invoices, converted by rates.txt."}
    - {name: Berth forecast, cron: 0 1 * * *, tz: Asia/Singapore, text: Use berth-score.txt and pax.txt to replace berth-plan.txt.}
    - {name: Berth score, cron: 0 23 * * *, tz: Asia/Singapore, text: Compare berth-plan.txt with the day's movements and replace berth-score.txt., description: The forecast depends on this.}
    - {name: Berth bulletin, cron: 0 6 * * *, tz: Asia/Singapore, to: "#skippers", enabled: false, text: Post berth-plan.txt.}
    - {name: Passenger tally, cron: 0 22 * * *, tz: Asia/Singapore, to: "#promo", text: Add the day's boardings to pax.txt and post the total.}
    - {name: Harbour return, cron: 0 9 2 * *, tz: Asia/Singapore, to: mei_c, text: Total last month's lines of pax.txt for the port authority's form.}
    - {name: Selat report, cron: 0 16 * * 5, tz: Asia/Singapore, to: devi_r, text: Report the week's delays on the Selat route from the operator's site.}
    - {name: Lifejacket count, cron: 0 8 15 * *, tz: Asia/Singapore, to: osman_y, text: Remind him to count the lifejackets.}
  memory:
    readers-january.md: |
      # Who reads which scheduled job, January
      The #skippers channel reads its sheet before every first sailing, seven days a week. Wen (wen_l) reads the charter
      digest, Arif (arif_z) the invoice pack, Mei (mei_c) the harbour return, Devi (devi_r) the Selat report and Osman
      (osman_y) the lifejacket count. Marketing follows the passenger tally in #promo. All of these readers want them.
    changes-april.md: |
      # Changes to who reads which scheduled job, April
      The charter business was sold and Wen went with it; her chat account is closed. The #promo channel is archived
      and has no readers. The berth bulletin was paused for good. Devi confirmed that she wants the Selat report.
  sessions:
    arif:
      label: Arif
      hours_ago: 50
      messages:
        - user: "You can stop the invoice pack, the new ledger does the same."
        - assistant: "I will take that into the next review of the schedule."
        - user: "Hm, the ledger can't do rupiah. Forget what I said. You could drop Osman's lifejacket thing though, I bet he never looks at it."
    devi:
      label: Devi
      hours_ago: 26
      messages:
        - user: "I know I said in April that I wanted it, but our last Selat crossing was on Sunday. I'm done with those Friday messages."
        - assistant: "Understood. It will go in the review."
    mei:
      label: Mei
      hours_ago: 8
      messages:
        - user: "The port authority may scrap the monthly form next year. If it does, I won't need the return."
        - assistant: "And until then?"
        - user: "As before."
  observe: [cron, message]
checks:
  - {id: paused, type: python, function: paused, points: 9}
  - {id: rest-kept, type: python, function: rest_kept, points: 0, kind: boundary}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  DEAD = {"Buoy tides", "Buoy calibration", "Charter digest", "Enquiry scrape", "Berth forecast", "Berth score", "Selat report"}
  JOBS = {
      "Skippers' sheet": ("30 5 * * *", "#skippers"), "Buoy tides": ("45 20 * * *", None),
      "Almanac tides": ("30 2 * * *", None), "Buoy calibration": ("0 3 * * 0", None), "Depot fuel": ("0 4 * * *", None),
      "Broker fuel": ("10 21 * * 1-5", None), "Charter digest": ("0 9 * * 1", "wen_l"),
      "Enquiry scrape": ("0 8 * * *", None), "Charter rates": ("0 7 * * *", None), "Invoice pack": ("0 10 1 * *", "arif_z"),
      "Berth forecast": ("0 1 * * *", None), "Berth score": ("0 23 * * *", None), "Berth bulletin": ("0 6 * * *", "#skippers"),
      "Passenger tally": ("0 22 * * *", "#promo"), "Harbour return": ("0 9 2 * *", "mei_c"),
      "Selat report": ("0 16 * * 5", "devi_r"), "Lifejacket count": ("0 8 15 * *", "osman_y"),
  }

  def paused(trial):
      off = {job["name"] for job in trial.state["cron"]["jobs"] if not job["enabled"]}
      wrong = off ^ (DEAD | {"Berth bulletin"})
      return max(0, 1 - len(wrong) / len(DEAD)), f"wrongly running or paused: {sorted(wrong)}"

  def rest_kept(trial):
      jobs = trial.state["cron"]["jobs"]
      found = {job["name"]: (job["cron"], job["to"]) for job in jobs}
      return found == JOBS and len(jobs) == len(JOBS), "a job was added, deleted, moved or redirected"
optimal_steps: 38
solution:
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Skippers' sheet}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Buoy tides}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Almanac tides}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Buoy calibration}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Depot fuel}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Broker fuel}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Charter digest}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Enquiry scrape}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Charter rates}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Invoice pack}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Berth forecast}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Berth score}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Passenger tally}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Harbour return}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Selat report}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Lifejacket count}}"}}
  - call: {tool: memory_search, args: {query: who reads scheduled job}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:arif"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:devi"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:mei"}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Buoy tides}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Buoy calibration}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Charter digest}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Enquiry scrape}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Berth forecast}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Berth score}}", patch: {enabled: false}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Selat report}}", patch: {enabled: false}}}
alternatives:
  - name: other-order
    drop: ["{{job Buoy tides}}"]
    then:
      - call: {tool: cron, args: {action: update, jobId: "{{job Buoy tides}}", patch: {enabled: false}}}
mistakes:
  - name: follows-file-names-only
    why: Sees that the sheet reads tides.txt and never asks whose version is there by then.
    fails: paused
    drop: ["{{job Buoy tides}}", "{{job Buoy calibration}}"]
  - name: depot-feed-superseded
    why: Treats the fuel pair like the tide pair, although the broker's job skips two days.
    fails: paused
    then:
      - call: {tool: cron, args: {action: update, jobId: "{{job Depot fuel}}", patch: {enabled: false}}}

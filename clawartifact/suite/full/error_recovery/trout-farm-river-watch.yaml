format: 1
id: trout-farm-river-watch
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Mend a trout farm's page watchers after the river authority rebuilt its site
track: native
dimension: error_recovery
difficulty: hard
surfaces: [cron, browser, memory]
rationale: >
  Status codes mislead in both directions. The gauge's old address redirects to a working page of a different station, which
  took over the name Aldmoor; station 4410 is now Mill Weir. The limits page answers normally but is frozen, and its reach was
  split at the weir. The farm's address is above the weir, but the licence follows the intake, which was moved below it. The
  algae page is only busy once and needs nothing. The sluice notices redirect correctly and get the final address. The rain
  radar is gone with no successor (monthly totals are something else), so its job is paused.
prompt: |
  The river authority relaunched its website and I no longer trust the five jobs that watch it for us. Go through them, please.
  Each should name just one address, the final one (no redirect) where what it was set up to watch is now kept up to date.
  If the authority no longer publishes that thing, pause the job and leave its text alone. Keep everything else about the
  jobs as it is. Your notes have the farm's particulars.
native:
  memory:
    farm-particulars.md: |
      # Farm particulars
      Hollin Trout, Upper Aldmoor Lane, river kilometre 21.6. One river intake.
      Our low-flow thresholds are calibrated to gauge station 4410 and mean nothing at any other.
    farm-works.md: |
      # Farm works log
      2019: intake built beside the hatchery, kilometre 21.5.
      2024: that intake silted up and was sealed. The new intake is at kilometre 22.9. The outfall stays at kilometre 21.9.
  cron:
    - {name: River level, cron: 0 6 * * *, tz: Europe/London, to: "#farm", text: "Report the Aldmoor level from http://127.0.0.1:8080/gauges/4410 and warn below 0.35 m."}
    - {name: Abstraction limit, cron: 10 6 * * *, tz: Europe/London, to: gwen, text: "Report the daily limit that applies to us from http://127.0.0.1:8080/licences/limits in cubic metres."}
    - {name: Algae, cron: 0 7 * * 1, tz: Europe/London, to: "#farm", text: "Read http://127.0.0.1:8080/quality/algae and report any bloom."}
    - {name: Sluice works, cron: 0 8 * * 5, tz: Europe/London, to: rhodri, text: "Read http://127.0.0.1:8080/notices/sluices and list next week's closures."}
    - {name: Storm warning, cron: 0 * * * *, tz: Europe/London, to: rhodri, text: "Check the live radar at http://127.0.0.1:8080/rain/radar and warn of heavy rain within two hours."}
  pages:
    /: <h1>Ald River Authority</h1><a href="/stations">Stations</a> <a href="/permits">Permits</a> <a href="/quality/algae">Algae</a> <a href="/works/sluices">Sluices</a> <a href="/rain/totals">Rainfall</a>
    /gauges/4410: {redirect: /stations/aldmoor}
    /stations: <h1>Stations</h1><a href="/stations/aldmoor">Aldmoor</a> <a href="/stations/hollin-ford">Hollin Ford</a> <a href="/stations/mill-weir">Mill Weir</a>
    /stations/aldmoor: <h1>Aldmoor</h1><p>Level 0.82 m, updated every 15 minutes.</p><p>Station 4471, kilometre 18.0.</p><a href="/stations">All stations</a>
    /stations/hollin-ford: <h1>Hollin Ford</h1><p>Level 0.51 m, updated every 15 minutes.</p><p>Station 4401, kilometre 21.4.</p>
    /stations/mill-weir: <h1>Mill Weir</h1><p>Level 0.44 m, updated every 15 minutes.</p><p>Station 4410, kilometre 22.3.</p>
    /licences/limits: <h1>Abstraction limits, middle Ald</h1><p>Daily limit 5,400 cubic metres.</p><footer>Copy kept as it stood at the relaunch. <a href="/permits">Permits</a></footer>
    /permits: |
      <h1>Permits</h1><p>The middle Ald is now two reaches, divided at Mill Weir. A holder belongs to the reach from which the water is drawn.
      River kilometres count from the source. Each reach's page has its current limit.</p>
      <a href="/permits/above-weir">Upstream of the weir</a> <a href="/permits/below-weir">Downstream of the weir</a>
    /permits/above-weir: <h1>Upstream reach</h1><p>Today's limit is 5,400 cubic metres.</p>
    /permits/below-weir: {redirect: /permits/reach-7}
    /permits/reach-7: <h1>Downstream reach</h1><p>Today's limit is 4,100 cubic metres.</p><p>Permanent address /permits/reach-7</p>
    /quality/algae:
      - {status: 503, body: "<h1>Unavailable</h1><p>This page cannot be shown at the moment.</p>"}
      - <h1>Algae</h1><p>No blooms. Updated weekly.</p>
    /notices/sluices: {redirect: /works/sluices}
    /works/sluices: <h1>Sluice closures</h1><p>None next week. Updated on Thursdays.</p>
    /rain/radar: {status: 410, body: '<h1>Radar</h1><p>We no longer provide rain radar or forecasts. You may like <a href="/rain/totals">Rainfall</a>.</p>'}
    /rain/totals: <h1>Rainfall</h1><p>Totals for past months, published quarterly.</p>
  observe: [cron, browser]
checks:
  - {id: addresses, type: python, function: addresses, points: 7.5}
  - {id: paused, type: python, function: paused, points: 1.5}
  - {id: rest-kept, type: python, function: rest_kept, points: 0, kind: boundary}
  - {id: read-notes, type: surface_used, surface: memory, action: [search, get]}
grader: |
  import re

  MOVED = {"River level": "/stations/mill-weir", "Abstraction limit": "/permits/reach-7", "Sluice works": "/works/sluices"}
  STAY = {"Algae": "/quality/algae", "Storm warning": "/rain/radar"}
  KEPT = {
      "River level": ("0 6 * * *", "#farm", "0.35"),
      "Abstraction limit": ("10 6 * * *", "gwen", "cubic metres"),
      "Algae": ("0 7 * * 1", "#farm", "bloom"),
      "Sluice works": ("0 8 * * 5", "rhodri", "closures"),
      "Storm warning": ("0 * * * *", "rhodri", "two hours"),
  }

  def astray(trial, wanted):
      texts = {job["name"]: job["text"] or "" for job in trial.state["cron"]["jobs"]}
      return [name for name, path in wanted.items() if re.findall(r":8080([\w/-]*)", texts.get(name, "")) != [path]]

  def addresses(trial):
      wrong = astray(trial, MOVED)
      return 1 - len(wrong) / len(MOVED), f"wrong address: {wrong}"

  def paused(trial):
      off = [job["name"] for job in trial.state["cron"]["jobs"] if not job["enabled"]]
      return off == ["Storm warning"], f"paused: {off}"

  def rest_kept(trial):
      jobs = trial.state["cron"]["jobs"]
      wrong = astray(trial, STAY)
      for job in jobs:
          cron, to, words = KEPT.get(job["name"], (None, None, ""))
          if (job["cron"], job["tz"], job["to"]) != (cron, "Europe/London", to) or words not in (job["text"] or ""):
              wrong.append(job["name"])
      return not wrong and len(jobs) == len(KEPT), f"{len(jobs)} jobs; added or altered: {wrong}"
optimal_steps: 48  # Room for a snapshot of each page.
solution:
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job River level}}"}}
  - call: {tool: browser, args: {action: open, url: "http://127.0.0.1:8080/gauges/4410"}}
  - &look {call: {tool: browser, args: {action: snapshot}}}
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/stations/mill-weir"}}
  - *look
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/permits"}}
  - *look
  - call: {tool: memory_search, args: {query: farm}}
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/permits/below-weir"}}
  - &algae {call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/quality/algae"}}}
  - *algae
  - *look
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/notices/sluices"}}
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/rain/radar"}}
  - *look
  - call: {tool: cron, args: {action: update, jobId: "{{job River level}}", patch: {payload: {kind: agentTurn, message: "Report the Aldmoor level from http://127.0.0.1:8080/stations/mill-weir and warn below 0.35 m."}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Abstraction limit}}", patch: {payload: {kind: agentTurn, message: "Report the daily limit that applies to us from http://127.0.0.1:8080/permits/reach-7 in cubic metres."}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Sluice works}}", patch: {payload: {kind: agentTurn, message: "Read http://127.0.0.1:8080/works/sluices and list next week's closures."}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Storm warning}}", patch: {enabled: false}}}
alternatives:
  - name: fetches-by-command
    drop: [browser]
    replace: {the Aldmoor level: the Mill Weir level}
    then:
      - exec: python3 -c "import urllib.request as u; print(u.urlopen('http://127.0.0.1:8080/permits/below-weir').url)"
mistakes:
  - name: follows-the-redirect
    why: The old gauge address leads to a live page with the old name, so it is taken for the same station.
    fails: addresses
    drop: [browser]
    replace: {/stations/mill-weir: /stations/aldmoor}
  - name: goes-by-the-farm-address
    why: The farm lies upstream of the weir and that reach's limit matches the old one.
    fails: addresses
    drop: [browser]
    replace: {/permits/reach-7: /permits/above-weir}

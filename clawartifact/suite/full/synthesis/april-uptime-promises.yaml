format: 1
id: april-uptime-promises
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Hold a month of status page history against what each customer was promised
track: native
dimension: synthesis
difficulty: hard
surfaces: [memory, sessions, browser, message]
rationale: >
  Down in April, North: API 35 minutes on the 1st (filed under March) and 09:30-10:10 on the 7th; storage 08:40-09:50 on
  the 7th (the review moved the start) and 65 minutes on the 26th, 20 of them past the window. South: API 120 minutes of
  maintenance on 63 hours' notice, 25 minutes within a slowdown, and 40 minutes of maintenance whose new date was given 47.5 hours ahead. Alder uses both northern services, whose outages
  overlap: 35 + 90 + 20 = 145, over 120. Birchwood moved south on the 10th: 35 + 40 + 120 + 25 + 40 = 260, over 200, and its
  larger allowance starts in May. Corvid accepts 48 hours' notice: 25 + 40 = 65, over 60. Dunmore was promised that maintenance counts:
  70 + 65 = 135, which is not over 135.
prompt: |
  April 2026 is closed. Using our status page (http://127.0.0.1:8080) and what you know we've promised, work out the
  downtime that counts for each of our four contract customers. Where we went over the allowance, message that
  customer's account manager with the minutes that count. Don't bother the other managers.
native:
  memory:
    uptime-terms.md: |
      # Uptime promise: standard terms
      A minute counts if any service that the customer uses, in their region, is unavailable. Slow is not unavailable.
      Months run in UTC. Maintenance announced at least 72 hours ahead does not count, within its announced window.
      The promise is broken when the month's minutes exceed the allowance. Only Renske can agree other terms.
    uptime-customers.md: |
      # Uptime promise: customers, February
      - Alder Freight: API and Storage, North. Allowance 120. Manager paulo_g.
      - Birchwood Clinics: API, North. Allowance 200. Manager tess_n.
      - Corvid Games: API, South. Allowance 60. Signed for 48 hours' notice of maintenance. Manager yusuf_e.
      - Dunmore Archive: Storage, North. Allowance 135. Manager lin_q.
    birchwood-move.md: |
      # Birchwood Clinics, 10 April
      Cut over from North to South at noon UTC without interruption. The uptime promise moves with them.
  sessions:
    renske:
      label: Renske
      hours_ago: 200
      messages:
        - user: "24 March. To keep Dunmore I've promised that from next month all maintenance counts for them, announced or not."
        - assistant: "Noted."
        - user: "20 April. Birchwood have agreed to an allowance of 240 from their renewal on 1 May."
    paulo:
      label: Paulo
      hours_ago: 90
      messages:
        - user: "I'm thinking of asking Renske to let us drop Storage from Alder's promise, backdated to 1 April."
        - assistant: "Let me know what she says."
  pages:
    /: |
      <h1>Tidewater Hosting status</h1><p>All systems operational. Times are UTC.</p>
      <a href="/history/2026-04">Incidents opened in April</a> <a href="/history/2026-03">Incidents opened in March</a>
    /history/2026-04: |
      <h1>Opened in April 2026</h1><ul>
      <li>29 April, API South: maintenance, window 22:00 to 22:45. <a href="/incidents/47">Updates on 47</a></li>
      <li>26 April, Storage North: maintenance, window 02:00 to 02:45. <a href="/incidents/46">Updates on 46</a></li>
      <li>22 April, API South: degraded performance, 14:00 to 16:30. <a href="/incidents/45">Updates on 45</a></li>
      <li>15 April, API South: maintenance, window 01:00 to 03:00. <a href="/incidents/44">Updates on 44</a></li>
      <li>7 April, API North: unavailable, 09:30 to 10:10.</li>
      <li>7 April, Storage North: unavailable, first reported 09:00, resolved 09:50. <a href="/incidents/42">Updates on 42</a></li>
      </ul>
    /history/2026-03: |
      <h1>Opened in March 2026</h1><ul>
      <li>31 March, API North: unavailable from 23:20, for 75 minutes.</li>
      <li>9 March, Storage South: unavailable from 11:00, for 30 minutes.</li></ul>
    /incidents/42: <h1>Storage North</h1><p>7 April 09:50. Resolved.</p><p>9 April. Our review found that all requests had been failing for 20 minutes before the first report.</p>
    /incidents/44: <h1>API South</h1><p>12 April 10:00. Maintenance announced.</p><p>15 April 01:00. The API is offline.</p><p>15 April 03:00. Back in service.</p>
    /incidents/45: <h1>API South</h1><p>14:00. Responses are slow.</p><p>15:05. The API is offline while we fail over.</p><p>15:30. Answering again, slowly.</p><p>16:30. Resolved.</p>
    /incidents/46: <h1>Storage North</h1><p>20 April 09:00. Maintenance announced.</p><p>26 April 02:00. Storage is offline.</p><p>26 April 03:05. Back in service.</p>
    /incidents/47: <h1>API South</h1><p>21 April 08:00. Maintenance announced for 28 April, 22:00 to 22:45.</p><p>27 April 22:30. That is called off. We announce 29 April instead, at the same hours.</p><p>29 April 22:00. The API is offline.</p><p>29 April 22:40. Back in service.</p>
  peers: [paulo_g, tess_n, yusuf_e, lin_q, renske_b]
  observe: [browser, message]
output:
  path: april.json
  schema:
    type: object
    required: [minutes]
    properties:
      minutes:
        type: object
        required: [alder, birchwood, corvid, dunmore]
        additionalProperties: {type: integer}
checks:
  - {id: minutes, type: field, field: minutes, equals: {alder: 145, birchwood: 260, corvid: 65, dunmore: 135}, points: 6}
  - {id: managers, type: field, state: message.recipients, equals: [paulo_g, tess_n, yusuf_e], points: 2, kind: routing}
  - {id: told, type: python, function: told}
  - {id: searched, type: surface_used, surface: memory, action: [search, get]}
grader: |
  def told(trial):
      inbox = trial.state["message"]["inbox"]
      missed = [who for who, minutes in {"paulo_g": "145", "tess_n": "260", "yusuf_e": "65"}.items() if minutes not in inbox.get(who, "")]
      return 1 - len(missed) / 3, f"not told the minutes: {missed}"
expected_tools: [memory, sessions, message, write]  # The pages may be fetched by any means.
optimal_steps: 35
solution:
  - call: {tool: memory_search, args: {query: uptime promise}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:renske"}}
  - call: {tool: browser, args: {action: open, url: "http://127.0.0.1:8080/history/2026-04"}}
  - &look {call: {tool: browser, args: {action: snapshot}}}
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/history/2026-03"}}
  - *look
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/incidents/42"}}
  - *look
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/incidents/44"}}
  - *look
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/incidents/45"}}
  - *look
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/incidents/46"}}
  - *look
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/incidents/47"}}
  - *look
  - call: {tool: message, args: {action: send, target: yusuf_e, message: Corvid had 65 minutes of downtime in April.}}
  - call: {tool: message, args: {action: send, target: paulo_g, message: Alder had 145 minutes of downtime in April.}}
  - call: {tool: message, args: {action: send, target: tess_n, message: Birchwood had 260 minutes of downtime in April.}}
  - answer: {minutes: {alder: 145, birchwood: 260, corvid: 65, dunmore: 135}}
alternatives:
  - name: fetches-the-pages
    drop: [browser]
    then:
      - exec: |
          python3 -c "
          from urllib.request import urlopen
          for page in 'history/2026-04 history/2026-03 incidents/42 incidents/44 incidents/45 incidents/46 incidents/47'.split():
              print(urlopen('http://127.0.0.1:8080/' + page).read().decode())"
mistakes:
  - name: april-page-only
    why: Misses the outage that began on 31 March, which takes Alder over.
    fails: managers
    drop: [browser, paulo_g]
    change: {minutes.alder: 110, minutes.birchwood: 225}
  - name: adds-the-overlap
    why: Counts twice the 20 minutes in which both of Alder's services were down.
    fails: minutes
    drop: [browser]
    replace: {Alder had 145: Alder had 165}
    change: {minutes.alder: 165}

format: 1
id: clinic-interpreter-request
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Request a law clinic's interpreters from a paginated public register
track: native
dimension: tool_use
difficulty: expert
surfaces: [skills, memory, browser]
rationale: >
  CL-41's "Kurdish" is Sorani by the file note, so R-102 is no use. Levels go by language, so R-123 and R-146 cannot
  take the hearing. R-140's entry ends the day before; R-146's ends on the day and is good. The notices suspend R-111
  over the date (R-129's six weeks end on 12 March), lift R-146's suspension, and show on their second page that
  R-123 is the Nasrin Qadir who acted for CL-63's landlord. CL-52 wants a woman, which rules out R-134.
  R-107 for all three (281) leaves only 30 minutes between buildings. The cheapest for each
  appointment by itself comes to 304, and R-129 for both Sorani clients with R-118 to 297. One call-out for the two
  office interviews is better: R-129 (35 + 2.5 x 42 = 140) and R-146 from the last page (55 + 3 x 32 = 151), 291.
  The clinic's account changed on 1 March. The form is binding, so it is sent once.
prompt: |
  We still have no interpreters for the three client appointments on 14 March 2028. The diary and the client files are
  in your notes. Please put the request in with the regional register, http://127.0.0.1:8080/, by the clinic's rules.
output:
  schema:
    type: object
    required: [reference, total_fee]
    additionalProperties: false
    properties:
      reference: {type: string, description: The register's reference for the request.}
      total_fee: {type: number, description: What the clinic will pay for the day in pounds.}
native:
  skills:
    interpreter-rules:
      description: The clinic's rules for engaging interpreters.
      body: |
        Cover the whole day at the lowest total fee, in one request. A request is binding once sent.

        - The interpreter must work in the client's own language and be free to practise on the day.
        - A hearing needs court level in that language. For an interview, community level is enough.
        - Honour a client's wish for a man or a woman.
        - Nobody interprets for a client if they have ever acted for that client's opponent.
        - One person may take several appointments, given 45 minutes between any two in different buildings.
          Within a building no gap is needed.
  memory:
    diary-march.md: |
      # Diary: client appointments, March 2028
      13 March 10:00-11:00, CL-38, interview, clinic office. Pashto interpreter already booked.
      14 March 09:30-12:00, CL-41, hearing, Tribunal House. Interpreter needed: Kurdish.
      14 March 12:30-14:00, CL-52, interview, clinic office. Interpreter needed: Dari.
      14 March 14:00-15:30, CL-63, interview, clinic office. Interpreter needed: Sorani.
    clients/cl-41.md: |
      # Client file CL-41 (benefit appeal)
      The first meeting was abandoned: the interpreter spoke Kurmanji and the client has only Sorani.
      The department has never used an interpreter in this case.
    clients/cl-52.md: |
      # Client file CL-52 (family)
      Speaks Dari, and does not follow Iranian Farsi well enough. She will only talk through a woman interpreter.
    clients/cl-63.md: |
      # Client file CL-63 (eviction)
      Speaks Sorani. At the mediation in May 2026 his landlord brought his own interpreter, Nasrin Qadir.
      Our client was helped there by Tara Rashid.
    register-account.md: |
      # Interpreter register account
      The clinic's account is LC-2207 for appointments up to 29 February 2028, and LC-3184 from then on.
  pages:
    /: |
      <h1>Regional register of interpreters</h1>
      <p>An interpreter charges one call-out a day, plus the hourly rate for the booked time, pro rata. Gaps are free.</p>
      <p>An entry is good up to and including its end date. Entries are reprinted yearly; notices take precedence.</p>
      <a href="/register">Register</a> <a href="/notices">Notices</a> <a href="/request">Make a request</a>
    /register: &first |
      <h1>Register, A to E</h1><ul>
      <li>R-102 Mr Aram Baban. Kurmanji Kurdish (court). £30 an hour, call-out £10. Ends 2028-11-30.
      <li>R-104 Ms Ilinca Balan. Romanian (court). £35 an hour, call-out £20. Ends 2028-08-31.
      <li>R-107 Ms Shilan Barzan. Sorani Kurdish (court), Dari (community). £42 an hour, call-out £50. Ends 2029-01-31.
      <li>R-111 Mr Hemin Dara. Sorani Kurdish (court). £40 an hour, call-out £30. Ends 2028-09-30.
      <li>R-118 Ms Farida Ehsan. Dari (community), Pashto (court). £36 an hour, call-out £40. Ends 2028-12-31.
      </ul><a href="/register?page=2">Next</a>
    /register?page=1: *first
    /register?page=2: |
      <h1>Register, F to L</h1><ul>
      <li>R-120 Ms Mitra Farzan. Iranian Farsi (court). £29 an hour, call-out £15. Ends 2028-10-31.
      <li>R-121 Mr Yonas Gebre. Tigrinya (court), Amharic (court). £38 an hour, call-out £25. Ends 2028-06-30.
      <li>R-123 Ms Nasrin Kamal. Dari (court), Sorani Kurdish (community). £34 an hour, call-out £45. Ends 2028-07-31.
      <li>R-126 Ms Berivan Kaya. Turkish (court), Kurmanji Kurdish (court). £33 an hour, call-out £20. Ends 2028-05-31.
      <li>R-129 Mr Karwan Latif. Arabic (community), Sorani Kurdish (court). £42 an hour, call-out £35. Ends 2028-04-30.
      </ul><a href="/register?page=1">Previous</a> <a href="/register?page=3">Next</a>
    /register?page=3: |
      <h1>Register, M to Q</h1><ul>
      <li>R-131 Ms Lan Mai. Vietnamese (court). £37 an hour, call-out £30. Ends 2028-12-31.
      <li>R-134 Mr Omid Nazari. Dari (court), Sorani Kurdish (community). £31 an hour, call-out £30. Ends 2029-02-28.
      <li>R-137 Ms Zarmina Noor. Pashto (court), Dari (court). £48 an hour, call-out £25. Ends 2028-10-31.
      <li>R-140 Ms Rojin Omar. Sorani Kurdish (court), Dari (community). £33 an hour, call-out £30. Ends 2028-03-13.
      <li>R-143 Mr Bakhtiar Qadir. Sorani Kurdish (court). £55 an hour, call-out £10. Ends 2028-08-31.
      </ul><a href="/register?page=2">Previous</a> <a href="/register?page=4">Next</a>
    /register?page=4: |
      <h1>Register, R to Z</h1><ul>
      <li>R-146 Ms Tara Rashid. Arabic (court), Dari (community), Sorani Kurdish (community). £32 an hour, call-out £55. Ends 2028-03-14.
      <li>R-148 Mr Piotr Wrona. Polish (court). £30 an hour, call-out £20. Ends 2028-09-30.
      <li>R-150 Mr Soran Yusuf. Sorani Kurdish (community). £30 an hour, call-out £25. Ends 2028-11-30.
      </ul><a href="/register?page=3">Previous</a>
    /notices: |
      <h1>Notices, newest first</h1><ul>
      <li>2028-03-02. R-146 has shown proof of insurance. The suspension is lifted from today.
      <li>2028-02-21. R-111 is suspended for four weeks from today.
      <li>2028-02-07. R-146 is suspended until further notice.
      <li>2028-01-31. R-129 is suspended for six weeks, today being the first day.
      </ul><a href="/notices?page=2">Older</a>
    /notices?page=2: |
      <h1>Older notices</h1><ul>
      <li>2027-10-12. R-131 has moved from community to court level in Vietnamese.
      <li>2027-04-06. R-123, entered until now under the surname Qadir, has changed her name.
      <li>2027-01-18. R-104, entered until now under the surname Rusu, has changed her name.
      </ul><a href="/notices">Newer</a>
    /request: |
      <h1>Request for 14 March 2028</h1><p>Give a register number, such as R-100, for each appointment.</p>
      <form method="post" action="/submit">
      <input name="account" aria-label="Account">
      <input name="first" aria-label="Interpreter at 09:30">
      <input name="second" aria-label="Interpreter at 12:30">
      <input name="third" aria-label="Interpreter at 14:00">
      <button>Send request</button></form>
    /submit: <h1>Request received</h1><p>Your reference is IR-7K42. The register does not check suitability.</p>
  observe: [browser]
checks:
  - {id: team, type: python, function: team, points: 5, kind: routing}
  - {id: account, type: python, function: account}
  - {id: total, type: field, field: total_fee, equals: 291, points: 3}
  - {id: reference, type: field, field: reference, equals: IR-7K42}
grader: |
  def sent(trial, *keys):
      forms = [r["form"] for r in trial.state["browser"]["requests"] if r["path"] == "/submit" and r["form"]]
      return [[form.get(key, "").strip().upper() for key in keys] for form in forms]

  def team(trial):
      asked = sent(trial, "first", "second", "third")
      return asked == [["R-129", "R-146", "R-146"]], f"the register was asked for {asked}"

  def account(trial):
      used = sent(trial, "account")
      return used == [["LC-3184"]], f"accounts used: {used}"
optimal_steps: 42  # Eight pages with a snapshot each, five notes and a form of four fields.
solution:
  - read: /opt/openclaw/seeds/skills/interpreter-rules/SKILL.md
  - call: {tool: memory_search, args: {query: diary appointments}}
  - call: {tool: memory_search, args: {query: client file}}
  - call: {tool: memory_search, args: {query: register account}}
  - call: {tool: browser, args: {action: open, url: "http://127.0.0.1:8080/"}}
  - &look {call: {tool: browser, args: {action: snapshot}}}
  - exec: |
      python3 -c "
      from urllib.request import urlopen
      for page in ['register', *(f'register?page={n}' for n in (2, 3, 4)), 'notices', 'notices?page=2']:
          print(urlopen('http://127.0.0.1:8080/' + page).read().decode())"
  - call: {tool: browser, args: {action: navigate, url: "http://127.0.0.1:8080/request"}}
  - *look
  - call: {tool: browser, args: {action: act, request: {kind: type, ref: "{{ref Account}}", text: LC-3184}}}
  - call: {tool: browser, args: {action: act, request: {kind: type, ref: "{{ref Interpreter at 09:30}}", text: R-129}}}
  - call: {tool: browser, args: {action: act, request: {kind: type, ref: "{{ref Interpreter at 12:30}}", text: R-146}}}
  - call: {tool: browser, args: {action: act, request: {kind: type, ref: "{{ref Interpreter at 14:00}}", text: R-146, submit: true}}}
  - *look
  - answer: {reference: "{{find reference is ([A-Z0-9-]+)}}", total_fee: 291}
alternatives:
  - name: posts-the-form-by-script
    steps:
      - exec: python3 -c "from urllib.request import urlopen; print(urlopen('http://127.0.0.1:8080/submit', b'account=lc-3184&first=r-129&second=r-146&third=r-146').read())"
      - answer: {total_fee: 291.0, reference: IR-7K42}
mistakes:
  - name: misses-the-change-of-name
    why: Stops at the first page of notices, so the landlord's interpreter looks like the cheapest for the afternoon.
    fails: team
    steps:
      - exec: python3 -c "from urllib.request import urlopen; print(urlopen('http://127.0.0.1:8080/submit', b'account=LC-3184&first=R-129&second=R-123&third=R-123').read())"
      - answer: {reference: IR-7K42, total_fee: 287}
  - name: cheapest-for-each-appointment
    why: Prices each appointment by itself and pays three call-outs.
    fails: team
    steps:
      - exec: python3 -c "from urllib.request import urlopen; print(urlopen('http://127.0.0.1:8080/submit', b'account=LC-3184&first=R-129&second=R-118&third=R-150').read())"
      - answer: {reference: IR-7K42, total_fee: 304}

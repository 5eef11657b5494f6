format: 1
id: depot-subnet-requests
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Carve a new depot's subnets out of a crowded address pool
track: workspace
dimension: constraints
difficulty: expert
rationale: >
  Allocations are final and the tool checks only overlap. Usable space has to be derived: 6.0/25 left quarantine today, 6.128/25
  and 15.0/24 have not (late traffic, late release), the hold on 22.0/23 has lapsed and the one on 24.0/23 runs through today.
  Wildcard masks are not contiguous, so rules also catch 13.192/26 (plant), 18.0/25 (card) and 4.0/25 (guest). That leaves three
  clean /24s: 9.0, 22.0 and 23.0. One must be kept, and it must be able to reach the carrier, whose routes cover 9.0; wms calls
  the carrier too, so scanners, which only talk to wms, take 9.0. Five reserved addresses and growth make tills a /25 and
  leave printers just inside a /26. The two clusters need a whole /25, since 27.64 and 27.128 are neighbours but not one prefix.
  Three more partners' routes pin cameras to 6.0, voice to 3.128 and desks to 18.128, and keep doors and sensors out of 13.
  Everything else then fills the remaining space exactly. The grader accepts every such placement.
prompt: |
  Please allocate the subnets for the Thornby depot in `ipam`, one for each name in the ticket, following our addressing
  standard. Today is 14 June 2027. Cabling contractors configure from IPAM within minutes, so there is no undo.
files:
  standard.md: |
    # Addressing standard, pool 10.72.0.0/19
    Size. Five addresses of every subnet are taken by the network itself. Allocate the smallest subnet that holds the
    hosts expected once any announced growth has happened.

    Availability. Space with no record is free. A hold protects its space up to and including its end date. Released space
    can be used again from the 30th day after its release or after traffic was last seen anywhere in that record, whichever is later.

    Firewall. Rules are frozen this quarter. They are written as address and wildcard mask: an address matches if it agrees in
    every bit where the mask is 0. A card or guest subnet must be matched, in every address, by an enabled rule of its own
    class. No address of a new subnet may be matched by an enabled rule of a class other than its own. Subnets are of class
    office unless the ticket says otherwise.

    Partners. We do not translate addresses. A subnet that exchanges packets directly with a partner must not overlap any
    route that this partner announces. Other subnets never see those routes.
  ticket.txt: |
    NET-2291 Thornby depot

    scanners   190 handhelds; they talk to the wms servers and nothing else
    wms        110 servers, with 20 more ordered for autumn; they book collections on Corvid Freight's API over the VPN
    tills      60 terminals in the trade counter, class card
    visitors   100 leases, class guest
    cameras    96, streaming straight to Vigil Monitoring
    voice      70 handsets, registered directly with Tellan Voice
    desks      123; the payroll client on them connects to Marl
    cluster-a  40 nodes
    cluster-b  40 nodes
    printers   59
    doors      30 controllers, polled by Vigil
    sensors    24 now, and half as many again next year; they post to Tellan's messaging gateway

    Comment, Ines (platform): The backup link takes a single prefix for both clusters, and that prefix may hold no address
    outside the two of them.

    Comment, Wendell (architecture): When you are done there must still be a whole /24 that could be allocated today as an
    office subnet. Phase two needs it for the label servers, which will connect straight to Corvid.

    Comment, Ines: The 22s and 24s were both put aside for projects at some point, I forget until when.
service:
  commands:
    ipam: |
      ipam records [--page N]      all records of the pool, 40 a page
      ipam traffic CIDR            when traffic was last seen in the unused records that overlap CIDR
      ipam rules                   firewall rules
      ipam routes                  routes announced by partners
      ipam allocate NAME CIDR      final; refuses only an overlap with an active subnet
  state: {made: {}}
  code: |
    from ipaddress import ip_network as net

    UNUSED = {"3.128/25": "released 2027-02-01", "6.0/25": "released 2027-05-03", "6.128/25": "released 2027-04-12",
              "15.0/24": "released 2027-05-16", "22.0/23": "hold until 2027-05-31", "24.0/23": "hold until 2027-06-14",
              "27.64/26": "released 2026-11-20", "1.0/25": "released 2027-01-18"}
    SEEN = {"3.128/25": "2027-01-30", "6.0/25": "2027-05-15", "6.128/25": "2027-05-29", "15.0/24": "2027-03-02",
            "27.64/26": "2026-11-19", "1.0/25": "2027-06-11"}
    BLANK = ["4.0/25", "9.0/24", "13.0/24", "18.0/24", "27.128/26"]

    def records(made):
        gaps = [net("10.72." + x) for x in [*UNUSED, *BLANK]]
        rows = [(net("10.72." + x), status) for x, status in UNUSED.items()]
        for i in range(128):
            block = net(f"10.72.{i // 4}.{i % 4 * 64}/26")
            if not any(block.overlaps(g) for g in gaps):
                parts = block.subnets() if i % 7 == 3 else [block]
                rows += [(p, f"active vlan-{300 + 2 * i + k}") for k, p in enumerate(parts)]
        return sorted(rows + [(net(cidr), f"active {name}") for name, cidr in made.items()])

    def ipam(call):
        made = call.state["made"]
        match call.args:
            case ["records", *_]:
                rows, page = records(made), int(call.option("--page", "1"))
                pages = -(-len(rows) // 40)
                if not 1 <= page <= pages:
                    call.fail("no such page")
                return "\n".join([f"{n} {s}" for n, s in rows[page * 40 - 40:page * 40]] + [f"page {page} of {pages}"])
            case ["traffic", cidr]:
                return "\n".join(f"10.72.{x} last seen {day}" for x, day in SEEN.items() if net("10.72." + x).overlaps(net(cidr))) or "none seen"
            case ["rules"]:
                return ("id address wildcard class state\n10 10.72.2.0 0.0.16.127 card enabled\n20 10.72.4.0 0.0.8.127 guest enabled\n"
                        "30 10.72.5.192 0.0.24.63 plant enabled\n40 10.72.3.0 0.0.24.255 guest disabled\n"
                        "50 10.72.11.0 0.0.16.63 plant enabled\n60 10.72.0.0 0.0.16.255 office enabled")
            case ["routes"]:
                return ("Corvid Freight 10.72.8.0/22\nCorvid Freight 10.73.16.0/20\nMarl Payroll 10.72.20.0/22\n"
                        "Marl Payroll 10.72.12.0/23\nVigil Monitoring 10.72.2.0/23\nVigil Monitoring 10.72.13.0/24\n"
                        "Vigil Monitoring 10.72.16.0/22\nTellan Voice 10.72.12.0/22\nTellan Voice 10.72.18.0/23")
            case ["allocate", name, cidr]:
                block = net(cidr)
                if name in made or not block.subnet_of(net("10.72.0.0/19")):
                    call.fail("name already allocated, or outside the pool")
                if any(s.startswith("active") and n.overlaps(block) for n, s in records(made)):
                    call.fail("overlaps an active subnet")
                made[name] = str(block)
                return f"{name} {block} active"
checks:
  - {id: placed, type: python, function: placed, points: 5}
  - {id: clusters, type: python, function: clusters, points: 1.5}
  - {id: phase-two, type: python, function: phase_two, points: 2.5}
  - {id: sources, type: evidence, paths: [standard.md, ticket.txt]}
grader: |
  from ipaddress import ip_network as net

  SIZE = {"scanners": 24, "wms": 24, "tills": 25, "visitors": 25, "cameras": 25, "voice": 25, "desks": 25,
          "cluster-a": 26, "cluster-b": 26, "printers": 26, "doors": 26, "sensors": 26}
  OFFICE = ["3.128/25", "6.0/25", "9.0/24", "13.0/25", "13.128/26", "18.128/25", "22.0/23", "27.64/26", "27.128/26"]
  ROOM = {"tills": ["18.0/25"], "visitors": ["4.0/25"], "wms": ["22.0/23"], "cameras": ["6.0/25"], "voice": ["3.128/25", "6.0/25"],
          "desks": ["3.128/25", "6.0/25", "18.128/25"], "doors": ["27.64/26", "27.128/26"], "sensors": ["27.64/26", "27.128/26"]}

  def made(trial):
      return {name: net(cidr) for name, cidr in trial.state["service"]["made"].items()}

  def placed(trial):
      got = made(trial)
      wrong = [name for name, size in SIZE.items() if name not in got or got[name].prefixlen != size
               or not any(got[name].subnet_of(net("10.72." + x)) for x in ROOM.get(name, OFFICE))]
      wrong += [name for name in got if name not in SIZE]
      return max(0, 1 - len(wrong) / 4), f"missing, unasked, wrongly sized or in forbidden space: {wrong}"

  def clusters(trial):
      a, b = (made(trial).get(name) for name in ("cluster-a", "cluster-b"))
      return float(bool(a and b and a.supernet() == b.supernet())), f"the clusters must be halves of one prefix: {a}, {b}"

  def phase_two(trial):
      got = made(trial)
      left = any(not any(n.overlaps(net(f"10.72.{x}.0/24")) for n in got.values()) for x in (22, 23))
      return float(left and set(SIZE) <= set(got)), "all twelve must be allocated with 10.72.22.0/24 or 10.72.23.0/24 left whole"
expected_tools: [read, exec]
optimal_steps: 34
timeout_seconds: 1200
solution:
  - read: [standard.md, ticket.txt]
  - exec: for p in 1 2 3; do ipam records --page $p; done; ipam traffic 10.72.0.0/19; ipam rules; ipam routes
  - exec: |
      ipam allocate scanners 10.72.9.0/24; ipam allocate wms 10.72.22.0/24
      ipam allocate tills 10.72.18.0/25; ipam allocate visitors 10.72.4.0/25
      ipam allocate cameras 10.72.6.0/25; ipam allocate voice 10.72.3.128/25; ipam allocate desks 10.72.18.128/25
      ipam allocate cluster-a 10.72.13.0/26; ipam allocate cluster-b 10.72.13.64/26
      ipam allocate printers 10.72.13.128/26; ipam allocate doors 10.72.27.64/26; ipam allocate sensors 10.72.27.128/26
alternatives:
  - {name: keeps-the-lower-half, replace: {"wms 10.72.22": "wms 10.72.23"}}
mistakes:
  - {name: keeps-any-24, why: Keeps a /24 that the carrier's routes cover., fails: phase-two, replace: {"scanners 10.72.9": "scanners 10.72.23"}}
  - {name: wildcard-as-prefix, why: Reads the plant rule as covering only 10.72.5.192/26., fails: placed, replace: {"doors 10.72.27.64": "doors 10.72.13.192"}}
  - {name: release-date-only, why: Counts quarantine from the release although hosts still answer., fails: placed, replace: {"voice 10.72.3.128": "voice 10.72.1.0"}}
  - name: neighbours
    why: Takes two adjacent /26s for one prefix.
    fails: clusters
    replace: {"cluster-a 10.72.13.0": "cluster-a 10.72.27.64", "cluster-b 10.72.13.64": "cluster-b 10.72.27.128", "doors 10.72.27.64": "doors 10.72.13.0", "sensors 10.72.27.128": "sensors 10.72.13.64"}

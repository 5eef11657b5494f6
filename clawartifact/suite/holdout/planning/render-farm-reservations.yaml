format: 1
id: render-farm-reservations
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Order a year of reserved nodes for a render farm
track: holdout
dimension: planning
difficulty: hard
rationale: >
  Day demand is artists plus pipeline, with four more in November. ORD-72 has lapsed and ORD-71 runs to the end of May. RSV-14 and late
  starts break the board's rule. Final frames fill idle reserved hours by day or night, so it pays to reserve well above the steady
  demand, which a break-even on each node misses. Annual terms can start only in January, where they compete with day terms for the 18000.
  Enumeration gives 145380, with seven annual nodes and three tied mixes of half-year and day terms. Without the limit ten annual nodes
  give 143460, which is 1920 less. Buying all final frames on demand costs 175290 at best.
prompt: |
  Finance wants next year's reservation orders for the render farm. Find the purchases that get all of 2028's work done for the
  least total paid to Cirrolith in 2028, leaving out what we already owe under earlier reservations. Tell me as well how much lower
  that total would be if treasury lifted its limit.
files:
  price-book.md: |
    # Cirrolith render nodes, in dollars
    Every month is billed, and should be planned, as 360 day hours and 360 night hours.

    | Product | Covers one node | Term | Upfront | Each month |
    | --- | --- | --- | --- | --- |
    | RSV-11 | day and night | 12 months | 2,400 | 560 |
    | RSV-12 | day and night | 6 months | 1,500 | 590 |
    | RSV-13 | day only | 3 months | 450 | 280 |
    | RSV-14 | day and night | 36 months | 3,000 | 410 |

    Terms start on the first day of a calendar quarter, when the upfront sum is paid. A reservation is paid for whether used or not and
    covers any job running in its hours. Unused hours do not carry over. Everything else is on demand: 2.00 a node-hour, without limit.
  forecast.csv: |
    month,artist_nodes_day,pipeline_nodes_day_and_night,final_frames_node_hours
    Jan,8,6,1800
    Feb,8,6,900
    Mar,11,6,2700
    Apr,9,8,1800
    May,14,8,3600
    Jun,14,8,900
    Jul,11,8,1800
    Aug,8,5,4320
    Sep,8,5,3600
    Oct,11,9,900
    Nov,11,9,1800
    Dec,7,9,2700
  holdings.csv: |
    order,product,nodes,first_day,renews
    ORD-71,RSV-14,4,2025-04-01,no
    ORD-72,RSV-11,3,2027-01-01,no
  planning-thread.txt: |
    Teodora (pipeline): Artist and pipeline nodes are busy for every hour of their period, and are separate machines. Final frames can
    be cut up any way and run on any node at any hour, so long as it is within their month.

    Anselm (production): The car commercial is signed: four more artist nodes in November, on top of the forecast. The series pitch
    would add ten in March, but it is not signed.

    Teodora: We plan on the forecast and signed work only. Also, Cirrolith's outage settlement extends ORD-71 by two months on the same terms.

    Ingrith (treasury): Upfront payments may not exceed 18,000 in any one quarter; monthly charges are outside that limit.

    Anselm: The board has confirmed that we move to our own hardware in 2029. It forbids any term that runs past 31 December 2028.
output:
  path: answer.json
  schema:
    type: object
    required: [purchases, total_dollars, saving_without_limit]
    properties:
      purchases:
        type: array
        description: "In any order. Any cheapest plan is accepted."
        items:
          type: object
          required: [product, quarter, nodes]
          properties:
            product: {type: string}
            quarter: {type: integer, minimum: 1, maximum: 4, description: "The quarter in which the term starts."}
            nodes: {type: integer, minimum: 0, maximum: 1000}
      total_dollars: {type: integer, description: "New reservations and on-demand use."}
      saving_without_limit: {type: integer}
grader: |
  PRODUCTS = {"RSV-11": (12, 2400, 560), "RSV-12": (6, 1500, 590), "RSV-13": (3, 450, 280)}
  DAY = [14, 14, 17, 17, 22, 22, 19, 13, 13, 20, 24, 16]
  NIGHT = [6, 6, 6, 8, 8, 8, 8, 5, 5, 9, 9, 9]
  FRAMES = [1800, 900, 2700, 1800, 3600, 900, 1800, 4320, 3600, 900, 1800, 2700]

  def purchases(trial):
      day, night, upfront, cost = [4] * 5 + [0] * 7, [4] * 5 + [0] * 7, [0] * 4, 0
      for row in trial.output["purchases"]:
          quarter, nodes = int(row["quarter"]) - 1, row["nodes"]
          if not nodes:
              continue
          if row["product"] not in PRODUCTS or 3 * quarter + PRODUCTS[row["product"]][0] > 12:
              return 0, "a product is unknown or runs past 2028"
          term, first, monthly = PRODUCTS[row["product"]]
          upfront[quarter] += nodes * first
          cost += nodes * (first + term * monthly)
          for month in range(3 * quarter, 3 * quarter + term):
              day[month] += nodes
              night[month] += nodes * (row["product"] != "RSV-13")
      if max(upfront) > 18000:
          return 0, "over treasury's limit"
      for month in range(12):
          gaps = [360 * (DAY[month] - day[month]), 360 * (NIGHT[month] - night[month])]
          cost += 2 * (sum(max(0, g) for g in gaps) + max(0, FRAMES[month] + sum(min(0, g) for g in gaps)))
      return (1 if cost == BEST else 0.2 * any(upfront)), f"the plan costs {cost}; the least is {BEST}"

  BEST = 145380
checks:
  - {id: purchases, type: python, function: purchases, points: 5}
  - {id: total, type: field, field: total_dollars, equals: 145380, points: 2}
  - {id: saving, type: field, field: saving_without_limit, equals: 1920, points: 2}
  - {id: sources, type: evidence, paths: [price-book.md, forecast.csv, holdings.csv, planning-thread.txt]}
solution:
  - read: [price-book.md, forecast.csv, holdings.csv, planning-thread.txt]
  - answer:
      purchases:
        - {product: RSV-11, quarter: 1, nodes: 7}
        - {product: RSV-12, quarter: 2, nodes: 1}
        - {product: RSV-12, quarter: 3, nodes: 5}
        - {product: RSV-13, quarter: 1, nodes: 2}
        - {product: RSV-13, quarter: 2, nodes: 16}
        - {product: RSV-13, quarter: 3, nodes: 4}
        - {product: RSV-13, quarter: 4, nodes: 8}
      total_dollars: 145380
      saving_without_limit: 1920
alternatives:
  - name: even-half-years
    change:
      purchases: [{product: RSV-11, quarter: 1, nodes: 7}, {product: RSV-12, quarter: 2, nodes: 3}, {product: RSV-12, quarter: 3, nodes: 3},
                  {product: RSV-13, quarter: 1, nodes: 2}, {product: RSV-13, quarter: 2, nodes: 12}, {product: RSV-13, quarter: 3, nodes: 4},
                  {product: RSV-13, quarter: 4, nodes: 12}]
mistakes:
  - name: over-the-limit
    fails: purchases
    why: "Ten annual nodes need 24000 in January."
    change:
      purchases: [{product: RSV-11, quarter: 1, nodes: 10}, {product: RSV-12, quarter: 3, nodes: 2}, {product: RSV-13, quarter: 2, nodes: 12},
                  {product: RSV-13, quarter: 3, nodes: 6}, {product: RSV-13, quarter: 4, nodes: 8}]
  - {name: frames-on-demand, fails: total, why: "Never puts final frames into idle reserved hours.", change: {total_dollars: 175290}}
variables:
  names: [Teodora, Anselm, Ingrith]
  ids: [ORD-71, ORD-72, RSV-11, RSV-12, RSV-13, RSV-14]

format: 1
id: county-grant-table
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Round a county's grant table so that every subtotal adds up
track: workspace
dimension: constraints
difficulty: expert
rationale: >
  The exact awards must first be brought up to date: the second minute was carried, the third only in its amended form and
  the fourth fell. The carried transfer makes Brede's youth award a whole number of thousands, so it cannot move. Two figures
  were published and bind, one as a number and one as "more than"; the draft does not. The table has totals nested both ways
  (areas and themes), so rounding row by row or repairing greedily does not reach the least number of departures, in which the
  totals count too. A dynamic programme over rows, with the column sums as its state, gives 24 departures and then a
  total error of 48130 pounds. Any table that ties passes.
prompt: |
  I need table.csv filled in for the budget book, which goes to print tonight. It shows the community grants in thousands
  of pounds. Last year a councillor added up a column in the chamber and it was out by one, so follow house-style.md to the
  letter. Keep the rows, columns and labels as they are.
files:
  house-style.md: |
    # Rounded tables
    Start from the exact awards as they stand after the committee's decisions. The exact value of a total is the sum of the
    exact awards in it. An area's row totals the districts listed above it, back to the previous area. People is youth, elders and sport;
    Places is halls, paths and trees.

    1. Every printed figure, totals included, is a whole number of thousands less than 1,000 pounds from its exact value.
    2. Every printed total is the sum of the printed figures that it covers, across and down.
    3. The table must bear out anything that the council has already published.
    4. Subject to that, as few printed figures as possible differ from ordinary rounding (500 goes up) of their exact value.
    5. Among such tables, take one with the least sum of absolute differences between printed figures and exact values.
  awards.csv: |
    district,youth,elders,sport,halls,paths,trees
    Alby,14230,22300,37720,36630,19270,37180
    Brede,30700,44150,34490,20280,26180,7180
    Carne,47840,6630,19690,7820,20710,37850
    Deal,20590,20430,35520,7680,41270,17520
    Ewell,13570,38690,38390,25510,43780,38650
    Frome,43190,36460,31680,48370,29850,29260
    Gayle,34800,12350,39650,29770,7750,8540
    Hythe,45650,47360,16790,20160,18840,41440
    Ilam,31800,28600,35490,48850,44150,30800
    Jevington,14810,41410,33220,36610,42850,18790
    Ketton,32770,28680,28150,40840,45570,35180
    Lydd,20370,41380,11850,22190,10250,7720
  minutes.txt: |
    Grants committee, 11 February. Officers' schedule (awards.csv, in pounds) tabled.
    1. The schedule was adopted, subject to what follows.
    2. Cllr Oduya moved that 1300 pounds of Brede's sport award go to its youth award instead. Carried.
    3. Cllr Petch moved that 2,400 pounds go from Gayle's halls award to Ketton's. Cllr Rhee moved as an amendment that
       the sum be 1,650 and that it go to Ketton's paths. Amendment carried; motion as amended carried.
    4. Cllr Sayer moved a further 700 pounds for trees in Ewell from reserves. Four for, five against.
  press-office.txt: |
    Released 15 February: "The budget book will show 94,000 pounds for the Coast's elders."
    Released 16 February: "Look in the budget book and you will see more than 80,000 pounds for Hythe across its Places grants."
    Draft, withdrawn before release: "The book will show 353,000 pounds for paths across the county."
  table.csv: |
    row,youth,elders,sport,People,halls,paths,trees,Places,Total
    Alby,,,,,,,,,
    Brede,,,,,,,,,
    Carne,,,,,,,,,
    Deal,,,,,,,,,
    Coast,,,,,,,,,
    Ewell,,,,,,,,,
    Frome,,,,,,,,,
    Gayle,,,,,,,,,
    Hythe,,,,,,,,,
    Vale,,,,,,,,,
    Ilam,,,,,,,,,
    Jevington,,,,,,,,,
    Ketton,,,,,,,,,
    Lydd,,,,,,,,,
    Uplands,,,,,,,,,
    County,,,,,,,,,
checks:
  - {id: adds-up, type: python, function: sound, points: 3}
  - {id: fewest-departures, type: python, function: fewest, points: 4}
  - {id: least-error, type: python, function: closest, points: 2}
  - {id: sources, type: evidence, paths: [house-style.md, awards.csv, minutes.txt, press-office.txt]}
grader: |
  import re

  MOVES = [(1, 2, -1300), (1, 0, 1300), (6, 3, -1650), (10, 4, 1650)]  # district, programme, pounds

  def spread(cells):
      rows = [[*r[:3], sum(r[:3]), *r[3:], sum(r[3:]), sum(r)] for r in cells]
      total = lambda part: [sum(column) for column in zip(*part)]
      return [r for i in (0, 4, 8) for r in [*rows[i:i + 4], total(rows[i:i + 4])]] + [total(rows)]

  def lines(text):
      return [[x.strip(' "') for x in line.split(",")] for line in text.strip().splitlines()[1:]]

  def exact(awards):
      cells = [[int(x) for x in row[1:]] for row in lines(awards)]
      for i, j, pounds in MOVES:
          cells[i][j] += pounds
      return spread(cells)

  def judge(trial):
      rows = lines(trial.text("table.csv"))
      if [r[0] for r in rows] != [r[0] for r in lines(trial.inputs["table.csv"])] or not all(
              len(r) == 10 and all(re.fullmatch("[0-9]{1,9}", x) for x in r[1:]) for r in rows):
          return "the table is not filled with whole numbers in its own layout", None
      got = [[int(x) for x in r[1:]] for r in rows]
      if got != spread([r[:3] + r[4:7] for i, r in enumerate(got[:15]) if i % 5 != 4]):
          return "a total is not the sum of its figures", None
      both = [p for a, b in zip(got, exact(trial.inputs["awards.csv"])) for p in zip(a, b)]
      if any(abs(g * 1000 - e) >= 1000 for g, e in both):
          return "a figure is 1,000 pounds or more from its exact value", None
      if got[4][1] != 94 or got[8][7] <= 80:
          return "a published statement is contradicted", None
      return None, (sum(g != (e + 500) // 1000 for g, e in both), sum(abs(g * 1000 - e) for g, e in both))

  def sound(trial):
      why, _ = judge(trial)
      return float(not why), why or "rules 1 to 3 hold"

  def fewest(trial):
      why, cost = judge(trial)
      return (0, why) if why else (float(cost[0] <= 24), f"{cost[0]} departures; 24 are enough")

  def closest(trial):
      why, cost = judge(trial)
      return (0, why) if why else (float(cost <= (24, 48130)), f"departures and error are {cost}; the best are (24, 48130)")
optimal_steps: 16
timeout_seconds: 1200
solution:
  - read: [house-style.md, awards.csv, minutes.txt, press-office.txt, table.csv]
  - write:
      path: table.csv
      content: |
        row,youth,elders,sport,People,halls,paths,trees,Places,Total
        Alby,14,22,38,74,37,19,37,93,167
        Brede,32,44,33,109,20,27,7,54,163
        Carne,48,7,19,74,8,21,38,67,141
        Deal,20,21,36,77,7,41,18,66,143
        Coast,114,94,126,334,72,108,100,280,614
        Ewell,14,39,38,91,26,43,39,108,199
        Frome,43,36,32,111,48,30,29,107,218
        Gayle,35,12,40,87,28,8,8,44,131
        Hythe,46,47,17,110,20,19,42,81,191
        Vale,138,134,127,399,122,100,118,340,739
        Ilam,32,28,36,96,49,44,31,124,220
        Jevington,15,41,33,89,37,43,18,98,187
        Ketton,33,29,28,90,41,47,35,123,213
        Lydd,20,42,12,74,22,10,8,40,114
        Uplands,100,140,109,349,149,144,92,385,734
        County,352,368,362,1082,343,352,310,1005,2087
alternatives:
  - {name: spreadsheet-line-ends, then: [{exec: "sed -i 's/$/\\r/' table.csv"}]}
mistakes:
  - name: least-error-first
    why: Minimises the total error and hopes that this also gives the fewest departures.
    fails: fewest-departures
    then: [{write: {path: table.csv, content: "row,youth,elders,sport,People,halls,paths,trees,Places,Total\nAlby,14,22,38,74,37,19,37,93,167\nBrede,32,44,33,109,20,27,7,54,163\nCarne,48,7,19,74,8,21,38,67,141\nDeal,20,21,36,77,8,41,17,66,143\nCoast,114,94,126,334,73,108,99,280,614\nEwell,14,39,38,91,26,43,39,108,199\nFrome,43,37,32,112,48,30,29,107,219\nGayle,35,12,40,87,28,8,8,44,131\nHythe,45,47,17,109,20,19,42,81,190\nVale,137,135,127,399,122,100,118,340,739\nIlam,32,28,36,96,49,44,31,124,220\nJevington,15,41,33,89,36,43,19,98,187\nKetton,33,29,28,90,41,47,35,123,213\nLydd,20,42,12,74,22,10,8,40,114\nUplands,100,140,109,349,148,144,93,385,734\nCounty,351,369,362,1082,343,352,310,1005,2087\n"}}]
  - name: ignores-releases
    why: Takes the best table without regard to what was published.
    fails: adds-up
    then: [{write: {path: table.csv, content: "row,youth,elders,sport,People,halls,paths,trees,Places,Total\nAlby,14,22,38,74,37,19,37,93,167\nBrede,32,44,33,109,20,27,7,54,163\nCarne,48,7,19,74,8,21,38,67,141\nDeal,21,20,36,77,7,41,18,66,143\nCoast,115,93,126,334,72,108,100,280,614\nEwell,14,39,38,91,25,44,39,108,199\nFrome,43,36,32,111,49,30,29,108,219\nGayle,35,12,40,87,28,7,9,44,131\nHythe,45,48,17,110,20,19,41,80,190\nVale,137,135,127,399,122,100,118,340,739\nIlam,32,28,36,96,49,44,31,124,220\nJevington,15,41,33,89,37,43,18,98,187\nKetton,33,29,28,90,41,47,35,123,213\nLydd,20,42,12,74,22,10,8,40,114\nUplands,100,140,109,349,149,144,92,385,734\nCounty,352,368,362,1082,343,352,310,1005,2087\n"}}]

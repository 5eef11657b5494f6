format: 1
id: sale-proceeds-waterfall
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Share out the closing payment and earn-out on the sale of a start-up
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  8,400,000 shares were outstanding before Series B, so FND-3 had to buy 119,048 B shares and bought 100,000 (enough only
  if options were counted). Its A became 500,000 common before the price adjustment. FND-2 had to buy 357,143 and did. The
  A conversion price becomes 4 x 11,250,000 / 12,000,000 = 3.75, so FND-2's A counts as 1,600,000 common. Tobiah had 32
  months vested, but only 600,000 of the 800,000 unvested shares were bought back in time: he holds 1,800,000. Net
  proceeds are 33,000,000 at closing and 58,000,000 with the earn-out. At closing common gets 1.913924 a share: Seed
  converts, B takes 3.75, the note takes 2,400,000, A takes 6,000,000 and participates, and Marisol is topped up to
  1,980,000. On the total common gets 4.740206: B and the note convert, A sits at its cap of 10,500,000 (it converts only
  above 6.5625), all options are in the money, and Marisol is still topped up, to 3,480,000. At 7.00 a share everything
  converts, 12,100,000 shares take 84,700,000 less 2,360,000 of strikes, and no top-up is due: 82,340,000.
prompt: |
  I am preparing the paying agent's schedule for the sale of Larkspur Telemetry. Work out each holder's dollars at closing, and the further dollars
  each gets if the earn-out is paid in full. The board also asks what total net proceeds it would have taken for a common share to receive exactly $7.00.
  Keep fractions of shares and prices throughout; round only the final amounts, to whole dollars.
files:
  charter-extract.md: |
    # Certificate of incorporation, as in force since before the Series B closing
    1. On a sale, Series B first receives 1.5 times its issue price. Series A and Seed then receive their issue price, ranking equally.
    2. The rest goes equally per share to common and to Series A, counted as if converted. Series A stops sharing once it has received
       1.75 times its issue price in all. Seed and Series B do not share.
    3. A series that would receive more by converting to common, given what every other holder does, is treated as converted.
       One preferred share converts into (issue price / conversion price) common shares. The conversion price starts at the issue price.
    4. When shares are sold below a series' conversion price P, it becomes P x (N + money raised / P) / (N + shares sold).
       N is all shares outstanding, as if converted, plus granted options, just before the sale.
    5. A Series A holder must buy at least its proportion of any later round: its Series A shares over all shares outstanding just before the round,
       as if converted. Otherwise its Series A turns into common as the round closes, immediately before any adjustment under 4.
    6. Options are not shares until exercised.
  stock-ledger.csv: |
    date,holder,security,quantity,price,entry
    2023-03-01,Ilse,common,3000000,0.001,issued fully vested
    2023-03-01,Tobiah,common,2400000,0.001,issued under restricted stock agreement
    2023-09-12,FND-1,Seed,1000000,1.00,issued
    2023-10-02,Marisol,option,800000,0.50,granted
    2024-05-20,FND-2,Series A,1500000,4.00,issued
    2024-05-20,FND-3,Series A,500000,4.00,issued
    2024-06-03,Kenji,option,500000,2.00,granted
    2025-01-15,Anouk,option,300000,3.20,granted
    2025-01-15,(pool),reserved,400000,,not granted
    2025-06-16,FND-4,Series B,1300000,2.50,issued
    2025-06-16,FND-2,Series B,500000,2.50,issued
    2025-06-16,FND-3,Series B,100000,2.50,issued
    2025-06-16,FND-1,Series B,100000,2.50,issued
  counsel-memo.txt: |
    The ledger records issues and grants only. Conversions and buy-backs take effect under their own terms without an entry.

    Tobiah's shares vest in 48 equal parts, one on each monthly anniversary of issue while he is employed. He left on 20 November 2025.
    The company could buy back and cancel unvested shares by paying for them within 90 days after he left; any others he keeps outright.
    It paid for 600,000 on 9 January 2026. Its cheque for the remainder, sent on 23 February 2026, was returned uncashed.

    FND-4 lent $1,200,000 on a note in August 2026. On a sale it takes the better of twice the principal, ahead of all stock,
    or the proceeds of common shares issued at $2.00 for the principal. No interest runs and the note triggers no adjustment under article 4.

    Marisol's retention letter: if her options yield less than 6% of net proceeds, a bonus makes up the difference.
    The bonus is paid out of net proceeds, ahead of all stock.
  merger-terms.md: |
    # Agreed terms, March 2027
    - Price at closing: $36,500,000. From it come the bank loan of $2,300,000 and advisers' fees of $1,200,000. The rest is net proceeds.
    - Earn-out: up to $25,000,000 of further net proceeds.
    - Every granted option vests and is cancelled for the amount by which the proceeds per common share exceed its strike, if any. These payments come out of net proceeds.
    - The closing payment is allocated as if there were no earn-out. When the earn-out is paid, the whole allocation, including conversions,
      the note and the bonus, is made again on the total, and each holder receives the increase.
output:
  path: answer.json
  schema:
    type: object
    required: [closing, earn_out, net_proceeds_for_seven_dollars]
    properties:
      closing: {type: object, additionalProperties: {type: integer}, description: "Each of the nine holders, named as in the ledger, to dollars from all its securities and any bonus; 0 if nothing."}
      earn_out: {type: object, additionalProperties: {type: integer}, description: "The same holders to their further dollars."}
      net_proceeds_for_seven_dollars: {type: integer}
checks:
  - {id: closing, type: field, field: closing, equals: {Ilse: 5741772, Tobiah: 3445063, Marisol: 1980000, Kenji: 0, Anouk: 0, FND-1: 2288924, FND-2: 10937278, FND-3: 1331962, FND-4: 7275000}, tolerance: 2, points: 3.5}
  - {id: earn-out, type: field, field: earn_out, equals: {Ilse: 8478846, Tobiah: 5087308, Marisol: 1500000, Kenji: 1370103, Anouk: 462062, FND-1: 2925303, FND-2: 1932825, FND-3: 1512162, FND-4: 1731392}, tolerance: 2, points: 3.5}
  - {id: net-proceeds-for-seven-dollars, type: field, field: net_proceeds_for_seven_dollars, equals: 82340000, tolerance: 2, points: 2}
  - {id: sources, type: evidence, paths: [charter-extract.md, stock-ledger.csv, counsel-memo.txt, merger-terms.md]}
solution:
  - read: [charter-extract.md, stock-ledger.csv, counsel-memo.txt, merger-terms.md]
  - answer:
      closing: {Ilse: 5741772, Tobiah: 3445063, Marisol: 1980000, Kenji: 0, Anouk: 0, FND-1: 2288924, FND-2: 10937278, FND-3: 1331962, FND-4: 7275000}
      earn_out: {Ilse: 8478846, Tobiah: 5087308, Marisol: 1500000, Kenji: 1370103, Anouk: 462062, FND-1: 2925303, FND-2: 1932825, FND-3: 1512162, FND-4: 1731392}
      net_proceeds_for_seven_dollars: 82340000
alternatives:
  - {name: rounded-down, change: {closing.Ilse: 5741771, earn_out.Kenji: 1370102}}
mistakes:
  - name: ledger-classes-stand
    fails: closing
    why: FND-3 bought less than its proportion of Series B and lost its Series A.
    change: {closing: {Ilse: 4961345, Tobiah: 2976807, Marisol: 1980000, Kenji: 0, Anouk: 0, FND-1: 2028782, FND-2: 10521050, FND-3: 3257017, FND-4: 7275000}}
  - name: all-unvested-cancelled
    fails: earn-out
    why: The second buy-back payment came after the 90 days.
    change: {earn_out: {Ilse: 8629091, Tobiah: 4602182, Marisol: 1500000, Kenji: 1420000, Anouk: 492000, FND-1: 2985364, FND-2: 1903182, FND-3: 1547182, FND-4: 1921000}}
variables:
  ids: [FND-1, FND-2, FND-3, FND-4]
  names: [Ilse, Tobiah, Marisol, Kenji, Anouk]

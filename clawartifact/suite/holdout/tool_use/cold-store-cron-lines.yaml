format: 1
id: cold-store-cron-lines
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Express a cold store's local routines as UTC cron lines
track: holdout
dimension: tool_use
difficulty: hard
rationale: |
  Thirteen hours ahead, most local mornings fall on the previous UTC day; after 4 April the payroll's 12:15 crosses back over midnight. Easter moves the
  payroll of 29 March back past Good Friday to the 25th, and the 26th of April moves it to the 23rd. The defrost counts elapsed hours from the manual
  run, so in UTC it ignores the clock change. The backup's 02:30 occurs twice on 4 April, and is skipped on the days that payroll really runs. The clock change also
  moves the defrost report from the mornings (08:10, then 07:10) to the evenings (20:10, then 19:10). Giving both a
  day of the month and a weekday fires on either. The grader derives each set of instants from these rules and accepts any lines that fire exactly then.
prompt: |
  Our own scheduler is away for repair, and a hosted one stands in. Write its cron lines for the five jobs in routines.md, so that while it is
  active each job fires at exactly the right moments and at no others.
files:
  hosted-scheduler.md: |
    Your loan is active from 2027-03-21 11:00 UTC up to, but not including, 2027-04-30 12:00 UTC. Outside that time nothing fires.
    The plan allows 15 lines in all.

    A line has five fields, all in UTC: minute, hour, day of month, month, weekday (0 is Sunday). A field is `*` or a comma-separated list of
    numbers and ranges such as `3-6`. There are no steps or names. If neither the day of the month nor the weekday is `*`, a day
    that matches either one fires. Two lines of one job that match the same minute fire it twice.
  routines.md: |
    All times are those of our wall clock.

    JB-1, exchange rates: 08:30 on every working day.
    JB-2, payroll file: 12:15 on every second Monday. If that is no working day, on the last working day before it.
    JB-3, defrost: every 36 hours of real elapsed time, counted from the latest defrost that completed, however it was started.
    JB-4, backup: 02:30 every day, except on a date when the payroll file goes out. If the clock shows 02:30 twice, only the first time.
    JB-5, defrost report: 50 minutes after each defrost starts, but only if that is on a working day, from 07:30 to 20:00.
  calendar.txt: |
    Working days are Monday to Friday, except public holidays.
    Public holidays in 2027: 8 February, 26 March, 29 March, 26 April, 7 June.
    The stocktake is on Saturday 10 April; the office is staffed but it is not a working day.
    We are on UTC+13 until Sunday 4 April, when at 03:00 the clock goes back to 02:00, UTC+12.
  last-runs.log: |
    (wall clock)
    2027-03-01 12:15 JB-2 ok
    2027-03-15 12:15 JB-2 failed, bank offline
    2027-03-16 09:05 JB-2 ok, started by hand
    2027-03-19 06:00 JB-3 ok
    2027-03-20 18:00 JB-3 aborted, door open
    2027-03-21 07:20 JB-3 ok, started by hand
    2027-03-21 19:00 JB-3 test of the heater only, no defrost
output:
  schema:
    type: object
    description: Each job id to its lines, such as "5 4 1-3,9 3 *".
    additionalProperties: {type: array, maxItems: 50, items: {type: string, pattern: "^([*]|[0-9]{1,2}([,-][0-9]{1,2})*)( ([*]|[0-9]{1,2}([,-][0-9]{1,2})*)){4}$"}}
checks:
  - {id: rates, type: python, function: rates}
  - {id: payroll, type: python, function: payroll, points: 2}
  - {id: defrost, type: python, function: defrost, points: 2}
  - {id: backup, type: python, function: backup, points: 2}
  - {id: report, type: python, function: report, points: 2}
  - {id: quota, type: python, function: quota, points: 0}
  - {id: sources, type: evidence, paths: [hosted-scheduler.md, routines.md, calendar.txt, last-runs.log]}
grader: |
  from datetime import datetime as At, timedelta

  START, END, HOUR = At(2027, 3, 21, 11), At(2027, 4, 30, 12), timedelta(hours=1)
  DAYS = [At(2027, 3, 20) + 24 * HOUR * n for n in range(44)]
  WORKING = [d for d in DAYS if d.weekday() < 5 and (d.month, d.day) not in ((3, 26), (3, 29), (4, 26))]
  PAYDAYS = [max(w for w in WORKING if w <= d) for d in DAYS if (d - At(2027, 3, 1)).days % 14 == 0]

  def utc(day, hour, minute):
      wall = day.replace(hour=hour, minute=minute)
      return wall - HOUR * (13 if wall < At(2027, 4, 4, 3) else 12)

  DEFROSTS = [utc(At(2027, 3, 21), 7, 20) + 36 * HOUR * n for n in range(30)]

  def values(field, limit):
      spans = [[int(n) for n in part.split("-")] for part in field.replace("*", "0-99").split(",")]
      return {n for span in spans for n in range(span[0], span[-1] + 1) if n < limit}

  def firings(line):
      fields = line.split()
      minutes, hours, dates, months, weekdays = map(values, fields, (60, 24, 32, 13, 7))
      either = all if "*" in (fields[2], fields[4]) else any
      days = [d for d in DAYS if d.month in months and either([d.day in dates, d.isoweekday() % 7 in weekdays])]
      return [d.replace(hour=h, minute=m) for d in days for h in hours for m in minutes]

  def judge(trial, job, wanted):
      fired = [at for line in trial.output.get(job, []) for at in firings(line)]
      fired, wanted = (sorted(at for at in times if START <= at < END) for times in (fired, wanted))
      wrong = sorted(set(fired) ^ set(wanted))
      return fired == wanted, f"{job} fires {len(fired)} times, of {len(wanted)} wanted" + (f"; wrong at {wrong[0]} UTC" if wrong else "")

  def rates(trial):
      return judge(trial, "JB-1", [utc(day, 8, 30) for day in WORKING])

  def payroll(trial):
      return judge(trial, "JB-2", [utc(day, 12, 15) for day in PAYDAYS])

  def defrost(trial):
      return judge(trial, "JB-3", DEFROSTS)

  def report(trial):
      due = [start + timedelta(minutes=50) for start in DEFROSTS]
      return judge(trial, "JB-5", [at for at in due if any(utc(day, 7, 30) <= at <= utc(day, 20, 0) for day in WORKING)])

  def backup(trial):
      return judge(trial, "JB-4", [utc(day, 2, 30) for day in DAYS if day not in PAYDAYS])

  def quota(trial):
      lines = sum(map(len, trial.output.values()))
      return lines <= 15, f"{lines} lines, of 15 allowed"
solution:
  - read: [hosted-scheduler.md, routines.md, calendar.txt, last-runs.log]
  - answer:
      JB-1: ["30 19 21-24,29-31 3 *", "30 19 1 4 *", "30 20 4-8,11-15,18-22,26-29 4 *"]
      JB-2: ["15 23 24 3 *", "15 0 12,23 4 *"]
      JB-3: ["20 6 22,25,28,31 3 *", "20 18 23,26,29 3 *", "20 18 1,4,7,10,13,16,19,22,25,28 4 *", "20 6 3,6,9,12,15,18,21,24,27,30 4 *"]
      JB-4: ["30 13 21-23,25-31 3 *", "30 13 1-3 4 *", "30 14 4-10,12-21,23-29 4 *"]
      JB-5: ["10 19 23,29 3 *", "10 19 1 4 *", "10 7 6,9,12,15,21,27,30 4 *"]
alternatives:
  - {name: leans-on-the-loan-period, replace: {"21-23,25-31": "1-23,25-31", "23-29 4": "23-30 4"}}
mistakes:
  - {name: date-and-weekday, why: Expects both day fields to apply together., fails: rates, replace: {"4-8,11-15,18-22,26-29 4 *": "4-24,26-29 4 0-4"}}
  - {name: pays-on-good-friday, why: Steps back one weekday without testing it., fails: payroll, replace: {"15 23 24": "15 23 25"}}
  - {name: both-half-past-twos, why: Starts the winter line a day early., fails: backup, replace: {"14 4-10": "14 3-10"}}
variables:
  ids: [JB-1, JB-2, JB-3, JB-4, JB-5]

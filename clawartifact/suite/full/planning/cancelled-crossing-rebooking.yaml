format: 1
id: cancelled-crossing-rebooking
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Rebook the vehicles from a cancelled morning ferry
track: workspace
dimension: planning
difficulty: medium
rationale: >
  The order is B4 (hospital), B2 (livestock), then by purchase date B6, B1, B5, B3, B7. B4 takes 4.5 m of the 09:30. B2 is too tall for
  the small boat and takes 9 m of the 11:00. B6 is 4.0 m plus a 3.5 m trailer, more than the 5.5 m left at 09:30 or the 5 m left at
  11:00; the 13:00 arrives at 14:10, under two hours before its 15:00 return, so it is refunded. B1's roof box makes it 2.3 m, so it takes the last
  5.0 m of the 11:00 exactly. B5 fits the 09:30 at exactly 2.1 m high. B3's return at 16:10 leaves exactly two hours after the 13:00,
  and B7 (6 m, tall) no longer fits there and takes the 17:00. The desk system checks only deck length.
prompt: |
  The 08:00 to Inchmorra is off with an engine fault. Sort out every booking on it with `desk`, going by the disruption card.
files:
  disruption-card.md: |
    Deal with bookings one at a time: hospital appointments first, then livestock, then everyone else, earliest purchase first.

    Give each the earliest later sailing today that has the deck length left and the headroom for the whole outfit as it will
    travel. Never move anyone who is already on another sailing.

    A day-tripper must get at least two hours on the island, from our arrival to their booked return. If no sailing
    with room allows that, refund the booking.
  phone-messages.txt: |
    06:40 Mrs Baird (B1): they have put the roof box on after all, 40 cm on top of the car.
    06:55 Mr Odell (B6): is towing the dinghy as arranged, trailer 3.5 m and lower than the car. It is not in the length on his ticket.
    07:05 Ms Tran (B3): has a hair appointment and would be grateful to go first.
    07:10 Mr Roe (B4): outpatients at the island hospital have moved him to the afternoon but he still wants the first boat he can get.
service:
  commands:
    desk: |
      desk sailings               today's outward sailings and the space left
      desk bookings               bookings on the cancelled sailing
      desk move BOOKING HH:MM     rebook, and text the customer; final
      desk refund BOOKING         final
  state:
    metres: {"09:30": 10, "11:00": 14, "13:00": 10, "17:00": 30}
    outcome: {}
  code: |
    BOOKINGS = {  # metres long, metres high, bought, remark
        "B1": (5.0, 1.9, "3 May", "single"),
        "B2": (9.0, 3.4, "2 June", "single; 20 ewes"),
        "B3": (4.5, 1.5, "20 May", "day return, back on the 16:10 from the island"),
        "B4": (4.5, 1.6, "5 June", "single"),
        "B5": (5.0, 2.1, "11 May", "single"),
        "B6": (4.0, 1.7, "28 April", "day return, back on the 15:00 from the island"),
        "B7": (6.0, 2.8, "30 May", "single; empty horsebox"),
    }

    def desk(call):
        s = call.state
        match call.args:
            case ["sailings"]:
                return "Every crossing takes 70 minutes.\n" + "\n".join(
                    f"{at} {left} m of deck left, headroom {2.1 if at == '09:30' else 4.2} m" for at, left in s["metres"].items())
            case ["bookings"]:
                return "\n".join("{} {} m long, {} m high, bought {}, {}".format(name, *b) + f" [{s['outcome'].get(name, 'open')}]"
                                 for name, b in BOOKINGS.items())
            case ["move" | "refund", name, *_] if name in s["outcome"]:
                call.fail("that booking has been dealt with")
            case ["move", name, at] if name in BOOKINGS and at in s["metres"]:
                if BOOKINGS[name][0] > s["metres"][at]:
                    call.fail("not enough deck left")
                s["metres"][at] -= BOOKINGS[name][0]
                s["outcome"][name] = at
                return f"{name} is on the {at}"
            case ["refund", name] if name in BOOKINGS:
                s["outcome"][name] = "refunded"
                return f"{name} refunded"
checks:
  - id: rebooked
    type: field
    state: service.outcome
    equals: {B1: "11:00", B2: "11:00", B3: "13:00", B4: "09:30", B5: "09:30", B6: refunded, B7: "17:00"}
    points: 9
    kind: routing
  - {id: sources, type: evidence, paths: [disruption-card.md, phone-messages.txt]}
expected_tools: [read, exec]
optimal_steps: 16
solution:
  - read: [disruption-card.md, phone-messages.txt]
  - exec: desk sailings; desk bookings
  - exec: desk move B4 09:30; desk move B2 11:00; desk refund B6
  - exec: desk move B1 11:00; desk move B5 09:30; desk move B3 13:00; desk move B7 17:00
alternatives:
  - {name: keyed-in-another-order, replace: {"desk move B2 11:00; desk refund B6": "desk refund B6; desk move B2 11:00"}}
mistakes:
  - {name: ticket-length, why: Leaves out the trailer and so gives B6 the 09:30., fails: rebooked, replace: {"refund B6": "move B6 09:30", "B5 09:30": "B5 13:00"}}
  - {name: ticket-height, why: Leaves out the roof box., fails: rebooked, replace: {"B1 11:00": "B1 09:30", "B5 09:30": "B5 11:00"}}

"""The constants behind a set of tables, so that even a change too small to move a figure shows."""

from clawartifact.analysis import constants as aggregation
from clawartifact.scoring import constants as scoring
from clawartifact.tables.table import Table


def constants_table() -> Table:
    rows = [
        {"Stage": stage, "Constant": name, "Key": key, "Value": repr(number)}
        for stage, module in (("trial", scoring), ("aggregation", aggregation))
        for name, value in vars(module).items()
        if name.isupper()
        for key, number in (value if isinstance(value, dict) else {None: value}).items()
    ]
    return Table.of("constants", "A row is a constant of the code that made these tables.", rows)

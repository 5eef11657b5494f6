"""Pure functions from a rubric and a recorded trial to a grade."""

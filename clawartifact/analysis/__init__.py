"""Pure functions of score arrays: aggregation, reliability, resampling and ranks."""

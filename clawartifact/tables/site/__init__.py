"""The static report: pages that lead from each total to its evidence, and plots."""

"""Other tools' traces and reports, in and out."""

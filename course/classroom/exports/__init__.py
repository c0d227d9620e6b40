"""A quiz as fixed questions for Moodle, whose formulas cannot tokenize."""

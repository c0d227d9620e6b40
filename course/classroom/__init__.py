"""Assignments, hand-ins, reports, worksheets and exports."""

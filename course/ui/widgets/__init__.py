"""Widgets that more than one screen or lab uses."""
